#pragma once

// A position of Magic or Yu-Gi-Oh, and what is where in it.

#include <exodds/deck/detail/machine/step_game.hpp>
#include <exodds/turns/detail/field/rule_book.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace exodds::deck::detail::field {

class position : public step_game {
public:
  using change = rule_step::change;

  explicit position(const rule_book& book) : step_game(book.code), book_(&book) {
    for (const std::size_t kind : book.commanders) ++cards[book.command_row.value()][kind];
    mine.stock = static_cast<std::uint8_t>(book.first_stock);
  }

  friend bool operator==(const position&, const position&) = default;

  [[nodiscard]] const rule_book& book() const { return *book_; }
  [[nodiscard]] const card_kind& kind_at(slot one) const { return book_->kinds[mine.at[one].face]; }
  [[nodiscard]] scope in_effect() const { return {this, mine.turn.self, mine.turn.target}; }

  [[nodiscard]] bool is_at(slot one, spot where, const scope& seen) const {
    if (!mine.has(one)) return false;
    const permanent& found = mine.at[one];
    switch (where) {
    case spot::board: return true;
    case spot::untapped: return !found.is_tapped;
    case spot::tapped: return found.is_tapped;
    case spot::self: return one == seen.self;
    case spot::target: return one == seen.target;
    case spot::others: return one != seen.self;
    case spot::enchanted: break;
    }
    return seen.self != nobody && found.bond != 0 && found.bond == mine.at[seen.self].bond &&
           !kind_at(one).is_attachment;
  }

  [[nodiscard]] bool is_selected(slot one, const selector& whom, const scope& seen) const {
    return is_at(one, whom.where, seen) && whom.kinds[mine.at[one].face] != 0;
  }

  [[nodiscard]] int count_at(spot where, const block_list& kinds, const scope& seen) const {
    int found = 0;
    for (slot one = 0; one < mine.size(); ++one)
      found +=
          is_at(one, where, seen) && std::find(kinds.begin(), kinds.end(), mine.at[one].face) != kinds.end()
              ? 1
              : 0;
    return found;
  }

  [[nodiscard]] static int amount_of(const standing_rule& rule, const scope& seen) {
    if (!rule.applies.holds(seen)) return 0;
    return rule.per ? rule.amount * seen.count(rule.per->zone, rule.per->kinds) : rule.amount;
  }

  /// Of a card's rules for itself, wherever it is.
  [[nodiscard]] int own_amount(change what, std::size_t face, slot place = nobody) const {
    int total = 0;
    for (const standing_rule& rule : book_->kinds[face].own)
      if (rule.what == what) total += amount_of(rule, {this, place, place});
    return total;
  }

  /// Calls `visit(rule, holder)` for each rule of one sort that a permanent has for others.
  template <class Visit>
  void for_each_shared(change what, const Visit& visit) const {
    for (slot holder = 0; book_->has_shared_rules && holder < mine.size(); ++holder)
      for (const standing_rule& rule : kind_at(holder).shared)
        if (rule.what == what && mine.has(holder)) visit(rule, holder);
  }

  /// Whether a rule of its own or of another permanent holds for it.
  [[nodiscard]] bool has_rule(change what, slot one) const {
    bool found = own_amount(what, mine.at[one].face, one) != 0;
    for_each_shared(what, [&](const standing_rule& rule, slot holder) {
      found =
          found || (is_selected(one, rule.whom, {this, holder}) && rule.applies.holds({this, holder, one}));
    });
    return found;
  }

  board mine;

private:
  const rule_book* book_;
};

inline std::size_t scope::blocks() const { return now->cards.blocks(); }

} // namespace exodds::deck::detail::field
