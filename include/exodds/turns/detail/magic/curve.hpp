#pragma once

// The chance that the lands seen can cast each spell on curve.

#include <exodds/deck/detail/held_spell.hpp>
#include <exodds/deck/mana_curve.hpp>
#include <exodds/turns/detail/magic/mana_base.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <numeric>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace exodds::deck::detail::mtg {

class curve_counter {
public:
  curve_counter(const decklist& cards, const std::vector<card_facts>& facts, const magic_setup& setup,
                const budget& limits)
      : base_(cards, facts), deal_(base_.known().deck(), base_.known().members("land"), setup),
        meter_(limits, "the curve") {}

  mana_curve count_all() && {
    mana_curve found;
    for (const spell& one : base_.spells()) {
      const rational lands = lands_seen(one).at_least(one.mana_value);
      found.rows.push_back({one.facts.name, copies_of(one), one.turn(), lands,
                            deal_.tells_lands_apart() ? both_by_play(one) : both(one, base_.counts())});
    }
    if (!deal_.tells_lands_apart() && !found.rows.empty()) found.best_change = best_change();
    return found;
  }

private:
  using spell = mana_base::spell;

  [[nodiscard]] int copies_of(const spell& one) const {
    return one.card ? deal_.deck().cards()[*one.card].copies : 1;
  }

  const distribution<int>& lands_seen(const spell& one) {
    const std::pair key{one.turn(), one.card ? deal_.groups_of(*one.card) : std::vector<bool>()};
    auto found = seen_.find(key);
    if (found == seen_.end())
      found = seen_
                  .emplace(key, scenario(deal_.deck(), deal_.by_turn(one.card, one.turn()))
                                    .counts({held_spell::lands}, std::nullopt, meter_))
                  .first;
    return found->second;
  }

  static matching_problem symbols_of(const spell& one) {
    matching_problem problem{{}, {}, 0};
    for (const auto& symbol : one.symbols) problem.symbols.push_back(symbol.second);
    return problem;
  }

  /// `copies` has as many lands as the list.
  rational both(const spell& one, const std::vector<int>& copies) {
    const distribution<int>& seen = lands_seen(one);
    matching_problem problem = symbols_of(one);
    int all_lands = 0;
    for (const auto& [sorts, lands] : base_.payers(one, copies)) {
      for (const std::size_t land : lands) problem.lands[sorts] += copies[land] - (land == one.card ? 1 : 0);
      all_lands += problem.lands[sorts];
    }
    problem.most_lands = (std::min)(all_lands, one.turn() + 7);
    const auto [place, is_new] = counted_.try_emplace({&seen, one.mana_value, problem});
    if (!is_new) return place->second;
    const std::vector<integer> ways = count_matchings(problem, meter_);
    for (int lands = one.mana_value; lands <= problem.most_lands; ++lands)
      place->second += seen.probability(lands) *
                       rational(ways[static_cast<std::size_t>(lands)], choose(all_lands, lands, meter_));
    return place->second;
  }

  /// The same where the mulligans ask which lands a hand has.
  [[nodiscard]] rational both_by_play(const spell& one) const {
    decklist deck = deal_.deck();
    std::vector<count> counts;
    std::vector<unsigned> sorts;
    for (const auto& [paid, lands] : base_.payers(one, base_.counts())) {
      counts.push_back({concat('(', paid, " paid)")});
      deck = std::move(deck).with_members(counts.back().group, lands);
      sorts.push_back(paid);
    }
    const auto can_pay = [&](std::span<const int> held) {
      matching_problem problem = symbols_of(one);
      for (std::size_t i = 0; i < held.size(); ++i) problem.lands[sorts[i]] = held[i];
      return std::accumulate(held.begin(), held.end(), 0) >= one.mana_value && has_matching(problem);
    };
    return scenario(deck, deal_.by_turn(one.card, one.turn()))
        .chance(where(counts, can_pay), std::nullopt, meter_);
  }

  rational mean_of_both(const std::vector<int>& copies) {
    rational sum;
    int spells = 0;
    for (const spell& one : base_.spells()) {
      sum += both(one, copies) * copies_of(one);
      spells += copies_of(one);
    }
    return sum / spells;
  }

  /// Each exchange of one basic land for another goes on for as long as it helps.
  std::optional<land_change> best_change() {
    const rational before = mean_of_both(base_.counts());
    const card_order basics = base_.basics();
    std::optional<land_change> best;
    for (const std::size_t out : basics) {
      for (const std::size_t in : basics) {
        land_change tried{base_.name(out), base_.name(in), 0, before, before};
        for (std::vector<int> copies = base_.counts(); out != in && copies[out] != 0; ++tried.copies) {
          --copies[out];
          ++copies[in];
          const rational mean = mean_of_both(copies);
          if (mean <= tried.after) break;
          tried.after = mean;
        }
        if (tried.after > (best ? best->after : before)) best = tried;
      }
    }
    return best;
  }

  mana_base base_;
  held_spell deal_;
  work_meter meter_;
  std::map<std::pair<int, std::vector<bool>>, distribution<int>> seen_;
  std::map<std::tuple<const distribution<int>*, int, matching_problem>, rational> counted_;
};

} // namespace exodds::deck::detail::mtg
