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
  if (game == card_game::pokemon && cards.has_name("starts-in-play") && cards.has_name("basic"))
    cards = std::move(cards).with_group(starting_group, {"basic", "starts-in-play"});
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
  for (const char* zone : {"board", "discard", "played", "stack", "ready", "no-more-draws"})
    if (zones.reads.contains(zone) && !zones.fills.contains(zone))
      all.insert(all.begin(), move(0, "any", {"hand", zone}));
  return all;
}

/// `usual` is the game's opening, which draws `hand_size` cards.
template <class Rules>
played_turns play_by(const decklist& deck, const turn_setup& setup, const question& asked, const steps& usual,
                     int hand_size) {
  turn_context context(deck, setup.facts, setup.game, setup.own_effects, setup.second);
  context.asked = counts_in(asked);
  for (const count& counted : context.asked) context.cards.provide(counted.group, false);
  const Rules rules(context);
  const auto is_stuck = [&](std::size_t card, const std::string& zone) {
    return !context.effects.has_rule(card) && !rules.puts_in_play(card) &&
           (zone == "played" || !context.effects.zones().fills.contains("discard"));
  };
  if (const auto* test = std::get_if<condition>(&asked.asked)) {
    for (const need& one : needs_in(test->node())) {
      if (one.attack != nullptr) refuse_without_turns(one.text);
      check_reachable(context.cards, rules, is_stuck, one, setup.turn, context.warnings);
    }
  }
  steps all = setup.opening.value_or(usual);
  if (!setup.hand.empty()) {
    const known_hand dealt(deck, setup, hand_size);
    all = dealt.placing;
    all.push_back(opening_hand(dealt.room));
  }
  append(all, rules.begin());
  for (int turn = 1; turn <= setup.turn; ++turn) {
    if (setup.before.contains(turn)) append(all, setup.before.at(turn));
    append(all, rules.turn(turn));
  }
  append(all, context.effects.afterwards());
  std::vector<card_use> uses;
  for (const std::size_t card : context.cards.members("any"))
    uses.push_back(use_of(context, card, rules.puts_in_play(card)));
  return {scenario(context.cards.deck(), with_empty_zones(all, context.asked)), uses, context.warnings};
}

} // namespace detail

EXODDS_INLINE played_turns play_turns(const decklist& cards, const turn_setup& setup, const question& asked) {
  detail::require_range("turn", setup.turn, 0, detail::most_turns);
  if (cards.size() == 0) throw bad_input("the deck has no cards");
  steps own = setup.own_effects;
  for (const auto& [turn, block] : setup.before) {
    detail::require_range("the turn that some steps come before", turn, 1, detail::most_turns);
    detail::append(own, block);
  }
  detail::slip_finder(cards, detail::nodes_of(own), detail::counts_in(asked), true).refuse_any();
  if (setup.game == card_game::pokemon) return detail::ptcg::planner(cards, setup, asked).play();
  if (setup.game == card_game::magic)
    return detail::play_by<detail::magic_turns>(cards, setup, asked, magic(), 7);
  return detail::play_by<detail::yugioh_turns>(cards, setup, asked, yugioh(), 5);
}

} // namespace exodds::deck
