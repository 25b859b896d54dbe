#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/sutda/audit.hpp>
#include <exodds/sutda/detail/audit_ranks.hpp>
#include <exodds/sutda/detail/audit_winner.hpp>

#include <cstddef>
#include <map>
#include <vector>

namespace exodds::sutda::detail {

EXODDS_INLINE testing::audit_report audit_ranks(const rules& in_force, int cards_ranked,
                                                const audits::game_ranker& ranker,
                                                const testing::conventions& style, const budget& limits) {
  validate(in_force);
  if (cards_ranked == 3 && has_specials(in_force))
    throw bad_input(
        "with special hands, which two of three cards to play is a choice; audit the ranker of two cards, "
        "with cards_dealt set to 2");
  const work_meter meter(limits, "the audit");
  const audits::ranked_hands ranked = audits::rank_hands(
      sorted_hands_of(cards_ranked), ranker,
      [](const audits::hand_items& held) { return to_string(cards_of(held)); }, style);
  const int lead = lead_of_gwang18(ranked);
  std::vector<audits::ranked_cases> plain;
  std::map<special, std::vector<audits::ranked_cases>> special_rows;
  for (std::size_t i = 0; i < ranked.rows.size(); ++i) {
    const cards dealt = cards_of(ranked.sorted[i]),
                played = cards_ranked == 2 ? dealt : play_plain(in_force, dealt);
    const special held = special_of(in_force, played);
    audits::ranked_cases& row =
        (held == special::none ? plain : special_rows[held]).emplace_back(ranked.rows[i]);
    row.expected = strength_of(classify(played)) + (played == "1G 8G"_cards ? lead : 0);
    row.name = to_string(classify(played));
  }
  std::vector<audits::finding> findings = audits::ranking_faults(plain, meter);
  const bool has_marks = add_special_faults(findings, plain, special_rows);
  testing::audit_report report = audits::report_of(findings, ranked.total, "with");
  audits::note_reversal(report, plain, style, meter);
  if (has_specials(in_force))
    report.notes.emplace_back(
        has_marks ? "What the special hands beat is not a matter of rank; audit_winner checks that."
                  : "If other code looks for the special hands, audit the ranker under rules without them.");
  return report;
}

EXODDS_INLINE testing::audit_report audit_winner(const rules& in_force, const erased_judge& judge,
                                                 const testing::conventions& style, const budget& limits) {
  validate(in_force);
  if (in_force.cards_dealt == 3)
    throw bad_input("a judge gets only the two cards that each seat plays, so set cards_dealt to 2; "
                    "audit_ranks checks the choice from three");
  audits::require_distinct_codes(style, in_force.players);
  return winner_audit<>(in_force, judge, style, work_meter(limits, "the audit")).run();
}

} // namespace exodds::sutda::detail
