#include "vectors/table_file.hpp"

#include <xxhash.h>

#include <cstring>
#include <string>

#include "common/cold.hpp"
#include "common/error.hpp"
#include "common/lanes.hpp"
#include "features/term_finder.hpp"
#include "text/utf8.hpp"
#include "vectors/term_coder.hpp"

namespace textlogit {
namespace {

struct TableHeader {
  /// Of all that follows it.
  std::uint32_t checksum = 0;
  std::array<char, 4> magic{'T', 'X', 'V', '2'};
  std::uint32_t terms = 0;
  TableSteps steps{};
};

void require(bool holds, const char* reason) {
  if (holds) return;
  throw Error("DAMAGED_VECTORS", std::string("The word vectors are damaged: ") + reason +
                                     ". Install textlogit again.");
}

std::uint32_t checksumOf(std::span<const std::uint8_t> file) {
  const auto rest = file.subspan(sizeof(TableHeader::checksum));
  return XXH32(rest.data(), rest.size(), 0);
}

TEXTLOGIT_COLD TableHeader readHeader(std::span<const std::uint8_t> file) {
  TableHeader header;
  require(file.size() >= sizeof header + NibbleDecoder::kFewestBytes, "they are cut short");
  std::memcpy(&header, file.data(), sizeof header);
  require(header.magic == TableHeader().magic, "they are not a table of this release");
  require(header.checksum == checksumOf(file), "their checksum does not match");
  // A term takes several bytes. Without this bound, a small file could unfold without end.
  require(header.terms <= file.size() / 2, "a count is larger than the file");
  return header;
}

/// Text that a model file can hold as it is.
bool isWellFormed(std::string_view name) {
  for (std::size_t at = 0; at < name.size();) {
    if (decodeUtf8(name, at) == U'\uFFFD') return false;
  }
  return !name.empty() && name.front() != kPartMark;
}

using Ints = std::int32_t __attribute__((vector_size(16)));
using FourBytes = std::int8_t __attribute__((vector_size(4)));

Ints fourAt(const std::int8_t* numbers) {
  FourBytes bytes;
  std::memcpy(&bytes, numbers, sizeof bytes);
  return __builtin_convertvector(bytes, Ints);
}

/// `starts` has the place in `image` of each earlier term.
std::array<std::int8_t, kAxes> coordinatesOf(const CodedTerm& term, int step,
                                             const TableImage& image,
                                             std::span<const std::size_t> starts) {
  std::array<const std::int8_t*, CodedTerm::kReferences> references{};
  for (std::size_t i = 0; i < references.size(); ++i) {
    references[i] = term.multiples.data();
    if (term.gains[i] == 0) continue;
    require(term.distances[i] <= starts.size(), "a term refers to none");
    references[i] =
        reinterpret_cast<const std::int8_t*>(&image[starts[starts.size() - term.distances[i]]]);
  }
  std::array<std::int8_t, kAxes> coordinates;
  for (std::size_t k = 0; k < kAxes; k += 4) {
    Ints sum = 8 + step * fourAt(&term.multiples[k]);
#pragma GCC unroll 3
    for (std::size_t i = 0; i < references.size(); ++i) {
      sum += 2 * term.gains[i] * fourAt(references[i] + k);
    }
    const Ints clamped = -larger(-larger(sum >> 4, Ints{} - INT8_MAX), Ints{} - INT8_MAX);
    const auto bytes = __builtin_convertvector(clamped, FourBytes);
    std::memcpy(&coordinates[k], &bytes, sizeof bytes);
  }
  return coordinates;
}

}  // namespace

void stampChecksum(std::span<std::uint8_t> file) {
  const std::uint32_t checksum = checksumOf(file);
  std::memcpy(file.data(), &checksum, sizeof checksum);
}

std::vector<std::uint8_t> writeTable(const TableSteps& steps, std::span<const CodedTerm> terms) {
  NibbleEncoder encoder;
  TermCoder coder(encoder);
  for (const CodedTerm& term : terms) coder.code(term);

  const TableHeader header{.terms = static_cast<std::uint32_t>(terms.size()), .steps = steps};
  std::vector<std::uint8_t> file = encoder.finish();
  file.insert(file.begin(), sizeof header, 0);
  std::memcpy(file.data(), &header, sizeof header);
  stampChecksum(file);
  return file;
}

TEXTLOGIT_COLD Steps readTable(std::span<const std::uint8_t> file, TableImage& image) {
  const TableHeader header = readHeader(file);
  const auto contents = file.subspan(sizeof header);
  NibbleDecoder decoder(contents);
  TermCoder coder(decoder);
  const CodedTerm none;
  std::vector<std::size_t> starts;
  // Few names are longer, and no file has so many more terms than bytes.
  image.reserve(std::min<std::size_t>(header.terms, file.size() / 10) * (kAxes + 20));
  co_yield pacedLoop(0, header.terms, [&](std::size_t) {
    const CodedTerm& term = coder.code(none);
    const std::string_view name(term.name.data());
    require(decoder.bytesRead() <= contents.size(), "their contents end too soon");
    require(isWellFormed(name), "a name is malformed");
    const auto coordinates = coordinatesOf(term, header.steps[term.rarity], image, starts);
    starts.push_back(image.size());
    addTerm(image, {name, term.rarity, coordinates.data()});
    return 4 * kAxes;
  });
  require(decoder.bytesRead() == contents.size(), "there are bytes after their contents");
}

}  // namespace textlogit
