#include "text/unicode.hpp"

#include <numeric>

namespace textlogit {
namespace unicode_tables {
#include "text/unicode_tables.inc"
}  // namespace unicode_tables

std::string_view normalForm(char32_t code) {
  using namespace unicode_tables;
  // A leaf's record holds the lengths of its forms, then the forms.
  const std::uint8_t* lengths = &kForms[kFormsOfSlot[slotOf(code)]];
  const std::size_t index = code % kLeafSize;
  const std::size_t offset = std::accumulate(lengths, lengths + index, kLeafSize);
  return {reinterpret_cast<const char*>(lengths + offset), lengths[index]};
}

}  // namespace textlogit
