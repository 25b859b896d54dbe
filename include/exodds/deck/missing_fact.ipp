#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/missing_fact.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

namespace detail {

EXODDS_INLINE std::string quoted_names(const std::vector<std::string>& names) {
  constexpr std::size_t most_shown = 25;
  std::vector<std::string> shown;
  for (std::size_t i = 0; i < names.size() && i < most_shown; ++i) shown.push_back(quote(names[i]));
  return join(shown, ", ") +
         (names.size() > most_shown ? concat(" and ", names.size() - most_shown, " more") : "");
}

} // namespace detail

EXODDS_INLINE missing_fact::missing_fact(const std::string& group, const std::vector<std::string>& cards,
                                         std::vector<std::string> known)
    : missing_fact(details{group, cards, std::move(known)},
                   detail::concat("nothing says whether ", detail::quoted_names(cards),
                                  cards.size() == 1 ? " is" : " are", " in the group ",
                                  detail::quote(group))) {}

EXODDS_INLINE missing_fact::missing_fact(details wanted, const std::string& message)
    : bad_input(message), details_(std::make_shared<const details>(std::move(wanted))) {}

EXODDS_INLINE missing_cards::missing_cards(const std::vector<std::string>& cards)
    : missing_fact(details{"", cards, {}},
                   "nothing says what these cards are, so their turns cannot be played: " +
                       detail::quoted_names(cards)) {}

EXODDS_INLINE missing_line::missing_line(const std::vector<std::string>& cards)
    : missing_fact(details{"basic", cards, {}},
                   detail::concat("nothing says what ", detail::quoted_names(cards),
                                  cards.size() == 1 ? " evolves from" : " evolve from")) {}

EXODDS_INLINE missing_attacks::missing_attacks(const std::vector<std::string>& cards)
    : missing_fact(details{"", cards, {}},
                   "nothing says what the attacks are of " + detail::quoted_names(cards)) {}

EXODDS_INLINE missing_abilities::missing_abilities(const std::vector<unused_ability>& doubts)
    : missing_fact(details{doubts.at(0).ability, {doubts.at(0).card}, {}}, wording(doubts)),
      abilities_(std::make_shared<const std::vector<unused_ability>>(doubts)) {}

EXODDS_INLINE std::string missing_abilities::wording(const std::vector<unused_ability>& doubts) {
  std::vector<std::string> each;
  each.reserve(doubts.size());
  for (const auto& [card, ability] : doubts)
    each.push_back(detail::concat(detail::quote(card), " has the Ability ", detail::quote(ability)));
  return "nothing says whether " + detail::join(each, ", or ");
}

} // namespace exodds::deck
