#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/tree/slips.hpp>
#include <exodds/deck/turns.hpp>
#include <exodds/turns/detail/magic/turns.hpp>
#include <exodds/turns/detail/pokemon/turns.hpp>
#include <exodds/turns/detail/reachable.hpp>
#include <exodds/turns/detail/yugioh/turns.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE decklist with_facts(decklist cards, const std::vector<card_facts>& facts, card_game game) {
  const bool has_facts =
      std::any_of(facts.begin(), facts.end(), [](const card_facts& one) { return !one.is_blank; });
  const detail::fact_judge stated(cards, facts, game);
  for (const std::string& group : std::vector(cards.groups())) {
    if (!stated.is_whole(group)) continue;
    const std::string key = cards.folding()(group);
    std::vector<std::size_t> members = cards.known_members(group);
    std::erase_if(members, [&](std::size_t card) { return stated.facts(card).is_blank; });
    for (const std::size_t card : detail::all_cards(cards))
      if ((has_facts || stated.facts(card).is_blank) && stated.by_facts(card, key) == true)
        members.push_back(card);
    detail::define_group(cards, group, members);
  }
  const detail::fact_judge judge(cards, facts, game);
  for (const std::string& group : judge.groups()) {
    if (judge.is_whole(group)) continue;
    auto [members, doubts] = judge.sort(group);
    if (!members.empty() || !doubts.empty() || cards.has_name(group))
      detail::define_group(cards, group, members, std::move(doubts));
  }
  return cards;
}

EXODDS_INLINE std::vector<std::string> unknown_cards(const decklist& cards,
                                                     const std::vector<card_facts>& facts, card_game game) {
  std::vector<std::string> unknown;
  for (const card_facts& one : detail::facts_by_card(cards, facts, game)) {
    const auto is = [&](const char* group) { return one.is_in(group); };
    const std::array telling{"basic", "stage1", "stage2", "item", "supporter", "tool", "stadium", "land"};
    if (!one.is_complete && one.cost.empty() && std::none_of(telling.begin(), telling.end(), is))
      unknown.push_back(one.name);
  }
  return unknown;
}

namespace detail {

inline constexpr int most_turns = 30;

inline card_use use_of(const turn_context& context, std::size_t card, bool is_by_rules) {
  const known_cards& cards = context.cards;
  card_use use{cards.name(card), is_by_rules ? card_use::kind::rules : card_use::kind::blank};
  if (!cards.facts(card).abilities.empty())
    use.note = concat("no effect for ", join(cards.facts(card).abilities, " or "), '.');
  for (const card_rule& rule : context.effects.rules()) {
    if (rule.card != card) continue;
    if (rule.is_ever_played()) use.played = rule.built_in ? card_use::kind::built_in : card_use::kind::own;
    use.note = rule.built_in ? rule.built_in->simplified : "";
  }
  return use;
}

/// A zone that nothing fills in these turns can still be asked about.
inline steps with_empty_zones(steps all, const std::vector<count>& asked) {
  zone_use zones;
  zones.note(nodes_of(all));
  for (const count& counted : asked) zones.note(counted);
  for (const char* zone : {"board", "discard", "attached", "stadium", "beneath", "played", "stack", "ready",
                           "ready active", "no-more-draws"})
    if (zones.reads.contains(zone) && !zones.fills.contains(zone))
      all.insert(all.begin(), move(0, "any", {"hand", zone}));
  return all;
}

template <class Rules>
played_turns play_by(const decklist& deck, const turn_setup& setup, const question& asked, steps all) {
  turn_context context(deck, setup.facts, setup.game, setup.own_effects, setup.second);
  context.asked = counts_in(asked);
  context.last_turn = setup.turn;
  const auto* test = std::get_if<condition>(&asked.asked);
  const auto* range = test == nullptr ? nullptr : std::get_if<range_condition>(&test->node()->form);
  context.asks_for_just_one = range != nullptr && range->is_at_least_one() && !asked.given;
  slip_finder(deck, nodes_of(setup.own_effects), context.asked, true).refuse_any();
  for (const count& counted : context.asked) context.cards.provide(counted.group, false);
  const Rules rules(context);
  for (const range_condition& need :
       test != nullptr ? needs_in(test->node()) : std::vector<range_condition>())
    check_reachable(context, rules, need, setup.turn);
  append(all, rules.begin());
  for (int turn = 1; turn <= setup.turn; ++turn) append(all, rules.turn(turn));
  append(all, context.effects.afterwards());
  std::vector<card_use> uses;
  for (const std::size_t card : context.cards.members("any"))
    uses.push_back(use_of(context, card, rules.puts_in_play(card)));
  std::vector<unused_ability> unused;
  for (const card_rule& rule : context.effects.unsure_rules())
    unused.push_back(context.effects.ability_of(rule));
  return {scenario(context.cards.deck(), with_empty_zones(all, context.asked)), uses, context.warnings,
          unused};
}

} // namespace detail

EXODDS_INLINE played_turns play_turns(const decklist& cards, const turn_setup& setup, const question& asked) {
  detail::require_range("turn", setup.turn, 0, detail::most_turns);
  if (cards.size() == 0) throw bad_input("the deck has no cards");
  if (setup.game == card_game::pokemon)
    return detail::play_by<detail::pokemon_turns>(cards, setup, asked, setup.opening.value_or(pokemon()));
  if (setup.game == card_game::magic)
    return detail::play_by<detail::magic_turns>(cards, setup, asked, setup.opening.value_or(magic()));
  return detail::play_by<detail::yugioh_turns>(cards, setup, asked, setup.opening.value_or(yugioh()));
}

} // namespace exodds::deck
