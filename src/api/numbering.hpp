#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace textlogit {

/// Numbers names in the order of their arrival.
class Numbering {
 public:
  static constexpr std::uint32_t kUnknown = UINT32_MAX;

  /// Each of `names` takes a number, even if it is spelt like an earlier one.
  explicit Numbering(std::vector<std::string> names = {}) : names_(std::move(names)) {
    for (std::uint32_t i = 0; i < names_.size(); ++i) numbers_.emplace(names_[i], i);
  }

  std::uint32_t add(const std::string& name) {
    const auto [place, isNew] = numbers_.try_emplace(name, names_.size());
    if (isNew) names_.push_back(name);
    return place->second;
  }

  [[nodiscard]] std::uint32_t find(const std::string& name) const {
    const auto place = numbers_.find(name);
    return place == numbers_.end() ? kUnknown : place->second;
  }

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::uint32_t> numbers_;
};

}  // namespace textlogit
