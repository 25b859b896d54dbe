#pragma once

// Refusals for want of a fact about some cards. Each carries the cards, so that a front end can ask about
// them.

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/detail/limits.hpp>

#include <memory>
#include <string>
#include <vector>

namespace exodds::deck {

namespace detail {
std::string quoted_names(const std::vector<std::string>& names);
} // namespace detail

/// The answer depends on whether some cards are in a group, and nothing says.
class missing_fact : public bad_input {
public:
  missing_fact(const std::string& group, const std::vector<std::string>& cards,
               std::vector<std::string> known = {});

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

  missing_fact(details wanted, const std::string& message);

private:
  std::shared_ptr<const details> details_; // so that a copy cannot throw
};

/// Turns are to be played with cards that the facts leave out, and that may do anything.
class missing_cards : public missing_fact {
public:
  explicit missing_cards(const std::vector<std::string>& cards);
};

/// Turns are to be played with Pokémon that evolve from nobody knows what.
class missing_line : public missing_fact {
public:
  explicit missing_line(const std::vector<std::string>& cards);
};

/// The question is whether they can attack, and nothing says what their attacks are.
class missing_attacks : public missing_fact {
public:
  explicit missing_attacks(const std::vector<std::string>& cards);
};

/// The answer depends on which card is the commander, and nothing says.
class missing_commander : public bad_input {
public:
  explicit missing_commander(
      const std::string& why = "nothing says which of the list's 100 cards is the commander")
      : bad_input(why) {}
};

/// A built-in Ability of a card's name. Only some printings of that name have it.
struct unused_ability {
  std::string card, ability;
  EXODDS_PRINTS_FIELDS(unused_ability, card, ability)
};

/// Nothing says whether these printings have those Abilities. A group with an Ability's name would.
class missing_abilities : public missing_fact {
public:
  explicit missing_abilities(const std::vector<unused_ability>& doubts);

  [[nodiscard]] const std::vector<unused_ability>& abilities() const { return *abilities_; }

private:
  static std::string wording(const std::vector<unused_ability>& doubts);

  std::shared_ptr<const std::vector<unused_ability>> abilities_;
};

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/missing_fact.ipp>
#endif
