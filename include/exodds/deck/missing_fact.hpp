#pragma once

// Refusals for want of a fact about some cards. Each carries the cards, so that a front end can ask about
// them.

#include <exodds/deck/detail/limits.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck {

namespace detail {
inline std::string quoted_names(const std::vector<std::string>& names) {
  constexpr std::size_t most_shown = 25;
  std::vector<std::string> shown;
  for (std::size_t i = 0; i < names.size() && i < most_shown; ++i) shown.push_back(quote(names[i]));
  return join(shown, ", ") +
         (names.size() > most_shown ? concat(" and ", names.size() - most_shown, " more") : "");
}
} // namespace detail

/// The answer depends on whether some cards are in a group, and nothing says.
class missing_fact : public bad_input {
public:
  missing_fact(const std::string& group, const std::vector<std::string>& cards,
               std::vector<std::string> known = {})
      : missing_fact(details{group, cards, std::move(known)},
                     detail::concat("nothing says whether ", detail::quoted_names(cards),
                                    cards.size() == 1 ? " is" : " are", " in the group ",
                                    detail::quote(group))) {}

  /// Empty, if it is not one group that is wanted.
  [[nodiscard]] const std::string& group() const { return details_->group; }
  /// Those in doubt.
  [[nodiscard]] const std::vector<std::string>& cards() const { return details_->cards; }
  /// Those that surely are in the group.
  [[nodiscard]] const std::vector<std::string>& known() const { return details_->known; }

protected:
  struct details {
    std::string group;
    std::vector<std::string> cards, known;
  };

  missing_fact(details wanted, const std::string& message)
      : bad_input(message), details_(std::make_shared<const details>(std::move(wanted))) {}

private:
  std::shared_ptr<const details> details_; // so that a copy cannot throw
};

/// Turns are to be played with cards that the facts leave out, and that may do anything.
class missing_cards : public missing_fact {
public:
  explicit missing_cards(const std::vector<std::string>& cards)
      : missing_fact(details{"", cards, {}},
                     "nothing says what these cards are, so their turns cannot be played: " +
                         detail::quoted_names(cards)) {}
};

/// Turns are to be played with Pokémon that evolve from nobody knows what.
class missing_line : public missing_fact {
public:
  explicit missing_line(const std::vector<std::string>& cards)
      : missing_fact(details{"basic", cards, {}},
                     detail::concat("nothing says what ", detail::quoted_names(cards),
                                    cards.size() == 1 ? " evolves from" : " evolve from")) {}
};

/// A built-in Ability of a card's name. Only some printings of that name have it.
struct unused_ability {
  std::string card, ability;
};

/// Nothing says whether these printings have those Abilities. A group with an Ability's name would.
class missing_abilities : public missing_fact {
public:
  explicit missing_abilities(const std::vector<unused_ability>& doubts)
      : missing_fact(details{doubts.at(0).ability, {doubts.at(0).card}, {}}, wording(doubts)),
        abilities_(std::make_shared<const std::vector<unused_ability>>(doubts)) {}

  [[nodiscard]] const std::vector<unused_ability>& abilities() const { return *abilities_; }

private:
  static std::string wording(const std::vector<unused_ability>& doubts) {
    std::vector<std::string> each;
    each.reserve(doubts.size());
    for (const auto& [card, ability] : doubts)
      each.push_back(detail::concat(detail::quote(card), " has the Ability ", detail::quote(ability)));
    return "nothing says whether " + detail::join(each, ", or ");
  }

  std::shared_ptr<const std::vector<unused_ability>> abilities_;
};

} // namespace exodds::deck
