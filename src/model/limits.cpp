#include "model/limits.hpp"

#include "text/utf16.hpp"

namespace textlogit {

void checkLongText(std::string_view text) {
  std::size_t units = 0;
  for (const char byte : text) kTextLength.check(units += utf16UnitsFrom(byte));
}

}  // namespace textlogit
