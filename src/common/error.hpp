#pragma once

#include <stdexcept>
#include <string>

namespace textlogit {

/// A failure that the user can act on. `code` is one of the package's stable error codes.
struct Error : std::runtime_error {
  Error(const char* errorCode, const std::string& message)
      : std::runtime_error(message), code(errorCode) {}

  const char* code;
};

}  // namespace textlogit
