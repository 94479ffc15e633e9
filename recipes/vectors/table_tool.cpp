// Lends the recipe the engine's own reading of text, and its writer of tables.
//
//   table_tool read    For each line: its word factor, then its words without accents
//   table_tool write   The file of a table, given its steps and terms as they lie in memory

#include <iostream>
#include <string>

#include "features/general_forms.hpp"
#include "features/gram_cutter.hpp"
#include "features/text_reader.hpp"
#include "vectors/table_file.hpp"

namespace textlogit {
namespace {

void readLines() {
  const FeatureSettings settings;
  TextReader reader(settings);
  GeneralForms forms(settings);
  GramCutter cutter(settings);
  for (std::string line; std::getline(std::cin, line);) {
    reader.read(line);
    std::string words;
    double squaredNorm = 0;
    for (std::size_t i = 0; i < reader.size(); ++i) {
      const Word word = reader.wordAt(i);
      const auto [bare, shape, roughShape] = forms.of(word);
      words.append(" ").append(bare.token.empty() ? word.token : bare.token);
      for (const Word form : {word, bare, shape, roughShape}) {
        if (reader.wordCounts()[i] != 0 && !form.token.empty()) squaredNorm += cutter.cut(form);
      }
    }
    std::cout << reader.norm().wordFactor(squaredNorm) << words << '\n';
  }
}

template <class Record>
bool readRecord(Record& record) {
  return std::cin.read(reinterpret_cast<char*>(&record), sizeof record).good();
}

void writeTerms() {
  TableSteps steps{};
  readRecord(steps);
  std::vector<CodedTerm> terms;
  for (CodedTerm term; readRecord(term);) terms.push_back(term);
  for (const std::uint8_t byte : writeTable(steps, terms)) std::cout.put(static_cast<char>(byte));
}

}  // namespace
}  // namespace textlogit

int main(int count, char** arguments) {
  std::ios::sync_with_stdio(false);
  const std::string_view command = count == 2 ? arguments[1] : "";
  if (command == "read") {
    textlogit::readLines();
  } else if (command == "write") {
    textlogit::writeTerms();
  } else {
    std::cerr << "Usage: table_tool read|write\n";
    return 2;
  }
}
