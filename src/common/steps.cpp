#include "common/steps.hpp"

namespace textlogit {

void Steps::promise_type::unhandled_exception() { error = std::current_exception(); }

Steps::~Steps() {
  if (handle_) handle_.destroy();
}

bool Steps::next() {
  promise_type& promise = handle_.promise();
  while (!handle_.done()) {
    if (promise.part != nullptr && promise.part->next()) return true;
    promise.part = nullptr;
    handle_.resume();
    if (promise.part == nullptr) break;
  }
  if (promise.error) std::rethrow_exception(promise.error);
  return !handle_.done();
}

void Steps::finish() {
  while (next()) {
  }
}

Steps runPacedLoop(std::size_t first, std::size_t end, const void* body,
                   std::size_t (*runStep)(const void*, std::size_t, std::size_t)) {
  while ((first = runStep(body, first, end)) < end) co_yield Step{};
}

}  // namespace textlogit
