#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

/// Stops the fuzzer, which then saves the input, unless `fault` is empty.
inline void requireNo(std::string_view fault) {
  if (fault.empty()) return;
  std::fprintf(stderr, "Broken property: %.*s\n", static_cast<int>(fault.size()), fault.data());
  std::abort();
}
