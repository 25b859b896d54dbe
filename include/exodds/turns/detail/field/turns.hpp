#pragma once

// Makes the plan of a list for whole turns of Magic or Yu-Gi-Oh, or refuses it.

#include <exodds/deck/detail/tree/rewritten.hpp>
#include <exodds/deck/missing_fact.hpp>
#include <exodds/deck/presets.hpp>
#include <exodds/turns/detail/field/card_report.hpp>
#include <exodds/turns/detail/field/engines.hpp>
#include <exodds/turns/detail/field/goal_check.hpp>
#include <exodds/turns/detail/opening.hpp>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::field {

class planner {
public:
  planner(const decklist& deck, const turn_setup& setup, const question& asked)
      : listed_(&deck), setup_(&setup), asked_(&asked),
        names_(deck, with_commanders_kin(setup.facts), setup.game, groups_in(setup, asked)),
        cards_(checked(names_, setup, asked)),
        found_(cards_, setup.own_effects, setup.game, names_.cards), plan_{deck} {
    for (const count& counted : counts_in(asked))
      if (!is_gauge(cards_.deck(), counted.group)) cards_.provide(counted.group, false);
    for (const auto& [turn, block] : setup.before) {
      found_.own.provide(nodes_of(block), false);
      if (turn <= setup.turn) plan_.before[turn] = nodes_of(block);
    }
    cards_.require_described([&](std::size_t card) {
      return found_.notes[card].is_own || found_.notes[card].has_effect || cards_.is(card, "land");
    });
    plan_.deck = cards_.deck();
    plan_.cards = names_.cards;
    plan_.of_no_card = found_.own.of_no_card;
    plan_.turns = setup.turn;
    plan_.opponents = setup.opponents;
    plan_.is_magic = setup.game == card_game::magic;
    plan_.draws_first = setup.second;
    plan_.identity = mtg::identity_of(setup.facts);
    plan_.first_stock = plan_.is_magic ? 0 : extra_deck_size();
  }

  played_turns play() && {
    steps all = opening();
    step_list outside = nodes_of(all);
    for (const auto& item : plan_.before) extend(outside, item.second);
    extend(outside, nodes_of(found_.own.afterwards));
    const concerns minded(plan_, listed_->counts(), outside, asked_->asked);
    require_known_mana(minded);
    const std::vector<std::string> warnings = check_own_costs();
    if (const auto* test = std::get_if<condition>(&asked_->asked))
      goal_check(cards_, plan_, found_.notes, minded).require_reachable(test->node());
    all.emplace_back(turns_step{engines_for(plan_), concat("play ", plan_.turns, " turns of ",
                                                           plan_.is_magic ? "Magic" : "Yu-Gi-Oh", ", going ",
                                                           plan_.draws_first ? "second" : "first")});
    append(all, found_.own.afterwards);
    played_turns made{scenario(deck_with_groups(), all), {}, warnings};
    add_report(minded, made);
    return made;
  }

private:
  static std::vector<std::string> groups_in(const turn_setup& setup, const question& asked) {
    std::vector<std::string> groups = groups_named(nodes_of(setup.own_effects));
    for (const count& counted : counts_in(asked)) groups.push_back(counted.group);
    return groups;
  }

  /// Gives the creatures that share a type with a commander the group `like-the-commander`.
  static std::vector<card_facts> with_commanders_kin(std::vector<card_facts> facts) {
    std::set<std::string> types;
    for (const card_facts& one : facts)
      for (const std::string& trait : one.traits)
        if (one.is_in(mtg::commander_group) && trait.ends_with("-type")) types.insert(trait);
    for (card_facts& one : facts)
      if (one.is_in("creature") &&
          std::any_of(types.begin(), types.end(), [&](const std::string& type) { return one.is_in(type); }))
        one.traits.emplace_back("like-the-commander");
    return facts;
  }

  /// Refuses, in a player's words, what the engines would only call unknown.
  static void check_words(const count& counted, const decklist& deck, const turn_setup& setup) {
    const std::string zone = fold(counted.zone);
    if (setup.own_effects.empty() && setup.before.empty() &&
        (zone == "graveyard" || zone == "gy" || zone == "field"))
      throw bad_input(
          concat("the zone ", quote(counted.zone), " is called ", zone == "field" ? "'board'" : "'discard'"));
    for (const card_facts& one : setup.facts)
      if (one.is_in(extra_deck_group) && card_key(one.name) == card_key(counted.group) &&
          !deck.has_name(counted.group))
        throw bad_input(quote(one.name) +
                        " is in the Extra Deck, which is not played; ask for its materials");
  }

  static known_cards checked(const roster& names, const turn_setup& setup, const question& asked) {
    known_cards cards(names.deck, names.facts, setup.game);
    for (const count& counted : counts_in(asked)) check_words(counted, cards.deck(), setup);
    if (setup.game != card_game::magic) return cards;
    cards.require("land");
    for (const count& counted : counts_in(asked))
      if (fold(counted.group) == mtg::commander_group && !cards.deck().has_name(counted.group))
        throw missing_commander("the question is about the commander, but the list names none");
    for (std::size_t card = 0; card < names.cards.size(); ++card) {
      const card_facts& facts = cards.facts(card);
      if (!names.cards[card].is_commander || !setup.own_effects.empty()) continue;
      if (!facts.is_complete) throw missing_cards({cards.name(card)});
      if (!facts.is_blank && !facts.is_in("creature") && !facts.is_in("legendary"))
        throw bad_input(quote(facts.name) +
                        " is neither legendary nor a creature, so it cannot be a commander");
    }
    return cards;
  }

  /// A list that shows none is taken to have a full one.
  [[nodiscard]] int extra_deck_size() const {
    constexpr int full = 15;
    int size = 0;
    for (const card_facts& one : setup_->facts)
      if (one.is_in(extra_deck_group)) size += one.numbers.contains("copies") ? one.numbers.at("copies") : 1;
    return size == 0 ? full : std::clamp(size, 0, full);
  }

  [[nodiscard]] steps opening() const {
    if (setup_->hand.empty()) return setup_->opening.value_or(plan_.is_magic ? magic() : yugioh());
    known_hand dealt(*listed_, *setup_, plan_.is_magic ? 7 : 5);
    dealt.placing.push_back(opening_hand(dealt.room));
    return dealt.placing;
  }

  /// The groups of a land that has no text must be sure, as far as some cost depends on them.
  void require_known_mana(const concerns& minded) const {
    if (!minded.pays || std::none_of(found_.notes.begin(), found_.notes.end(),
                                     [](const card_notes& one) { return one.makes_by_group; }))
      return;
    std::vector<std::string> groups{"enters-tapped", "makes-no-mana"};
    for (std::size_t i = 0; i < mtg::colour_names.size(); ++i)
      if ((minded.needed & mtg::colour_at(i)) != 0) groups.emplace(groups.begin(), mtg::colour_names[i]);
    for (const std::string& group : groups) {
      card_order unsure, sure = cards_.members(group);
      for (const doubt& one : cards_.deck().doubts(group))
        if (found_.notes[one.card].makes_by_group) unsure.push_back(one.card);
      if (!unsure.empty()) throw missing_fact(group, cards_.names(unsure), cards_.names(sure));
    }
  }

  /// A spell of no known cost would be free, unless its line says when it can be played. Returns the
  /// warnings.
  [[nodiscard]] std::vector<std::string> check_own_costs() const {
    std::vector<std::string> warnings;
    for (std::size_t card = 0; card < plan_.cards.size(); ++card) {
      const listed_card& one = plan_.cards[card];
      for_each_line<declaration_step>(
          found_.notes[card].is_own ? one.lines : step_list(),
          [&](const declaration_step& form, const step_node& node) {
            if (!is_cast(plan_, one, form) || form.cost || !one.cost.empty()) return;
            const std::string unknown = "no cost is known for " + quote(cards_.name(card));
            if (!form.test && form.once.empty())
              throw located(node.place,
                            bad_input(unknown +
                                      "; give its card data, give it as in costs \"{1}{G}\", or say when it "
                                      "can be played, as with 'if land in board >= 2'"));
            warnings.push_back(unknown + ", so only its declaration limits it");
          });
    }
    return warnings;
  }

  /// The list's own names, with every group that the question and the steps can name.
  [[nodiscard]] decklist deck_with_groups() const {
    decklist all = decklist(listed_->cards(), listed_->folding()).with_groups_of(plan_.deck);
    for (const count& counted : counts_in(*asked_))
      if (!all.has_name(counted.group)) all = std::move(all).with_members(counted.group, {});
    return all;
  }

  void add_report(const concerns& minded, played_turns& made) const {
    const card_report report(plan_, found_.notes, minded);
    card_order whole_cards = cards_.members("any");
    std::erase_if(whole_cards, [&](std::size_t card) {
      return plan_.cards[card].card != card || plan_.cards[card].is_token;
    });
    for (const std::size_t card : whole_cards) made.uses.push_back(report.use_of(card));
    // The cheapest are the likeliest to matter.
    const auto value_of = [&](std::size_t card) {
      return cards_.facts(card).numbers.contains("mv") ? cards_.facts(card).numbers.at("mv") : 0;
    };
    std::stable_sort(whole_cards.begin(), whole_cards.end(),
                     [&](std::size_t a, std::size_t b) { return value_of(a) < value_of(b); });
    for (const std::size_t card : whole_cards)
      if (std::string why = report.why_unplayed(card); !why.empty())
        made.unplayed.push_back({cards_.name(card), std::move(why)});
    for (const card_facts& one : plan_.turns == 0 ? std::vector<card_facts>() : setup_->facts)
      if (std::string why = one.is_in(extra_deck_group) ? card_report::why_unplayed(one) : ""; !why.empty())
        made.unplayed.push_back({one.name, std::move(why)});
  }

  const decklist* listed_;
  const turn_setup* setup_;
  const question* asked_;
  roster names_;
  known_cards cards_;
  line_finder found_;
  game_plan plan_;
};

} // namespace exodds::deck::detail::field
