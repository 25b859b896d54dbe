#pragma once

// The mana that a position can make, what a spell costs in it, and which lands may be played.

#include <exodds/turns/detail/field/position.hpp>
#include <exodds/turns/detail/magic/payment.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace exodds::deck::detail::field {

/// A creature must have been there since the turn began.
inline bool can_tap(const position& now, slot one) {
  const permanent& source = now.mine.at[one];
  return !source.is_tapped &&
         (!source.is_new || !now.kind_at(one).is_creature || now.has_rule(rule_step::change::haste, one));
}

/// All of a cost but its mana.
inline bool can_give(const position& now, slot one, const price& cost) {
  if (cost.energy > now.mine.stock) return false;
  if (one == nobody) return !cost.uses_its_card();
  const permanent& source = now.mine.at[one];
  return (!cost.taps || can_tap(now, one)) && cost.counters <= source.counters &&
         (!cost.attacks || now.mine.turn.combat != combat_stage::past);
}

inline bool may_play_land(const position& now) {
  int allowed = 1 + now.mine.turn.more_lands;
  now.for_each_shared(rule_step::change::extra_land, [&](const standing_rule& rule, slot holder) {
    allowed += position::amount_of(rule, {&now, holder});
  });
  return now.mine.turn.lands_played < allowed;
}

/// How much less generic mana a spell costs.
inline int discount_for(const position& now, std::size_t face) {
  int less = now.own_amount(rule_step::change::costs_less, face);
  now.for_each_shared(rule_step::change::costs_less, [&](const standing_rule& rule, slot holder) {
    const bool is_for_it = rule.spells.empty()
                               ? (now.book().kinds[face].purposes >> now.mine.at[holder].chosen & 1U) != 0
                               : rule.spells[face] != 0;
    if (is_for_it) less += position::amount_of(rule, {&now, holder});
  });
  return less;
}

/// The colours of the permanents that a count has, or of a land the mana that it can make by itself.
inline colour_set colours_among(const position& now, const tally& counted, const scope& seen) {
  colour_set all = 0;
  for (slot one = 0; is_gauge_zone(counted.zone) && one < now.mine.size(); ++one) {
    if (!now.is_at(one, now.book().gauges[counted.zone - first_gauge].where, seen) ||
        std::find(counted.kinds.begin(), counted.kinds.end(), now.mine.at[one].face) == counted.kinds.end())
      continue;
    const card_kind& kind = now.kind_at(one);
    if (kind.is != role::land) all |= kind.colours;
    for (const standing_rule& rule : kind.own)
      for (const std::vector<mtg::made_symbol>& way : rule.made)
        for (const mtg::made_symbol& symbol : way)
          if (kind.is == role::land)
            all |= symbol.from == mtg::made_symbol::source::identity ? now.book().identity : symbol.colours;
  }
  return all;
}

/// Adds what one alternative makes to `runs`. `per` multiplies it, or gives the colours of `{among}`.
template <class Runs>
void add_made(const scope& seen, const std::vector<mtg::made_symbol>& made, int amount,
              const std::optional<tally>& per, mana_run like, Runs& runs) {
  using source = mtg::made_symbol::source;
  const position& now = *seen.now;
  for (const mtg::made_symbol& symbol : made) {
    const colour_set colours = symbol.from == source::printed    ? symbol.colours
                               : symbol.from == source::identity ? now.book().identity
                               : symbol.from == source::among
                                   ? (per ? colours_among(now, *per, seen) : colour_set{0})
                               : seen.self == nobody ? colour_set{0}
                                                     : now.mine.at[seen.self].chosen;
    const int times = per && symbol.from != source::among ? seen.count(per->zone, per->kinds) : 1;
    if (times == 0 || amount == 0 || (colours == 0 && symbol.from != source::printed)) continue;
    runs.push_back({static_cast<colour_set>((colours | like.colours) & now.book().needed), like.purpose,
                    amount * symbol.amount * times});
  }
}

/// All the mana in a position, and where it comes from.
class mana_in_reach {
public:
  /// A way's `rule` is its place here.
  mtg::few<const standing_rule*, 12> rules;
  mtg::mana_supply supply;

  /// The `busy` permanent is needed for something else.
  explicit mana_in_reach(const position& now, slot busy = nobody) : mana_in_reach(&now) {
    supply.energy = now.mine.stock;
    for (const mana_run& run : now.mine.pool) {
      if (run.purpose == 0) supply.add_plain(run.colours, 0, run.amount);
      if (run.purpose != 0) supply.restricted.push_back(run);
      if (run.purpose != 0) supply.most += run.amount;
    }
    for (slot one = 0; one < now.mine.size(); ++one)
      if (one != busy && now.mine.has(one)) add(one);
  }

  /// What a permanent that is about to leave can be tapped for, at no other cost.
  static mtg::few<mana_run, 2> last_mana_of(const position& now, slot one) {
    mana_in_reach alone(&now);
    alone.add(one);
    mtg::few<mana_run, 2> made;
    for (const auto& part : alone.plain_parts_) made.push_back(part.second);
    for (const mtg::mana_way& way : alone.supply.ways)
      if (made.empty() && is_free(*alone.rules[way.rule])) made = way.made;
    return made;
  }

  /// Calls `tap(slot)` for the plain sources that a payment uses, and returns the pool that it leaves.
  template <class Tap>
  [[nodiscard]] std::vector<mana_run> pool_after(const mtg::payment& paid, const Tap& tap) const {
    std::vector<mana_run> pool(paid.floating.begin(), paid.floating.end());
    mtg::few<int, 12> owed;
    for (std::size_t i = 0; i < supply.plain.size(); ++i) {
      owed.push_back(supply.plain[i].amount - paid.plain_left[i]);
      if (supply.plain[i].family == 0)
        mtg::add_to_pool(pool, {supply.plain[i].colours, 0, paid.plain_left[i]});
    }
    const auto owed_of = [&](const std::pair<slot, mana_run>& part) -> int& {
      const auto is_its = [&](const mtg::plain_mana& one) {
        return one.colours == part.second.colours && one.family == now_->kind_at(part.first).family;
      };
      return owed[static_cast<std::size_t>(std::find_if(supply.plain.begin(), supply.plain.end(), is_its) -
                                           supply.plain.begin())];
    };
    // A source that makes several leaves the rest floating.
    for (auto first = plain_parts_.begin(), last = first; first != plain_parts_.end(); first = last) {
      last = std::find_if(first, plain_parts_.end(),
                          [&](const auto& part) { return part.first != first->first; });
      if (std::none_of(first, last, [&](const auto& part) { return owed_of(part) > 0; })) continue;
      tap(first->first);
      for (auto part = first; part != last; ++part) {
        const int spent = (std::min)(owed_of(*part), part->second.amount);
        owed_of(*part) -= spent;
        mtg::add_to_pool(pool, {part->second.colours, 0, part->second.amount - spent});
      }
    }
    return pool;
  }

private:
  explicit mana_in_reach(const position* now) : now_(now) {
    now->for_each_shared(rule_step::change::makes, [&](const standing_rule& rule, slot holder) {
      granted_.emplace_back(&rule, holder);
    });
    now->for_each_shared(rule_step::change::makes_more, [&](const standing_rule& rule, slot holder) {
      bonuses_.emplace_back(&rule, holder);
    });
  }

  static bool is_free(const standing_rule& rule) {
    const price& cost = rule.cost;
    return cost.taps && !cost.has_mana() && !cost.sacrifices && !cost.exerts && cost.counters == 0 &&
           cost.energy == 0;
  }

  void add_ways(const standing_rule& rule, slot holder, slot one) {
    const scope seen{now_, holder, one};
    if (!can_give(*now_, one, rule.cost)) return;
    is_plain_ = is_plain_ && rule.is_steady && is_free(rule) && rule.purpose == 0 && !rule.is_for_chosen;
    if (!rule.applies.holds(seen) || (rule.is_for_chosen && now_->mine.at[holder].chosen == 0)) return;
    const mana_run like{now_->kind_at(one).is_snow ? mtg::snow : colour_set{0},
                        rule.is_for_chosen ? now_->mine.at[holder].chosen : rule.purpose};
    const std::size_t first = supply.ways.size();
    for (const std::vector<mtg::made_symbol>& made : rule.made) {
      mtg::mana_way& way = supply.ways.emplace_back();
      add_made(seen, made, rule.amount, rule.per, like, way.made);
      if (way.made.empty()) {
        supply.ways.pop_back();
        continue;
      }
      if (rule.cost.taps) add_bonus(one, way);
      way.input = rule.cost.has_mana() ? &rule.cost.mana.front() : nullptr;
      way.energy = rule.cost.energy;
      way.is_steady = rule.is_steady && way.input == nullptr && way.energy == 0 && like.purpose == 0 &&
                      is_one_mana(way) && !now_->kind_at(one).minds_spending;
      way.rule = rules.size();
      if (supply.ways.size() > first + 1 && is_one_mana(way) && is_one_mana(supply.ways[first])) {
        // Alternatives of one mana are one way, whose colour is picked as it is spent.
        supply.ways[first].made.front().colours |= way.made.front().colours;
        supply.ways.pop_back();
        continue;
      }
      rules.push_back(&rule);
    }
  }

  static bool is_one_mana(const mtg::mana_way& way) {
    return way.made.size() == 1 && way.made.front().amount == 1;
  }

  void add_bonus(slot one, mtg::mana_way& way) const {
    for (const auto& [rule, holder] : bonuses_)
      if (now_->is_selected(one, rule->whom, {now_, holder}) && rule->applies.holds({now_, holder, one}))
        add_made({now_, holder, one}, rule->made.front(), rule->amount, rule->per, {0}, way.made);
  }

  void add(slot one) {
    const card_kind& kind = now_->kind_at(one);
    if (granted_.empty() && (kind.own.empty() || (now_->mine.at[one].is_tapped && kind.taps_for_all_mana)))
      return;
    const std::size_t first = supply.ways.size();
    is_plain_ = !kind.has_other_use;
    for (const standing_rule& rule : kind.own)
      if (rule.what == rule_step::change::makes) add_ways(rule, one, one);
    for (const auto& [rule, holder] : granted_)
      if (now_->is_selected(one, rule->whom, {now_, holder})) add_ways(*rule, holder, one);
    const std::span<mtg::mana_way> ways = std::span(supply.ways.data(), supply.ways.size()).subspan(first);
    if (ways.empty()) return;
    const auto is_single = [](const mtg::mana_way& way) { return way.is_steady; };
    // Tapping a part of a source is no loss, unless an effect can later give it more.
    if (!is_plain_ ||
        !(std::all_of(ways.begin(), ways.end(), is_single) || (ways.size() == 1 && kind.family == 1))) {
      const bool is_twin = !supply.sources.empty() && supply.sources.back().place + 1 == one &&
                           now_->mine.at[one] == now_->mine.at[one - 1U];
      return supply.add_source({first, ways.size(), kind.family, is_twin, one});
    }
    for (const mtg::mana_way& other : ways.subspan(1))
      ways.front().made.front().colours |= other.made.front().colours;
    for (const mana_run& run : ways.front().made) {
      supply.add_plain(run.colours, kind.family, run.amount);
      plain_parts_.emplace_back(one, run);
    }
    supply.ways.resize(first);
  }

  const position* now_;
  mtg::few<std::pair<slot, mana_run>, 12> plain_parts_;
  mtg::few<std::pair<const standing_rule*, slot>, 4> granted_, bonuses_; // each with its holder
  bool is_plain_ = true; // so far, of the permanent that is being added
};

/// For the spell with that face, if it is one.
inline bool can_pay(const position& now, const mana_in_reach& mana, const price& cost,
                    kind_id face = no_kind) {
  const int less = face == no_kind ? 0 : discount_for(now, face);
  return cost.mana.front().size() - less <= mana.supply.most &&
         mtg::payment_search(mana.supply, face == no_kind ? 0 : now.book().kinds[face].purposes)
             .can_pay(cost.mana, less);
}

} // namespace exodds::deck::detail::field
