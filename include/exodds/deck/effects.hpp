#pragma once

// The built-in effects of cards, as text in the step language.
//
// Each game has one text, with a blank line between entries. `## GROUP` says what the cards after it are, and
// an entry's comments fill the members of `card_effect`.

#include <exodds/deck/detail/effects/magic_text.hpp>
#include <exodds/deck/detail/effects/pokemon_text.hpp>
#include <exodds/deck/detail/effects/yugioh_text.hpp>
#include <exodds/deck/detail/language/tokens.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

enum class card_game { pokemon, magic, yugioh };

struct card_effect {
  std::string card = {};
  std::string group = {};      ///< Such as `item` or `supporter`.
  std::string ability = {};    ///< If any, the effect is only for printings that have it.
  std::string cost = {};       ///< In Magic's symbols.
  std::string simplified = {}; ///< How it differs from the card, if it does.
  std::string text = {};       ///< The whole entry, which `parse_steps` reads.
};

namespace detail {

inline std::string_view effects_text(card_game game) {
  return game == card_game::pokemon ? pokemon_text : game == card_game::magic ? magic_text : yugioh_text;
}

inline std::string declared_name(std::string_view entry) {
  token_stream tokens(entry);
  tokens.skip_line_ends();
  if (!tokens.accept_word("card")) tokens.expect("action");
  return tokens.name("a card");
}

} // namespace detail

inline std::vector<card_effect> built_in_effects(card_game game) {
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

} // namespace exodds::deck
