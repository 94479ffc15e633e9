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
/// `co_yield Steps` runs another job as a part of this one, whose share done then stands still.
/// Whatever the coroutine takes by reference must outlive it.
class [[nodiscard]] Steps {
 public:
  // NOLINTBEGIN(readability-identifier-naming,readability-convert-member-functions-to-static)
  struct promise_type {
    Step step;
    Steps* part = nullptr;
    std::exception_ptr error;

    Steps get_return_object() { return Steps(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(Step next) {
      step = next;
      return {};
    }
    std::suspend_always yield_value(Steps&& inner) {
      step = {step.done};
      part = &inner;
      return {};
    }
    void return_void() {}
    void unhandled_exception();
  };
  // NOLINTEND(readability-identifier-naming,readability-convert-member-functions-to-static)

  Steps(Steps&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Steps();

  /// Runs to the next pause. False once the job has ended.
  bool next();
  /// Runs to the end.
  void finish();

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

/// What `pacedLoop` runs: one coroutine for all loops keeps the engines small. `runStep` takes the
/// body, a start and the end, and returns where it has stopped.
Steps runPacedLoop(std::size_t first, std::size_t end, const void* body,
                   std::size_t (*runStep)(const void*, std::size_t, std::size_t));

/// A job that calls `body(i)` from `first` to before `end`. Each call returns its work, as `Pacer`
/// counts it. `body` must outlive the job, as it does in `co_yield pacedLoop(...)`.
template <class Body>
Steps pacedLoop(std::size_t first, std::size_t end, const Body& body) {
  return runPacedLoop(first, end, &body, [](const void* erased, std::size_t i, std::size_t last) {
    const Body copy = *static_cast<const Body*>(erased);
    for (Pacer pacer; i < last;) {
      if (pacer.isDue(copy(i++))) break;
    }
    return i;
  });
}

/// The same loop without pauses. V8 optimises a function only between its calls, so a plain loop
/// that runs once a training would never be.
template <class Body>
void longLoop(std::size_t first, std::size_t end, const Body& body) {
  pacedLoop(first, end, body).finish();
}

/// The work of handling a term of a model and `items` of its symbols or weights.
constexpr std::size_t workOfTerm(std::size_t items) { return 20 + 4 * items; }

inline double shareOf(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace textlogit
