#pragma once

namespace textlogit {

/// Flattens logits above a knee. The evidence of a text's words adds up, but a tag that people
/// often leave out never becomes certain, which no linear calibration can say.
struct Bend {
  float knee = 0;
  /// From `kLeastSlope` to 1. At 1 nothing changes.
  float slope = 1;

  static constexpr float kLeastSlope = 0.1F;

  /// For a number or a lane.
  template <class Logit>
  [[nodiscard]] Logit operator()(Logit z) const {
    return z > knee ? knee + slope * (z - knee) : z;
  }
  [[nodiscard]] double inverse(double z) const { return z > knee ? knee + (z - knee) / slope : z; }
  [[nodiscard]] bool isStraight() const { return slope == 1; }
};

}  // namespace textlogit
