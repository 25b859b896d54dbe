#pragma once

// What is printed on cards, as plain data. The programs fill it from public card files.

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/integer.hpp>
#include <exodds/deck/detail/limits.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck {

struct printed_ability {
  std::string name, text;
  EXODDS_PRINTS_FIELDS(printed_ability, name, text)
};

struct printed_attack {
  std::string name;
  std::string cost = {}; ///< A letter of `GRWLPFDMYC` for each Energy.
  std::string text = {};
  EXODDS_PRINTS_FIELDS(printed_attack, name, cost, text)
};

/// What is not here is not known. An Ability is here only if its text is.
struct printed_text {
  std::string rules = {}; ///< All of a card's text, but for a Pokémon's Abilities and attacks.
  std::vector<printed_ability> abilities = {};
  std::vector<printed_attack> attacks = {};
  bool is_lacking = false; ///< A Magic or Yu-Gi-Oh card may have text, but the data does not give it.
  EXODDS_PRINTS_FIELDS(printed_text, rules, abilities, attacks, is_lacking)
};

namespace detail {
/// Reprints may word them differently.
bool same_attacks(const printed_text& a, const printed_text& b);
} // namespace detail

struct card_facts {
  std::string name;                           ///< As in the deck list.
  std::vector<std::string> groups = {};       ///< In lower case, such as `basic`, `item` or `mv2`.
  std::map<std::string, int> numbers = {};    ///< Such as `hp`, `retreat` or `level`.
  std::vector<std::string> evolves_from = {}; ///< Its line down to the Basic, nearest first.
  std::vector<std::string> abilities = {};
  std::string cost = {};         ///< In Magic's symbols, such as `{1}{U}`.
  std::string printed_name = {}; ///< If the list calls it something else.
  bool is_complete = true;       ///< It is known not to be in any group that is left out.
  bool is_blank = false;         ///< It does nothing, and is in no other group, whatever its name.
  /// What it may be instead, if its printing is not known. A fact in which they differ is missing.
  std::vector<card_facts> other_printings = {};
  printed_text text = {};
  std::vector<std::string> traits =
      {};                             ///< More groups, too many to list, such as `elf-type` or `green-card`.
  std::vector<card_facts> faces = {}; ///< Of a Magic card that can be played in two ways, front first.

  /// Numbers and names make groups too: `hp-70-or-less`, `level-5-or-more`, `from-eevee`, `name-has-ogerpon`,
  /// `is-sol-ring`.
  [[nodiscard]] bool is_in(std::string_view group) const;
  EXODDS_PRINTS_FIELDS(card_facts, name, groups, numbers, evolves_from, abilities, cost, printed_name,
                       is_complete, is_blank, other_printings, text, traits, faces)
};

/// Adds a Pokémon's line, from the Basic up. It replaces what `facts` says of their stages.
std::vector<card_facts> with_line(std::vector<card_facts> facts, const std::vector<std::string>& line,
                                  const text::folding& fold = text::fold);

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/card_facts.ipp>
#endif
