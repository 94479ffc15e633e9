#include "features/named_values.hpp"

#include <algorithm>

#include "features/key_table.hpp"

namespace textlogit {

void NamedRows::add(std::span<const NamedValue> row) {
  for (const auto [index, value] : row) {
    (value == 0 ? zeros_ : indices_).items.push_back(index);
    if (value != 0) values_.push_back(value);
  }
  indices_.endList();
  zeros_.endList();
}

double ValueTransform::operator()(double value) const {
  const double deviation = std::min(std::max(value, low), high) - centre;
  const double excess = std::abs(deviation) - knee;
  if (excess <= 0) return deviation;
  // Part of the model file's format. The slope is 1 at the knee.
  const double unit = knee / 4;
  return std::copysign(knee + unit * (std::log(unit + excess) - std::log(unit)), deviation);
}

ValueReader::ValueReader(std::span<const std::string> names,
                         std::span<const ValueTransform> transforms)
    : transforms_(transforms), presences_(names.size()) {
  KeyTable numbers(names.size());
  for (const std::string& name : names) numbers.append(keyOf(name));
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (transforms[i].marksPresence) presences_[i] = numbers.find(keyOf(presenceName(names[i])));
  }
}

}  // namespace textlogit
