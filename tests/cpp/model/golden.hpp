#pragma once

#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

namespace textlogit {

inline std::vector<std::uint8_t> goldenFile(const std::string& name) {
  std::ifstream file(TEXTLOGIT_TESTS_DIR "/golden/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// The cells of a tab-separated file.
inline std::vector<std::vector<std::string>> goldenTable(const std::string& name) {
  std::ifstream file(TEXTLOGIT_TESTS_DIR "/golden/" + name);
  std::vector<std::vector<std::string>> rows;
  for (std::string line; std::getline(file, line);) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, '\t');) rows.back().push_back(cell);
  }
  return rows;
}

}  // namespace textlogit
