#include "format/file_format.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "model/golden.hpp"
#include "model/properties.hpp"

namespace textlogit {
namespace {

std::set<std::string> goldenNames() {
  std::set<std::string> names;
  for (const std::string folder : {"format-1/", "format-2/"}) {
    for (const auto& cells : goldenTable(folder + "scores.tsv"))
      names.insert(folder + cells[0] + ".model");
  }
  EXPECT_GE(names.size(), 10);
  return names;
}

void expectScores(std::span<const std::uint8_t> file, const std::vector<std::string>& cells) {
  Model model(readModel(file));
  const std::array<NamedValue, 2> values{{{0, std::stod(cells[2])}, {1, std::stod(cells[3])}}};
  std::vector<double> probabilities(model.parameters().labels.size());
  model.predict({cells[1], values}, probabilities);
  ASSERT_EQ(probabilities.size(), cells.size() - 4) << cells[0];
  for (std::size_t k = 0; k < probabilities.size(); ++k) {
    EXPECT_NEAR(probabilities[k], std::stod(cells[4 + k]), 1e-6) << cells[0] << ": " << cells[1];
  }
}

// The WebAssembly build wrote these files and scores.
TEST(FileFormat, GoldenModelsGiveTheirScoresAsTheyAreAndWrittenAnew) {
  for (const std::string folder : {"format-1/", "format-2/"}) {
    const auto cases = goldenTable(folder + "scores.tsv");
    ASSERT_FALSE(cases.empty());
    for (const auto& cells : cases) {
      const std::vector<std::uint8_t> file = goldenFile(folder + cells[0] + ".model");
      expectScores(file, cells);
      expectScores(writeModel(readModel(file)), cells);
    }
  }
}

TEST(FileFormat, WritesWhatItHasReadBackByteForByte) {
  for (const std::string& name : goldenNames()) {
    const std::vector<std::uint8_t> file = writeModel(readModel(goldenFile(name)));
    EXPECT_EQ(writeModel(readModel(file)), file) << name;
  }
}

TEST(FileFormat, RefusesEveryTruncationAndEveryFlippedBit) {
  std::vector<std::uint8_t> file = goldenFile("format-1/pruned.model");
  ASSERT_NO_THROW(readModel(file));
  for (std::size_t size = 0; size < file.size(); ++size) {
    ASSERT_THROW(readModel(std::span(file).first(size)), Error) << size;
    for (int bit = 0; bit < 8; ++bit) {
      file[size] ^= 1 << bit;
      ASSERT_THROW(readModel(file), Error) << size << " " << bit;
      file[size] ^= 1 << bit;
    }
  }
}

TEST(FileFormat, SurvivesDamageBehindARightChecksum) {
  std::mt19937 random(11);
  for (const std::string& name : goldenNames()) {
    const std::vector<std::uint8_t> old = goldenFile(name);
    const std::vector<std::uint8_t> rewritten = writeModel(readModel(old));
    for (int round = 0; round < 100; ++round) {
      const auto [version, contents] = unseal(round % 2 == 0 ? old : rewritten);
      std::vector<std::uint8_t> damaged(contents.begin(), contents.end());
      damaged[random() % damaged.size()] ^= 1 << random() % 8;
      ASSERT_EQ(faultOfContents(damaged, version), "") << name << ", round " << round;
    }
  }
}

}  // namespace
}  // namespace textlogit
