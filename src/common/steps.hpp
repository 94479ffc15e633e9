#pragma once

#include <coroutine>
#include <exception>
#include <limits>
#include <utility>

namespace textlogit {

/// What a job reports when it pauses.
struct Step {
  /// The share of the job that is done.
  double done = 0;
  /// The mean cross-entropy of a pass that has just ended, and NaN otherwise.
  double loss = std::numeric_limits<double>::quiet_NaN();

  /// This step, seen from a job of which the paused one is the part from `from` to `to`.
  [[nodiscard]] Step within(double from, double to) const {
    return {from + (to - from) * done, loss};
  }
};

/// A long job, written as a coroutine that pauses every few milliseconds with `co_yield Step`.
/// Whatever the coroutine takes by reference must outlive it.
class [[nodiscard]] Steps {
 public:
  // NOLINTBEGIN(readability-identifier-naming,readability-convert-member-functions-to-static)
  struct promise_type {
    Step step;
    std::exception_ptr error;

    Steps get_return_object() { return Steps(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(Step next) {
      step = next;
      return {};
    }
    void return_void() {}
    void unhandled_exception() { error = std::current_exception(); }
  };
  // NOLINTEND(readability-identifier-naming,readability-convert-member-functions-to-static)

  Steps(Steps&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Steps() {
    if (handle_) handle_.destroy();
  }

  /// Runs to the next pause. False once the job has ended.
  bool next() {
    if (!handle_.done()) handle_.resume();
    if (handle_.promise().error) std::rethrow_exception(handle_.promise().error);
    return !handle_.done();
  }

  const Step* operator->() const { return &handle_.promise().step; }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Steps(Handle handle) : handle_(handle) {}

  Handle handle_;
};

/// Counts work, roughly in multiplications, and says when a job should pause.
class Pacer {
 public:
  bool isDue(std::size_t work) {
    work_ += work;
    if (work_ < kWorkPerStep) return false;
    work_ = 0;
    return true;
  }

 private:
  static constexpr std::size_t kWorkPerStep = 200'000;
  std::size_t work_ = 0;
};

inline double shareOf(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace textlogit
