#pragma once

#include <exodds/chinchirorin/audit.hpp>
#include <exodds/chinchirorin/turn.hpp>
#include <exodds/core/decimal.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/detail/contest_faults.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::chinchirorin::detail {

namespace audits = testing::detail;

inline roll roll_of(std::span<const int> dice) { return {dice[0], dice[1], dice[2]}; }

inline std::vector<audits::hand_items> sorted_throws() {
  std::vector<audits::hand_items> all;
  for (int low = 1; low <= 6; ++low)
    for (int middle = low; middle <= 6; ++middle)
      for (int high = middle; high <= 6; ++high) all.push_back({low, middle, high});
  return all;
}

inline std::string name_in_audit(score result) {
  const hand held = hand_of(result);
  if (held == hand::none || held == hand::triple) return held == hand::none ? "no hand" : "a triple";
  return (held >= hand::point1 && held <= hand::point6 ? "point " : "") + to_string(held);
}

/// What a hand does if it is never compared with another: it settles the round, or is thrown again.
inline std::optional<std::pair<at_once, small_rational>> effect_alone(const rules& in_force, score result) {
  if (result == score::none && !in_force.turn.throws) return std::pair(at_once::no, small_rational(0));
  const at_once ends = in_force.banker_at_once[result];
  if (in_force.game != game_form::banker || ends == at_once::no || ends != in_force.player_at_once[result])
    return std::nullopt;
  return std::pair(ends, ends == at_once::wins ? in_force.pay_win[result] : in_force.pay_loss[result]);
}

/// Hands that are never compared go above or below the rest, in the ranker's own order. They may share a rank
/// only if they do the same.
inline by_score<std::int64_t> freest_order(const rules& in_force, const by_score<std::int64_t>& usual_rank) {
  constexpr std::int64_t band = std::int64_t{1} << 40U;
  by_score<std::int64_t> expected(0);
  for (const score result : all_scores) {
    const auto effect = effect_alone(in_force, result);
    expected[result] = in_force.strength[result];
    if (!effect) continue;
    const auto* const alike =
        std::find_if(all_scores.data(), all_scores.data() + all_scores.size(),
                     [&](score other) { return effect_alone(in_force, other) == effect; });
    const bool is_high = effect->first == at_once::no ? usual_rank[result] > usual_rank[score::point3]
                                                      : effect->first == at_once::wins;
    expected[result] =
        (is_high ? band : -band) + usual_rank[result] * std::ssize(all_scores) + static_cast<int>(*alike);
  }
  return expected;
}

inline by_score<std::int64_t> commonest_ranks(const audits::ranked_hands& ranked) {
  std::map<std::pair<score, std::int64_t>, integer> weights;
  by_score<integer> most(0);
  by_score<std::int64_t> ranks(0);
  for (std::size_t i = 0; i < ranked.rows.size(); ++i) {
    const score result = score_of(roll_of(ranked.sorted[i]));
    const integer& weight = weights[{result, ranked.rows[i].got}] += ranked.rows[i].weight;
    if (weight <= most[result]) continue;
    most[result] = weight;
    ranks[result] = ranked.rows[i].got;
  }
  return ranks;
}

EXODDS_INLINE testing::audit_report audit_ranks(const rules& in_force, const audits::game_ranker& ranker,
                                                const testing::conventions& style, const budget& limits) {
  validate(in_force);
  const work_meter meter(limits, "the audit");
  const audits::ranked_hands ranked = audits::rank_hands(
      sorted_throws(), ranker, [](const audits::hand_items& dice) { return to_string(roll_of(dice)); },
      style);
  const auto against = [&](const auto& expected) {
    std::vector<audits::ranked_cases> rows = ranked.rows;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const score result = score_of(roll_of(ranked.sorted[i]));
      rows[i].expected = expected[result];
      rows[i].name = name_in_audit(result);
    }
    testing::audit_report report =
        audits::report_of(audits::ranking_faults(rows, meter), ranked.total, "with");
    audits::note_reversal(report, rows, style, meter);
    return report;
  };
  const testing::audit_report strict = against(in_force.strength);
  const testing::audit_report free = against(freest_order(in_force, commonest_ranks(ranked)));
  return free.chance_wrong < strict.chance_wrong ? free : strict;
}

/// A throw that ends a turn, in one order.
struct last_throw {
  faces dice;
  score result;
  integer weight;
};

/// Tries every two last throws. `fault_of` gives what was got and expected, if they differ.
template <class FaultOf>
testing::audit_report audit_rounds(const rules& in_force, FaultOf fault_of, const testing::conventions& style,
                                   const budget& limits) {
  constexpr int throws_multiple = 540; // of the throws that make each score
  const work_meter meter(limits, "the audit");
  const distribution<score> one_throw = turn_score(fair_dice(), {}, meter);
  const distribution<score> ends = turn_score(fair_dice(), {.throws = in_force.turn.throws}, meter);
  std::vector<last_throw> throws;
  std::vector<audits::contestant> contestants;
  for (const audits::hand_items& sorted : sorted_throws()) {
    const score result = score_of(roll_of(sorted));
    const integer weight =
        ends.weight(result) * throws_multiple / (one_throw.probability(result) * 216).numerator();
    const std::size_t unordered = throws.size();
    for (const auto& [dice, orders] : audits::orders_to_try(sorted, style)) {
      if (weight == 0) break;
      throws.push_back({{dice[0], dice[1], dice[2]}, result, weight * orders});
      contestants.push_back({name_in_audit(result), unordered});
    }
  }
  audits::contest_faults faults(contestants);
  const integer total = ends.total() * throws_multiple;
  for (std::size_t b = 0; b < throws.size(); ++b) {
    for (std::size_t p = 0; p < throws.size(); ++p) {
      meter.spend(200 + gcd_work(total));
      const last_throw &banker = throws[b], &player = throws[p];
      const auto input = [&] { return concat(roll_of(banker.dice), " | ", roll_of(player.dice)); };
      const settlement due = settle_valid(in_force, banker.result, player.result);
      const integer weight = banker.weight * player.weight;
      const auto fault =
          audits::at_case([&] { return fault_of(banker.dice, player.dice, due, weight); }, input);
      if (!fault) continue;
      const bool is_players = due.why == reason::player_wins_at_once ||
                              due.why == reason::player_loses_at_once || due.why == reason::stronger_hand;
      auto& pairing = faults.between(is_players ? p : b, is_players ? b : p, due.why >= reason::push);
      pairing.weight += weight;
      if (pairing.example.input.empty()) pairing.example = {input(), fault->first, fault->second};
    }
  }
  testing::audit_report report = faults.report(total * total);
  if (in_force.turn.spill != 0)
    report.notes.emplace_back("A spill is not tried, and the chances are for rounds with none.");
  return report;
}

using round_fault = std::optional<std::pair<std::string, std::string>>;

EXODDS_INLINE testing::audit_report audit_winner(const rules& in_force,
                                                 const std::function<winner_answer(faces, faces)>& judge,
                                                 const testing::conventions& style, const budget& limits) {
  validate(in_force);
  audits::require_distinct_codes(style, 2);
  const bool has_banker = in_force.game == game_form::banker;
  const std::map<std::int64_t, std::string> meanings{
      {style.first.value(), has_banker ? "the banker wins" : "the first wins"},
      {style.second.value(), has_banker ? "the player wins" : "the second wins"},
      {style.draw.value(), "a draw"}};
  bool uses_codes = false, uses_bool = false;
  const auto fault_of = [&](faces banker, faces player, const settlement& due,
                            const integer& /*weight*/) -> round_fault {
    const verdict firsts = higher_wins(small_rational(0), due.payoff);
    const winner_answer got = judge(banker, player);
    winner_answer expected = firsts;
    uses_bool = std::holds_alternative<bool>(got);
    if (uses_bool) expected = firsts == verdict::win;
    const testing::result_code code = firsts == verdict::win    ? style.first
                                      : firsts == verdict::lose ? style.second
                                                                : style.draw;
    uses_codes = std::holds_alternative<std::int64_t>(got);
    if (uses_codes) expected = code.value();
    if (got == expected) return std::nullopt;
    const auto meant = uses_codes ? meanings.find(std::get<std::int64_t>(got)) : meanings.end();
    return std::pair(
        meant == meanings.end() ? show(got) : concat(got, " (", meant->second, ')'),
        concat(expected, " (", has_banker ? to_string(due.why) : meanings.at(code.value()), ')'));
  };
  // In a pot nothing settles at once, and a tie has no winner.
  testing::audit_report report =
      audit_rounds(has_banker ? in_force : rules{.turn = in_force.turn, .strength = in_force.strength},
                   fault_of, style, limits);
  if (uses_bool) audits::note_bool(report);
  if (uses_codes) audits::note_codes(report, report.chance_wrong, style);
  return report;
}

EXODDS_INLINE testing::audit_report audit_payouts(const rules& in_force,
                                                  const std::function<rational(faces, faces)>& payout,
                                                  const rational& tolerance,
                                                  const testing::conventions& style, const budget& limits) {
  require_banker(in_force);
  if (style.stake <= 0) throw bad_input(concat("the stake is ", style.stake, ", but must be above 0"));
  std::map<rational, integer> errors;
  integer all;
  const auto fault_of = [&](faces banker, faces player, const settlement& due,
                            const integer& weight) -> round_fault {
    const rational got = payout(banker, player), expected = rational(due.payoff) * style.stake;
    all += weight;
    if (got == expected) return std::nullopt; // nearly every round, and it needs no arithmetic
    const rational slack = tolerance * (expected < 0 ? -expected : expected);
    if (expected - slack <= got && got <= expected + slack) return std::nullopt;
    errors[got - expected] += weight;
    return std::pair(tolerance == 0 || got.denominator() == 1 ? to_string(got) : to_significant(got, 7),
                     concat(expected, " (", due.why, ')'));
  };
  testing::audit_report report = audit_rounds(in_force, fault_of, style, limits);
  rational shift;
  for (const auto& [amount, weight] : errors) shift += amount * weight;
  report.payoff_shift = shift / all;
  if (report.chance_wrong > rational(1, 2))
    report.notes.push_back(
        concat("The audit passes the banker's dice first, and expects the player's net gain on a stake of ",
               style.stake, ". For another stake, pass {.stake = 100} or the like."));
  return report;
}

} // namespace exodds::chinchirorin::detail
