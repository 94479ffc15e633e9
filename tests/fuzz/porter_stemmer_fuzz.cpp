#include "require.hpp"
#include "text/properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view text(data, size);
  requireNo(textlogit::stemmerFault(text));
  return 0;
}
