// Start it on the golden models: of the header and the checksum, it reads only the version.

#include "model/properties.hpp"
#include "require.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t kHeader = 12;
  constexpr std::size_t kChecksum = 4;
  if (size < kHeader + kChecksum) return 0;
  requireNo(textlogit::faultOfContents({data + kHeader, size - kHeader - kChecksum},
                                       data[4] == 1 ? 1 : 2));
  return 0;
}
