#include "train/vectors/projection.hpp"

#include <gtest/gtest.h>

#include <random>

namespace textlogit {
namespace {

TEST(Projection, AgreesWithTheProductInDoubles) {
  std::mt19937 random(3);
  for (const Eigen::Index outputs : {1, 4, 15, 16, 23}) {
    Eigen::MatrixXd weights(outputs, kAxes);
    for (double& weight : weights.reshaped()) weight = std::normal_distribution()(random);
    std::array<std::int8_t, kAxes> coordinates{};
    for (std::int8_t& one : coordinates) one = static_cast<std::int8_t>(random() % 255 - 127);

    Projection projection(weights);
    const std::span<const Entry> actual = projection.of(coordinates.data());
    for (Eigen::Index k = 0; k < outputs; ++k) {
      double expected = 0;
      for (Eigen::Index axis = 0; axis < weights.cols(); ++axis) {
        expected += weights(k, axis) * coordinates.at(axis) * kCoordinateUnit;
      }
      EXPECT_NEAR(actual[k].value, expected, 3e-3) << outputs << ' ' << k;
    }
  }
}

TEST(Projection, DoesNotOverflow) {
  Projection projection(Eigen::MatrixXd::Constant(1, kAxes, 1e9));
  std::array<std::int8_t, kAxes> coordinates{};
  coordinates.fill(INT8_MAX);
  EXPECT_FLOAT_EQ(projection.of(coordinates.data())[0].value,
                  1e9F * kAxes * INT8_MAX * kCoordinateUnit);
}

}  // namespace
}  // namespace textlogit
