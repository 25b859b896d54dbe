#include "support.hpp"

#include "fuzz/readers.hpp"

TEST_CASE("every reader survives seeded damage to its samples") {
  seeded random(20);
  for (const fuzz::reader& reader : fuzz::readers()) {
    for (const std::string& sample : reader.samples) {
      INFO(reader.name << ": " << sample);
      REQUIRE(reader.run(sample));
    }
    std::map<bool, int> damaged_by_acceptance;
    for (int round = 0; round < 3000; ++round) {
      std::string text = random.among(reader.samples);
      for (int edits = 1 + round % 3; edits > 0 && !text.empty(); --edits) {
        const std::string other = random.among(reader.samples);
        const std::string piece = random.one_in(4) ? std::string(1, static_cast<char>(random.between(0, 255)))
                                                   : other.substr(random.index(other.size()), 4);
        const std::size_t at = random.index(text.size());
        text.replace(at, random.index(3), random.one_in(3) ? "" : piece);
      }
      INFO(reader.name << ": " << text);
      REQUIRE_NOTHROW(++damaged_by_acceptance[reader.run(text)]);
    }
    // A reader that refused everything, or nothing, would otherwise pass.
    INFO(reader.name);
    REQUIRE(damaged_by_acceptance[true] >= 60);
    REQUIRE(damaged_by_acceptance[false] >= 60);
  }
}
