#pragma once

#include <span>
#include <vector>

namespace textlogit {

/// The first `size` items of a vector that is reused from call to call, and so never shrinks.
template <class Item>
std::span<Item> roomIn(std::vector<Item>& scratch, std::size_t size) {
  if (scratch.size() < size) [[unlikely]] {
    scratch.resize(size);
  }
  return {scratch.data(), size};
}

}  // namespace textlogit
