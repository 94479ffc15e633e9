// Start it on a small table, or on nothing with -use_value_profile=1. The checksum is put right.

#include "require.hpp"
#include "vectors/properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  requireNo(textlogit::faultOfTable({data, size}));
  return 0;
}
