#pragma once

// Tries a judge of a table against the showdown.

#include <exodds/core/budget.hpp>
#include <exodds/sutda/detail/audit_deals.hpp>
#include <exodds/sutda/detail/audit_forms.hpp>
#include <exodds/testing/detail/game_ranks.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::sutda::detail {

template <class = on_demand>
class winner_audit {
public:
  winner_audit(const rules& in_force, erased_judge judge, testing::conventions style, work_meter meter)
      : rules_(in_force), judge_(std::move(judge)), style_(std::move(style)), meter_(std::move(meter)),
        seats_(static_cast<std::size_t>(in_force.players)), faults_(contestants()) {}

  testing::audit_report run() {
    constexpr std::size_t always_exhaustive = 3;
    const unsigned all_orders = 1U << seats_, orders = style_.is_sorted ? 1 : all_orders;
    integer deals = 1;
    for (std::size_t dealt = 0; dealt < 2 * seats_; ++dealt) deals *= 20 - dealt;
    const integer work = deals / all_orders * (deal_work() + orders * call_work());
    const budget& limits = meter_;
    is_exhaustive_ = seats_ <= always_exhaustive || work + meter_.spent() <= limits.work;
    if (is_exhaustive_) meter_.foresee(static_cast<std::uint64_t>(work));
    std::mt19937 flips(1);
    audit_deals<> dealer(rules_, [&](std::span<const cards> table) {
      meter_.spend(deal_work());
      const showdown_result due = showdown(rules_, table);
      if (!is_exhaustive_) return try_deal(table, static_cast<unsigned>(flips() % orders), due);
      for (unsigned flipped = 0; flipped < orders; ++flipped) try_deal(table, flipped, due);
    });
    if (is_exhaustive_)
      dealer.deal_all();
    else
      dealer.deal_design();
    testing::audit_report report = faults_.report(deals / all_orders * orders);
    report.is_exhaustive = is_exhaustive_;
    add_notes(report, deals);
    return report;
  }

private:
  [[nodiscard]] std::uint64_t deal_work() const { return 100 + 50 * seats_; }
  [[nodiscard]] std::uint64_t call_work() const { return 30 * seats_; }

  static std::size_t number_of(held_cards held) {
    return static_cast<std::size_t>(held[0].index()) * 20 + static_cast<std::size_t>(held[1].index());
  }

  /// A hand in an order that is not tried stands alone.
  [[nodiscard]] std::vector<audits::contestant> contestants() const {
    std::vector<audits::contestant> all(std::size_t{20} * 20, {"", SIZE_MAX});
    for (const cards pair : every_pair()) {
      const auto [low, high] = two_cards(pair);
      const special held = special_of(rules_, pair);
      const hand plain = classify(pair);
      const std::string name = held != special::none                               ? to_string(held)
                               : plain <= hand::gabo                               ? "a kkeut"
                               : plain >= hand::ttaeng1 && plain <= hand::ttaeng10 ? "a ttaeng"
                                                                                   : to_string(plain);
      all[number_of({low, high})] = {name, pair.bits(), held != special::none};
      if (!style_.is_sorted) all[number_of({high, low})] = all[number_of({low, high})];
    }
    return all;
  }

  /// The seats whose bits are set in `flipped` get their higher card first.
  void try_deal(std::span<const cards> table, unsigned flipped, const showdown_result& due) {
    meter_.spend(call_work());
    held_.clear();
    for (std::size_t seat = 0; seat < seats_; ++seat) {
      held_.push_back(two_cards(table[seat]));
      if ((flipped >> seat & 1U) != 0) std::swap(held_[seat][0], held_[seat][1]);
    }
    ++tried_;
    const judge_answer got =
        audits::at_case([&] { return judge_(held_, nullptr); }, [&] { return shown_deal(); });
    uses_codes_ = std::holds_alternative<std::int64_t>(got);
    uses_bool_ = std::holds_alternative<bool>(got);
    const judge_answer expected = in_terms_of(got, due);
    if (got == expected) return;
    ++wrong_;
    const auto [first, rival] = seats_at_fault(table, due, favoured_by(got));
    const bool are_equal = due.decided_by == special::none &&
                           special_of(rules_, table[rival]) == special::none &&
                           strength_of(rules_, table[first]) == strength_of(rules_, table[rival]);
    auto& pairing = faults_.between(number_of(held_[first]), number_of(held_[rival]), are_equal);
    // A design may repeat a deal, so only the first of each pairing is sure to be new.
    if (is_exhaustive_ || pairing.weight == 0) ++pairing.weight;
    if (pairing.example.input.empty()) pairing.example = example_of(got, expected, due);
  }

  [[nodiscard]] judge_answer in_terms_of(const judge_answer& got, const showdown_result& due) const {
    if (std::holds_alternative<bool>(got)) return due.of(0) == ending::win;
    if (std::holds_alternative<ending>(got)) return due.of(0);
    if (std::holds_alternative<seat_endings>(got)) return endings_of(due, seats_);
    if (std::has_single_bit(due.winners))
      return audits::code_of_seat(style_, static_cast<std::size_t>(std::countr_zero(due.winners)));
    return (due.redeal() ? style_.redeal : style_.draw).value();
  }

  /// A bit for each seat that an answer gives any of the pot.
  [[nodiscard]] unsigned favoured_by(const judge_answer& got) const {
    if (const auto* code = std::get_if<std::int64_t>(&got)) return 1U << seat_of_code(*code, seats_, style_);
    const auto* all = std::get_if<seat_endings>(&got);
    if (all == nullptr) return got == judge_answer(true) || got == judge_answer(ending::win) ? 1 : 0;
    unsigned seats = 0;
    for (std::size_t seat = 0; *all && seat < seats_; ++seat)
      seats |= ((**all).at(seat) >= ending::draw ? 1U : 0U) << seat;
    return seats;
  }

  /// The seat that should have decided the deal, and the likeliest to have been taken for it.
  [[nodiscard]] std::pair<std::size_t, std::size_t>
  seats_at_fault(std::span<const cards> table, const showdown_result& due, unsigned favoured) const {
    const auto best_by = [&](auto merit) {
      std::size_t best = 0;
      for (std::size_t seat = 1; seat < seats_; ++seat) best = merit(best) < merit(seat) ? seat : best;
      return best;
    };
    const auto is_favoured = [&](std::size_t seat) { return (favoured >> seat & 1U) != 0; };
    const std::size_t first = best_by([&](std::size_t seat) {
      const bool decides =
          due.redeal() ? special_of(rules_, table[seat]) == due.decided_by : due.of(seat) != ending::lose;
      return std::pair(decides, !is_favoured(seat));
    });
    return {first, best_by([&](std::size_t seat) {
              return std::tuple(seat != first, is_favoured(seat),
                                special_of(rules_, table[seat]) != special::none,
                                strength_of(rules_, table[seat]));
            })};
  }

  [[nodiscard]] std::string shown_seats(unsigned seats, std::string_view separator) const {
    std::vector<cards> hands;
    for (std::size_t seat = 0; seat < seats_; ++seat)
      if ((seats >> seat & 1U) != 0) hands.push_back(cards::in_order(held_[seat]));
    return join(hands, separator);
  }

  [[nodiscard]] std::string shown_deal() const { return shown_seats(~0U, " | "); }

  [[nodiscard]] std::string in_words(unsigned winners) const {
    if (winners == 0) return "a redeal";
    return shown_seats(winners, " and ") + (std::has_single_bit(winners) ? " wins" : " draw");
  }

  [[nodiscard]] testing::counterexample example_of(const judge_answer& got, const judge_answer& expected,
                                                   const showdown_result& due) const {
    testing::counterexample example{shown_deal(), {}, in_words(due.winners)};
    (void)judge_(held_, &example.got);
    if (due.decided_by != special::none) example.expected += concat(" by ", due.decided_by);
    if (std::holds_alternative<seat_endings>(got)) {
      example.expected = "that " + example.expected + (due.redeal() ? " follows" : "");
      return example;
    }
    example.expected = concat(expected, " (", example.expected, ')');
    if (const auto* code = std::get_if<std::int64_t>(&got)) {
      const std::size_t seat = seat_of_code(*code, seats_, style_);
      if (seat < seats_) example.got += concat(" (", in_words(1U << seat), ')');
      if (*code == style_.draw.value()) example.got += " (a draw)";
      if (*code == style_.redeal.value() && *code != style_.draw.value()) example.got += " (a redeal)";
    }
    return example;
  }

  void add_notes(testing::audit_report& report, const integer& deals) const {
    if (!is_exhaustive_)
      report.notes.push_back(concat(
          "Of ", deals, " deals, ", tried_, " were tried",
          wrong_ == 0 ? "" : concat(", with ", wrong_, " wrong"),
          ". They put every two hands in every two seats, and every three kinds of hand in every three."));
    if (uses_bool_) audits::note_bool(report);
    if (uses_codes_ && has_specials(rules_) && style_.draw.value() == style_.redeal.value())
      report.notes.emplace_back("A draw and a redeal have one code, so they are not told apart.");
    if (uses_codes_ && seats_ > 2)
      report.notes.emplace_back("A code does not say which seats draw, so that is not checked.");
    if (uses_codes_) audits::note_codes(report, {wrong_, tried_}, style_);
  }

  rules rules_;
  erased_judge judge_;
  testing::conventions style_;
  work_meter meter_;
  std::size_t seats_;
  audits::contest_faults faults_;
  std::vector<held_cards> held_;
  std::uint64_t tried_ = 0, wrong_ = 0;
  bool is_exhaustive_ = true, uses_codes_ = false, uses_bool_ = false;
};

} // namespace exodds::sutda::detail
