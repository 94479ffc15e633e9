#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "include/textlogit.hpp"

// Checks of arguments, and the words in which they throw `Error`.

namespace textlogit {

/// A number, for a message. src/api and src/wasm each define it with what their platform has: the
/// C++ library's formatting would be a large part of an engine's download.
std::string showNumber(double number);

/// In quotes, and cut short if it is long.
std::string showText(std::string_view text);

[[noreturn]] void refuse(const char* code, std::string_view name, std::string_view expected,
                         std::string_view got, const ErrorDetails& details = {});
[[noreturn]] void refuseOption(const char* option, std::string_view expected, std::string_view got);

/// The numbers that an argument may be.
struct Range {
  double least;
  double most;

  [[nodiscard]] bool has(double number) const { return number >= least && number <= most; }
  void check(const char* code, std::string_view name, double number) const;
  void checkOption(const char* option, double number) const;
  [[nodiscard]] std::string inWords() const;
};

/// The most that there may be of something.
struct Limit {
  std::size_t most;
  const char* what;
  const char* remedy;

  void check(std::uint64_t count) const {
    if (count > most) refuse();
  }
  [[noreturn]] void refuse() const;
};

}  // namespace textlogit
