#pragma once

// What the parts of the compiler share: the kinds of card, tests, and the ops that it has emitted.

#include <exodds/turns/detail/pokemon/concerns.hpp>
#include <exodds/turns/detail/turn_book_builder.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace exodds::deck::detail::ptcg {

/// Gives each zone and gauge of a test its number.
class board_names {
public:
  board_names(const resolver& piles, const std::vector<attack_condition>& attacks)
      : piles_(&piles), attacks_(&attacks) {}

  [[nodiscard]] reading read(const count& counted) const {
    const measure what = measure_of(piles_->cards(), counted.group);
    const std::optional<spot> where = spot_named(counted.zone);
    if (what != measure::cards) return {{}, gauge{what, where.value_or(spot::board)}.zone()};
    return where ? reading{piles_->cards().members(counted.group), gauge{what, *where}.zone()}
                 : piles_->read(counted);
  }

  [[nodiscard]] reading read(const attack_condition& asked) const {
    for (std::size_t i = 0; i < attacks_->size(); ++i)
      if ((*attacks_)[i].write() == asked.write())
        return {piles_->cards().members(asked.counted.group), gauge::first_attack + i};
    throw bad_input(quote(asked.write()) + " can stand only in the question");
  }

  [[noreturn]] static reading read(const payment_condition& asked) { resolver::read(asked); }

private:
  const resolver* piles_;
  const std::vector<attack_condition>* attacks_;
};

class book_builder : public turn_book_builder<rule_book> {
public:
  book_builder(const decklist& listed, const game_plan& planned, const concerns& found, assembler out,
               compiler::own_steps rules)
      : turn_book_builder(std::move(out), std::move(rules)), cards(listed), plan(planned), minded(found) {
    book.stadium_row = row("stadium");
    if (minded.reads_played) book.played_row = row("played");
    book.last_turn = plan.turns;
    book.goes_second = plan.goes_second;
    book.minds_places = minded.minds_places;
    sort_into_classes();
    describe_kinds();
  }

  kind_mask mask_of(const card_order& names) {
    kind_mask mask;
    for (const std::size_t kind : kinds_of(names)) mask[kind] = true;
    return mask;
  }

  /// The cards of a group that pass a test.
  [[nodiscard]] card_order members(const std::string& group,
                                   const std::function<bool(const listed_card&)>& is_wanted) const {
    card_order found = cards.members(group);
    std::erase_if(found, [&](std::size_t card) { return !is_wanted(plan.cards[card]); });
    return found;
  }

  /// Keeps apart the classes that have one of these cards, since they play differently.
  void read_classes(const card_order& names, std::vector<tally>& reads) {
    for (const card_order& alike : classes)
      if (std::find_first_of(alike.begin(), alike.end(), names.begin(), names.end()) != alike.end())
        reads.push_back({book.board_row, kinds_of(alike)});
  }

  tally tally_of(const count& counted) { return out().tally_of(names().read(counted)); }

  board_test test_of(const condition_ptr& source, bool may_read_hidden = false) {
    if (!source) return {};
    const auto compiled = std::make_shared<const compiled_test<scope, board_names>>(source, names());
    board_test made;
    made.test = [compiled, bound = compiled->bind(out().kind_of())](const scope& seen) {
      return bound(seen);
    };
    for (const reading& read : compiled->readings()) made.reads.push_back(in_rows(out().tally_of(read)));
    for (const tally& read : made.reads)
      if (!may_read_hidden) require_face_up(read, source->write());
    return made;
  }

  selector selector_of(const count& whom, std::vector<tally>& reads) {
    const std::optional<spot> where = spot_named(whom.zone);
    if (!where || where == spot::attached || where == spot::beneath)
      throw bad_input(quote(to_string(whom)) +
                      " picks out no Pokémon; its zone must be board, bench, active or others");
    reads.push_back({book.board_row, kinds_of(cards.members(whom.group))});
    return {*where, mask_of(cards.members(whom.group))};
  }

  /// Gives each a place among a Pokémon's attached cards. A Tool has one of its own.
  void let_attach(const card_order& names) {
    for (const std::size_t kind : kinds_of(names)) {
      card_kind& card = book.kinds[kind];
      if (card.is == role::tool || card.energy_index != no_card) continue;
      require_range("the number of different cards to attach", std::ssize(book.energy_kinds) + 1, 0,
                    most_energy_kinds);
      card.energy_index = static_cast<std::uint8_t>(book.energy_kinds.size());
      book.energy_kinds.push_back(kind);
    }
  }

  const decklist& cards;
  const game_plan& plan;
  const concerns& minded;

private:
  board_names names() { return {out().names(), minded.attacks}; }

  void sort_into_classes() {
    std::vector<bool> is_unique = minded.has_effect;
    for (const attack_condition& asked : minded.attacks)
      for (const std::size_t card : cards.members(asked.counted.group)) is_unique[card] = true;
    for (const listed_card& one : plan.cards)
      for (const card_order* bases : {&one.bases, &one.bases_past_a_stage})
        for (const std::size_t base : *bases) is_unique[base] = true;
    std::map<std::vector<int>, std::size_t> class_by_traits;
    for (std::size_t card = 0; card < plan.cards.size(); ++card) {
      const listed_card& one = plan.cards[card];
      const card_kind& printed = one.printed;
      // Two Stadiums of different names can replace each other.
      const bool is_alone = is_unique[card] || printed.is == role::evolution || printed.is == role::stadium;
      std::vector<int> traits{is_alone ? static_cast<int>(card) : -1, static_cast<int>(printed.is),
                              printed.is_barred, one.is_understood, minded.is_counted_in_play[card]};
      if (minded.minds_places)
        traits.insert(traits.end(), {printed.hp, printed.prizes, printed.retreat.value_or(-1)});
      if (minded.minds_types || (minded.minds_places && printed.is == role::energy))
        traits.push_back(printed.types);
      const std::size_t index = class_by_traits.try_emplace(traits, classes.size()).first->second;
      if (index == classes.size()) classes.emplace_back();
      classes[index].push_back(card);
    }
  }

  void describe_kinds() {
    for (std::size_t card = 0; card < plan.cards.size(); ++card) {
      const listed_card& one = plan.cards[card];
      card_kind& kind = book.kinds[out().kind_of()[card]] = one.printed;
      kind.bases = mask_of(one.bases);
      kind.bases_past_a_stage = mask_of(one.bases_past_a_stage);
    }
    kind_mask all_bases;
    for (const card_kind& kind : book.kinds) all_bases |= kind.bases | kind.bases_past_a_stage;
    for (std::size_t kind = 0; kind < book.kinds.size(); ++kind) book.kinds[kind].is_base = all_bases[kind];
  }
};

} // namespace exodds::deck::detail::ptcg
