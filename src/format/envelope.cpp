#include "format/envelope.hpp"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <string>

#include "common/cold.hpp"
#include "format/bit_stream.hpp"

namespace textlogit {
namespace {

/// The first byte is no text, so a file that was read as UTF-8 on its way is told apart.
constexpr std::array<std::uint8_t, 4> kMagic{0x89, 'T', 'X', 'L'};
constexpr std::size_t kHeaderSize = 12;
constexpr std::size_t kChecksumSize = 4;

std::uint32_t wordAt(std::span<const std::uint8_t> file, std::size_t offset) {
  return BitReader(file.subspan(offset)).bits(32);
}

void appendWord(std::vector<std::uint8_t>& file, std::size_t word) {
  for (int shift = 0; shift < 32; shift += 8) {
    file.push_back(static_cast<std::uint8_t>(word >> shift));
  }
}

[[noreturn]] TEXTLOGIT_COLD void refuseAsForeign(std::span<const std::uint8_t> file) {
  const auto first =
      std::find_if(file.begin(), file.end(), [](std::uint8_t byte) { return byte > ' '; });
  std::string found = std::to_string(file.size()) + " bytes that do not start as one does";
  if (first == file.end()) {
    found = "an empty file";
  } else if (*first == '<') {
    found = "what looks like an HTML page, as a server sends for a wrong address";
  } else if (*first == '{' || *first == '[') {
    found = "what looks like JSON";
  }
  throw Error("NOT_A_MODEL", "Expected a textlogit model, but got " + found +
                                 ". Give the bytes that model.save() returned, read as binary.");
}

}  // namespace

void refuseAsDamaged(const char* reason) {
  throw Error("DAMAGED_MODEL", std::string("The model file is damaged: ") + reason +
                                   ". Download it or save it again.");
}

std::vector<std::uint8_t> seal(std::span<const std::uint8_t> contents, std::uint32_t version) {
  const std::size_t size = kHeaderSize + contents.size() + kChecksumSize;
  std::vector<std::uint8_t> file(kMagic.begin(), kMagic.end());
  file.reserve(size);
  appendWord(file, version);
  appendWord(file, size);
  file.insert(file.end(), contents.begin(), contents.end());
  appendWord(file, XXH32(file.data(), file.size(), 0));
  return file;
}

Unsealed unseal(std::span<const std::uint8_t> file) {
  const auto start = file.first(std::min(file.size(), kMagic.size()));
  if (file.empty() || !std::equal(start.begin(), start.end(), kMagic.begin())) {
    refuseAsForeign(file);
  }
  if (file.size() < kHeaderSize + kChecksumSize) refuseAsDamaged("it is cut short");
  const std::uint32_t version = wordAt(file, 4);
  if (version > kFormatVersion) {
    throw Error("NEWER_FORMAT", "The model file has format version " + std::to_string(version) +
                                    ", newer than version " + std::to_string(kFormatVersion) +
                                    ", which this release reads. Update textlogit.");
  }
  if (wordAt(file, 8) != file.size()) {
    const std::string reason = "it has " + std::to_string(file.size()) +
                               " bytes where its header says " + std::to_string(wordAt(file, 8));
    refuseAsDamaged(reason.c_str());
  }
  const std::size_t end = file.size() - kChecksumSize;
  if (version == 0 || wordAt(file, end) != XXH32(file.data(), end, 0)) {
    refuseAsDamaged("its checksum does not match");
  }
  return {version, file.subspan(kHeaderSize, end - kHeaderSize)};
}

}  // namespace textlogit
