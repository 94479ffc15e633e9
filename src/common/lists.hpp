#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace textlogit {

/// Many short lists in one array, as the rows of a compressed sparse matrix are kept.
template <class Item>
struct Lists {
  std::vector<Item> items;
  std::vector<std::uint32_t> starts{0};

  [[nodiscard]] std::size_t size() const { return starts.size() - 1; }

  std::span<const Item> operator[](std::size_t i) const {
    return {items.data() + starts[i], starts[i + 1] - starts[i]};
  }
  std::span<Item> operator[](std::size_t i) {
    return {items.data() + starts[i], starts[i + 1] - starts[i]};
  }

  /// Makes a list of the items pushed since the last one.
  void endList();

  void add(std::span<const Item> list);
};

/// One number of a sparse row.
struct Entry {
  std::uint32_t index = 0;
  float value = 0;

  bool operator==(const Entry&) const = default;
};

// Most callers are compiled for size, and these for speed.
extern template struct Lists<char>;
extern template struct Lists<std::uint32_t>;
extern template struct Lists<Entry>;

using IndexLists = Lists<std::uint32_t>;
using SparseRows = Lists<Entry>;
using Strings = Lists<char>;

/// How often each number occurs, for at least `size` numbers.
std::vector<std::uint32_t> countItems(const IndexLists& lists, std::size_t size = 0);

inline std::string_view asText(std::span<const char> text) { return {text.data(), text.size()}; }

}  // namespace textlogit
