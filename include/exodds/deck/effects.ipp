#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/language/tokens.hpp>
#include <exodds/deck/effects.hpp>
#include <exodds/turns/detail/field/readers.hpp>
#include <exodds/turns/detail/magic/built_in.hpp>
#include <exodds/turns/detail/pokemon/built_in.hpp>
#include <exodds/turns/detail/pokemon/reader.hpp>
#include <exodds/turns/detail/yugioh/built_in.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

namespace detail {

EXODDS_INLINE std::string_view effects_text(card_game game) {
  return game == card_game::pokemon ? pokemon_text : game == card_game::magic ? magic_text : yugioh_text;
}

inline std::string declared_name(std::string_view entry) {
  token_stream tokens(entry);
  tokens.skip_line_ends();
  (void)tokens.name("the kind of line");
  return tokens.name("a card");
}

} // namespace detail

EXODDS_INLINE std::vector<card_effect> built_in_effects(card_game game) {
  std::vector<card_effect> all;
  card_effect next;
  for (const std::string_view line : text::split(detail::effects_text(game), "\n")) {
    const auto fill = [&](std::string& member, std::string_view key) {
      if (line.starts_with(key)) member = line.substr(key.size());
    };
    fill(next.group, "## ");
    fill(next.ability, "# Ability: ");
    fill(next.cost, "# Cost: ");
    fill(next.simplified, "# Simplified: ");
    if (!line.empty() && !line.starts_with("## "))
      next.text.append(next.text.empty() ? "" : "\n").append(line);
    if (!line.empty() || next.text.empty()) continue;
    next.card = detail::declared_name(next.text);
    all.push_back(next);
    next = {.group = all.back().group};
  }
  return all;
}

EXODDS_INLINE std::vector<effect_reading> read_effects(const card_facts& facts, card_game game) {
  if (game == card_game::pokemon) return detail::ptcg::readings_of(facts);
  std::vector<effect_reading> all;
  for (const card_facts& face : facts.faces.empty() ? std::vector{facts} : facts.faces)
    for (detail::field::text_reading& one :
         detail::field::readings_of(face, face.printed_name.empty() ? face.name : face.printed_name, game))
      all.push_back(std::move(one.read));
  return all;
}

} // namespace exodds::deck
