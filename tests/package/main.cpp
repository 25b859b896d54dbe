#include <exodds/counting/hypergeometric.hpp>
#ifdef WITH_CARD_DATA
#include <exodds/card_data.hpp>
#endif

#include <iostream>
#include <memory>
#include <sstream>
#include <string>

namespace {

int copies_of_land() {
#ifdef WITH_CARD_DATA
  std::istringstream list("4 Bog\n56 Imp\n");
  const auto open = [](const std::string& /*name*/) {
    return std::make_unique<std::istringstream>(
        R"([{"name": "Bog", "type_line": "Land"}, {"name": "Imp", "type_line": "Creature"}])");
  };
  return exodds::card_data::read_deck(list, {{"cards", open}}).list.main_deck.copies("land");
#else
  return 4;
#endif
}

} // namespace

int main() try {
  std::cout
      << exodds::hypergeometric({.population = 60, .successes = copies_of_land(), .draws = 7}).at_least(1);
} catch (const std::exception&) {
  return 1;
}
