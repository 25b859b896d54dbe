#pragma once

// What card data and the user say of a deck's cards, and the groups that follow from it.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/games.hpp>
#include <exodds/deck/list_contents.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

struct card_knowledge {
  std::optional<card_game> game = std::nullopt; ///< Whose cards they are.
  std::vector<card_facts> facts = {};
  bool has_data = false;                 ///< The facts are from card data,
  std::vector<std::string> lacking = {}; ///< which lacks these names.
  EXODDS_PRINTS_FIELDS(card_knowledge, game, facts, has_data, lacking)
};

struct described_deck {
  decklist cards;
  std::vector<std::string> warnings = {};
  EXODDS_PRINTS_FIELDS(described_deck, cards, warnings)
};

/// Adds a Pokémon's line, from the Basic up. Throws `bad_input` if the card data gives one of them another
/// stage.
card_knowledge with_evolution(card_knowledge known, const std::vector<std::string>& line,
                              const text::folding& fold = text::fold);

/// The cards of that name or group do nothing, and are in no group.
card_knowledge with_blanks(card_knowledge known, const decklist& cards, std::string_view group);

/// The same for each card that nothing describes.
card_knowledge with_unknown_blank(card_knowledge known, const decklist& cards);

/// Puts a list's commanders in the group `commander`, and its Extra Deck in `extra-deck`, for whole turns to
/// use. A list of Commander that names none gets one of which nothing is known.
card_knowledge with_outside_cards(card_knowledge known, const list_contents& list);

/// As `with_facts`, but card data also corrects the list's headings, and a card that it lacks gets a warning.
described_deck describe(decklist cards, const card_knowledge& known);

/// Each rule of building a Pokémon deck that the list breaks, as far as its groups show.
std::vector<std::string> deck_rule_warnings(const decklist& cards, const std::vector<card_facts>& facts);

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/knowledge.ipp>
#endif
