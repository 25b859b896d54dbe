#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/detail/tree/slips.hpp>
#include <exodds/deck/turns.hpp>
#include <exodds/turns/detail/field/turns.hpp>
#include <exodds/turns/detail/pokemon/turns.hpp>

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
  return detail::field::planner(cards, setup, asked).play();
}

} // namespace exodds::deck
