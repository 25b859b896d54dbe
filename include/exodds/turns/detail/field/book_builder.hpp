#pragma once

// What the parts of the compiler share: the kinds of card, tests, and the ops that it has emitted.

#include <exodds/turns/detail/field/concerns.hpp>
#include <exodds/turns/detail/turn_book_builder.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail::field {

class book_builder : public turn_book_builder<rule_book> {
public:
  book_builder(const game_plan& planned, const concerns& found, assembler out, compiler::own_steps rules)
      : turn_book_builder(std::move(out), std::move(rules)), plan(planned), minded(found) {}

  kind_id kind_of(std::size_t card) { return static_cast<kind_id>(out().kind_of()[card]); }

  /// The rules may look at a mask at any time, so its kinds are kept apart from the others.
  kind_mask mask_of(const card_order& names) {
    kind_mask mask(book.kinds.size());
    standing_reads.push_back({book.board_row, kinds_of(names)});
    for (const std::size_t kind : standing_reads.back().kinds) mask[kind] = 1;
    return mask;
  }

  selector selector_of(const count& whom) {
    const std::optional<spot> where = spot_named(whom.zone);
    if (!where)
      throw bad_input(quote(to_string(whom)) +
                      " picks out nothing in play; its zone must be board, untapped, tapped or others");
    return {*where, mask_of(plan.members(whom))};
  }

  landing landing_of(const std::string& written) {
    const destination how(written);
    if (spot_named(how.zone) && !how.is_in_play())
      throw bad_input(
          concat("cards cannot go to ", quote(how.zone), "; write to board, or to \"board, tapped\""));
    return {how.is_in_play() ? book.board_row : row(how.zone), how};
  }

  // These give each zone and gauge of a test its number.

  [[nodiscard]] reading read(const count& counted) const {
    const measure what = measure_of(plan.deck, counted.group);
    const std::optional<spot> where = spot_named(counted.zone);
    if (what == measure::cards && !where) return {plan.members(counted), piles_->zone_read(counted.zone)};
    const int value = what == measure::opponents                    ? plan.opponents
                      : what == measure::targets && assumes_targets ? 1
                                                                    : 0;
    return {what == measure::cards ? plan.members(counted) : card_order(),
            number_of({what, where.value_or(spot::board), value})};
  }

  [[nodiscard]] reading read(const payment_condition& asked) const {
    if (!plan.is_magic) resolver::read(asked);
    const auto index =
        std::find(minded.payments.begin(), minded.payments.end(), asked.cost) - minded.payments.begin();
    return {{},
            number_of({measure::payment, spot::board, is_in_question ? 1 << index : 0, price(asked.cost)})};
  }

  [[noreturn]] static reading read(const attack_condition& asked) { resolver::read(asked); }

  tally tally_of(const count& counted) { return out().tally_of(read(counted)); }

  /// For a count that the rules may make at any time.
  tally standing_tally(const count& counted) {
    tally made = tally_of(counted);
    require_face_up(made, to_string(counted));
    standing_reads.push_back(in_rows(made));
    return made;
  }

  board_test test_of(const condition_ptr& source) {
    if (!source) return {};
    const auto compiled = std::make_shared<const compiled_test<scope, book_builder>>(source, *this);
    board_test made{
        [compiled, bound = compiled->bind(out().kind_of())](const scope& seen) { return bound(seen); }};
    for (const reading& one : compiled->readings()) {
      made.reads.push_back(in_rows(out().tally_of(one)));
      if (!is_in_question) require_face_up(made.reads.back(), source->write());
    }
    return made;
  }

  board_test standing_test(const condition_ptr& source) {
    board_test test = test_of(source);
    standing_reads.insert(standing_reads.end(), test.reads.begin(), test.reads.end());
    return test;
  }

  const game_plan& plan;
  const concerns& minded;
  std::vector<tally> standing_reads;        ///< All that the rules may look at while a turn goes on.
  std::vector<std::uint8_t> creature_types; ///< The purposes that a card may name.
  bool assumes_targets = false, is_in_question = false; ///< Of the test that is being compiled.

private:
  [[nodiscard]] std::size_t number_of(gauge made) const {
    gauges_->push_back(std::move(made));
    return first_gauge + gauges_->size() - 1;
  }

  const resolver* piles_ = &machine.out().names();
  std::vector<gauge>* gauges_ = &book.gauges;
};

} // namespace exodds::deck::detail::field
