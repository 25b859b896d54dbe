#pragma once

// An upper bound on the chance of a condition, which lets a decision stop at the first move that reaches it.
//
// It is the chance that each card that the condition needs is somewhere that it could be fetched from: in the
// deck, say, and not in the prizes. A search that fails only when its target is prized is then known to be
// the best move. Needs that share a kind with an earlier one are left out, which only raises the bound.

#include <exodds/play/detail/exact/belief.hpp>
#include <exodds/play/detail/ways.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <span>
#include <tuple>
#include <vector>

namespace exodds::deck::detail {

template <playable Game>
class ceiling {
public:
  using belief = detail::belief<Game>;

  ceiling(const game_layout& rules, way_counter& ways) : rules_(&rules), ways_(&ways) {
    kind_set taken = 0;
    for (const milestone& part : rules.milestones) {
      const kind_set kinds = set_of(part.counted.kinds);
      if (!part.is_needed || (kinds & taken) != 0 || part.counted.zone == bottom_row ||
          rules.hides(part.counted.zone))
        continue;
      taken |= kinds;
      needs_.push_back(&part);
    }
  }

  /// Whether some need can no longer be met, in any world. This is quick.
  [[nodiscard]] bool is_zero(const belief& now, const relevance& ahead) const {
    return std::any_of(needs_.begin(), needs_.end(), [&](const milestone* need) {
      return std::all_of(now.worlds.begin(), now.worlds.end(), [&](const world& hidden) {
        const supply found = supply_of(*need, now, hidden, ahead);
        return found.certain + found.pooled < need->wanted;
      });
    });
  }

  rational at(const belief& now, const relevance& ahead) {
    rational sum;
    integer total;
    for (const world& hidden : now.worlds) {
      sum += at(now, hidden, ahead) * hidden.weight;
      total += hidden.weight;
    }
    return now.worlds.size() == 1 ? sum : sum / total;
  }

private:
  /// The cards that could meet a need.
  struct supply {
    int certain, pooled;
  };

  /// Calls `visit(row)` for each hidden row that cards can leave.
  template <class Visit>
  void for_each_source(const belief& now, const world& hidden, const relevance& ahead, Visit visit) const {
    for (std::size_t row = hidden.first_layer(); ahead.is_source[deck_row] && row < hidden.rows(); ++row)
      visit(hidden[row]);
    for (std::size_t zone = hand_row; zone < rules_->zones.size(); ++zone)
      if (rules_->is_hidden[zone] && ahead.is_source[zone]) visit(hidden[now.pile_of(zone)]);
  }

  [[nodiscard]] supply supply_of(const milestone& need, const belief& now, const world& hidden,
                                 const relevance& ahead) const {
    const auto& [zone, kinds] = need.counted;
    supply found{now.game.count(zone, kinds), 0};
    if ((ahead.arrivals[zone] & set_of(kinds)) == 0) return found;
    for (std::size_t row = hand_row; row < rules_->zones.size(); ++row)
      if (row != zone && ahead.is_source[row]) found.certain += now.game.count(row, need.counted.kinds);
    for_each_source(now, hidden, ahead,
                    [&](std::span<const cell> row) { found.certain += cards_in(row, need.counted.kinds); });
    found.pooled = cards_in(hidden[world::pool], kinds);
    return found;
  }

  const rational& at(const belief& now, const world& hidden, const relevance& ahead) {
    // The pooled cards that are out of reach are a random pick, and each need can spare only so many.
    const int pooled = cards_in(hidden[world::pool]);
    pick lost{{}, pooled};
    for_each_source(now, hidden, ahead, [&](std::span<const cell> row) { lost.cards -= row.back(); });
    std::vector<int> spare;
    for (const milestone* need : needs_) {
      const supply found = supply_of(*need, now, hidden, ahead);
      if (found.certain >= need->wanted) continue;
      lost.heaps.push_back(found.pooled);
      spare.push_back(found.certain + found.pooled - need->wanted);
    }
    lost.heaps.push_back(pooled - lost.size());
    const auto [known, is_new] = known_.try_emplace({lost.heaps, spare, lost.cards});
    if (!is_new) return known->second;
    integer good;
    ways_->for_each_way(lost, [&](const std::vector<int>& taken, const integer& ways) {
      if (std::equal(spare.begin(), spare.end(), taken.begin(), std::greater_equal<>())) good += ways;
    });
    return known->second = {good, ways_->choose(pooled, lost.cards)};
  }

  const game_layout* rules_;
  way_counter* ways_;
  std::vector<const milestone*> needs_;
  std::map<std::tuple<std::vector<int>, std::vector<int>, int>, rational> known_;
};

} // namespace exodds::deck::detail
