// libc++abi's default handlers compose a message that an engine has nowhere to print. With these
// three defined, the linker leaves them out.

#include <new>

namespace {

[[noreturn]] void trap() { __builtin_trap(); }

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
void (*__cxa_terminate_handler)() = trap;
void (*__cxa_unexpected_handler)() = trap;
std::new_handler __cxa_new_handler = nullptr;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
