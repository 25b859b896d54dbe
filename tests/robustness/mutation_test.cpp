#include "support.hpp"

#include "fuzz/readers.hpp"

TEST_CASE("every reader survives seeded damage to its samples") {
  seeded random(20);
  for (const fuzz::reader& reader : fuzz::readers()) {
    for (int round = 0; round < 3000; ++round) {
      std::string text = random.among(reader.samples);
      for (int edits = round % 4; edits > 0 && !text.empty(); --edits) {
        const std::string other = random.among(reader.samples);
        const std::string piece = random.one_in(4) ? std::string(1, static_cast<char>(random.between(0, 255)))
                                                   : other.substr(random.index(other.size()), 4);
        const std::size_t at = random.index(text.size());
        text.replace(at, random.index(3), random.one_in(3) ? "" : piece);
      }
      INFO(reader.name << ": " << text);
      REQUIRE_NOTHROW(reader.run(text));
    }
  }
}
