#pragma once

#include <exodds/deck/detail/machine/relevance.hpp>
#include <exodds/deck/detail/machine/wording.hpp>
#include <exodds/play/detail/shortages.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// A program as a `playable` game. The program must outlive it.
class step_game {
public:
  explicit step_game(const program& rules) : cards(rules.empty_table()), rules_(&rules) {}

  friend bool operator==(const step_game&, const step_game&) = default;

  [[nodiscard]] const program& layout() const { return *rules_; }

  template <class Piles>
  bool step(Piles& hidden) {
    return run_if_certain(*rules_, cards, hidden);
  }

  void list_moves(move_list& moves) { detail::list_moves(*rules_, cards, moves); }

  void make(const player_move& chosen) { make_move(*rules_, cards, chosen); }

  [[nodiscard]] chance_op chance() const {
    if (const auto* dealing = std::get_if<deal_op>(&due())) return dealing;
    if (const auto* searching = std::get_if<search_op>(&due())) return searching;
    if (const auto* redrawing = std::get_if<redraw_op>(&due())) return redrawing;
    if (const auto* flipping = std::get_if<flip_op>(&due())) return flipping;
    return &std::get<uncover_op>(due());
  }

  void pass_chance(bool is_heads) {
    cards.next = is_heads ? cards.next + 1 : std::get<flip_op>(due()).tails_target;
  }

  [[nodiscard]] const move_origin* origin_of(const player_move& chosen) const {
    return played_by(*rules_, cards, chosen);
  }

  [[nodiscard]] bool is_free_to_play() const { return std::holds_alternative<play_op>(due()); }
  [[nodiscard]] bool is_over() const { return cards.next + 1 == rules_->code.size(); }
  [[nodiscard]] bool is_won() const { return is_score_settled() && score() == rules_->highest_score; }
  void skip_to_end() { cards.next = rules_->code.size() - 1; }

  [[nodiscard]] int score() const {
    const table_test& asked = rules_->asked();
    if (rules_->is_counted) return count(asked.tallies.front().zone, asked.tallies.front().kinds);
    return asked.holds(cards) ? 1 : 0;
  }

  [[nodiscard]] int count(std::size_t zone, const block_list& kinds) const {
    return cards.count(zone, kinds);
  }

  [[nodiscard]] int progress(int whole) const {
    std::int64_t earned = 0;
    for (const milestone& part : rules_->milestones)
      earned += std::int64_t{whole} * (std::min)(count(part.counted.zone, part.counted.kinds), part.wanted) /
                part.wanted;
    return static_cast<int>(earned / (std::max)(std::ssize(rules_->milestones), std::ptrdiff_t{1}));
  }

  static void write_key(std::vector<std::uint8_t>& /*key*/) {}

  [[nodiscard]] fact_counts own_facts() const { return of_program().counts(); }
  void describe(const fact_writer& facts) const { of_program().describe(facts); }
  void describe(const move_list& moves, const fact_writer& facts) const {
    const auto no_more = [](const auto&... /*move*/) {};
    of_program().describe(moves, facts, no_more, no_more);
  }
  [[nodiscard]] program_facts of_program() const { return {*rules_, cards}; }

  [[nodiscard]] relevance_cache foresight(const work_meter& meter) const { return {*rules_, meter}; }

  /// Each `play` counts as one.
  [[nodiscard]] int turn() const { return static_cast<int>(rules_->standings[cards.next].stage); }
  [[nodiscard]] std::vector<std::string> why_lost() const {
    return shortages(*rules_, cards, rules_->milestones, cards);
  }
  [[nodiscard]] wording words(const partition& stand_in, bool names_groups) const {
    return {*rules_, stand_in, names_groups};
  }

  table cards;

protected:
  [[nodiscard]] const instruction& due() const { return rules_->code[cards.next]; }

  [[nodiscard]] bool is_score_settled() const {
    const auto* playing = std::get_if<play_op>(&due());
    return playing != nullptr && playing->settles_score;
  }

private:
  const program* rules_;
};

static_assert(playable<step_game>);

} // namespace exodds::deck::detail
