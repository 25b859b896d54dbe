#pragma once

#include <exodds/turns/detail/magic/reader.hpp>
#include <exodds/turns/detail/yugioh/reader.hpp>

#include <string>
#include <vector>

namespace exodds::deck::detail::field {

/// The lines call the card `name`.
inline std::vector<text_reading> readings_of(const card_facts& facts, const std::string& name,
                                             card_game game) {
  return game == card_game::magic ? mtg::text_reader(facts, name).read()
                                  : ygo::text_reader(facts, name).read();
}

} // namespace exodds::deck::detail::field
