// distil MODEL MAX_BYTES SHARPNESS < samples > file
//
// Each line of the samples has a weight, a polarity or `nan`, and a text.

#include <cmath>
#include <fstream>
#include <iostream>
#include <iterator>

#include "distiller.hpp"
#include "format/file_format.hpp"

namespace textlogit {
namespace {

std::vector<Sample> readSamples() {
  std::vector<Sample> samples;
  Sample sample;
  for (std::string field;
       std::cin >> sample.weight >> field && std::getline(std::cin, sample.text);) {
    const float polarity = std::stof(field);
    sample.polarity = std::isnan(polarity) ? std::nullopt : std::optional(polarity);
    samples.push_back(sample);
  }
  return samples;
}

Parameters readModelAt(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return readModel(std::vector<std::uint8_t>(std::istreambuf_iterator<char>(file), {}));
}

}  // namespace
}  // namespace textlogit

int main(int count, char** arguments) {
  using namespace textlogit;
  if (count != 4) {
    std::cerr << "Usage: distil MODEL MAX_BYTES SHARPNESS\n";
    return 2;
  }
  std::ios::sync_with_stdio(false);
  const auto file = distil(readModelAt(arguments[1]), readSamples(), std::stoul(arguments[2]),
                           std::stof(arguments[3]));
  for (const std::uint8_t byte : file) std::cout.put(static_cast<char>(byte));
}
