#pragma once

// Makes the plan of a list for whole turns of Pokémon, or refuses it.

#include <exodds/deck/detail/tree/rewritten.hpp>
#include <exodds/deck/detail/tree/zone_use.hpp>
#include <exodds/deck/presets.hpp>
#include <exodds/deck/turn_setup.hpp>
#include <exodds/turns/detail/opening.hpp>
#include <exodds/turns/detail/pokemon/attack_check.hpp>
#include <exodds/turns/detail/pokemon/card_report.hpp>
#include <exodds/turns/detail/pokemon/engines.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

class planner {
public:
  planner(const decklist& deck, const turn_setup& setup, const question& asked)
      : setup_(&setup), asked_(&asked), cards_(checked(deck, setup)), found_(cards_, setup.own_effects) {
    for (const count& counted : counts_in(asked))
      if (measure_of(cards_.deck(), counted.group) == measure::cards) cards_.provide(counted.group, false);
    for (const auto& [turn, block] : setup.before) {
      found_.own.provide(nodes_of(block), false);
      if (turn <= setup.turn) plan_.before[turn] = nodes_of(block);
    }
    require_known_cards();
    plan_.turns = setup.turn;
    plan_.goes_second = setup.second;
    plan_.no_card.declared = found_.own.of_no_card;
    for (const std::size_t card : all_cards(deck)) plan_.cards.push_back(listed(card));
    require_lines();
    opening_ = opening();
    for_each_step(every_step(), [&]<class Form>(const Form& form, const step_node& /*node*/) {
      if constexpr (std::same_as<Form, rule_step>)
        plan_.may_attack_early = plan_.may_attack_early || form.what == rule_step::change::attacks_early;
      if constexpr (std::same_as<Form, deed_step>)
        plan_.knocks_itself_out =
            plan_.knocks_itself_out || (form.has_object() && form.what != deed_step::verb::switch_in);
    });
  }

  played_turns play() && {
    const entries ways(cards_, plan_, found_.of_card, every_step());
    const concerns minded(cards_.deck(), plan_, nodes_of(found_.own.afterwards), asked_->asked);
    const std::vector<unused_ability> unused = unsure_abilities(ways);
    const std::vector<std::string> warnings = check_goal(ways, minded);
    steps all = opening_;
    all.emplace_back(turns_step{engines_for(plan_), concat("play ", plan_.turns, " turns of Pokémon, going ",
                                                           plan_.goes_second ? "second" : "first")});
    append(all, found_.own.afterwards);
    played_turns made{scenario(cards_.deck(), all), {}, warnings, unused};
    const card_report report(cards_, plan_, found_.of_card, ways, minded);
    for (const std::size_t card : cards_.members("any")) {
      made.uses.push_back(report.use_of(card));
      if (std::string why = report.why_unplayed(card); !why.empty())
        made.unplayed.push_back({cards_.name(card), std::move(why)});
    }
    return made;
  }

private:
  static known_cards checked(const decklist& deck, const turn_setup& setup) {
    require_range("the number of names in a list of Pokémon", std::ssize(deck.cards()), 0, no_card);
    known_cards cards(deck, setup.facts, card_game::pokemon);
    cards.require("basic");
    for (const char* group : {"evolution", "pokemon", "trainer", "energy"}) cards.widen(group);
    return cards;
  }

  [[nodiscard]] bool asks_about(std::size_t card, std::string_view zone) const {
    const std::vector<count> all = counts_in(*asked_);
    return std::any_of(all.begin(), all.end(), [&](const count& one) {
      return fold(one.zone) == zone && cards_.is(card, one.group);
    });
  }

  void require_known_cards() const {
    cards_.require_described([&](std::size_t card) {
      return !found_.of_card[card].lines.empty() || cards_.is(card, "basic") ||
             cards_.is(card, "evolution") || cards_.is(card, "energy");
    });
  }

  /// Without its line a Pokémon never comes into play, which matters if it does something there.
  void require_lines() const {
    card_order unsure = cards_.members("pokemon");
    std::erase_if(unsure, [&](std::size_t card) {
      const card_facts& facts = cards_.facts(card);
      const auto is_alike = [&](const card_facts& other) { return other.evolves_from == facts.evolves_from; };
      const bool is_known = (facts.is_complete || !facts.evolves_from.empty()) &&
                            std::all_of(facts.other_printings.begin(), facts.other_printings.end(), is_alike);
      const bool matters = !found_.of_card[card].lines.empty() || asks_about(card, "board") ||
                           asks_about(card, "active") || asks_about(card, "bench");
      return is_known || !matters || cards_.is(card, "basic");
    });
    if (!unsure.empty()) throw missing_line(cards_.names(unsure));
  }

  /// The worst of what its printings say, if they all say.
  [[nodiscard]] std::optional<int> number_of(std::size_t card, const std::string& name,
                                             bool is_more_worse) const {
    const card_facts& facts = cards_.facts(card);
    if (!facts.numbers.contains(name)) return std::nullopt;
    int worst = facts.numbers.at(name);
    for (const card_facts& other : facts.other_printings) {
      if (!other.numbers.contains(name)) return std::nullopt;
      if ((other.numbers.at(name) > worst) == is_more_worse) worst = other.numbers.at(name);
    }
    return worst;
  }

  [[nodiscard]] listed_card listed(std::size_t card) const {
    const auto is = [&](const std::string& group) { return cards_.is(card, group); };
    const card_lines& lines = found_.of_card[card];
    listed_card made{.declared = lines.lines, .is_understood = lines.unread.empty()};
    card_kind& printed = made.printed;
    for (const auto& [group, its_role] : {std::pair("item", role::item),
                                          {"supporter", role::supporter},
                                          {"tool", role::tool},
                                          {"stadium", role::stadium},
                                          {"energy", role::energy},
                                          {"pokemon", role::evolution},
                                          {"basic", role::basic}})
      if (is(group)) printed.is = its_role;
    made.for_each<declaration_step>([&](const declaration_step& form, const step_node& /*node*/) {
      // Only what stays in play can have an action.
      if (!form.is_card && (printed.is == role::blank || printed.is == role::item)) printed.is = role::tool;
    });
    printed.hp = number_of(card, "hp", false).value_or(0);
    made.for_each<rule_step>([&](const rule_step& form, const step_node& /*node*/) {
      if (form.what != rule_step::change::plays_as_basic) return;
      printed.is = role::basic;
      printed.hp = form.amount;
    });
    printed.retreat = number_of(card, "retreat", true);
    printed.prizes = is("vmax") || is("tag-team") || (is("mega") && is("ex")) ? 3
                     : is("ex") || is("v") || is("gx")                        ? 2
                                                                              : 1;
    printed.is_barred = lines.is_barred;
    for (std::size_t type = 0; type < type_names.size(); ++type)
      if (is(concat(type_names[type], printed.is == role::energy ? "-energy" : "")))
        printed.types |= type_of(type_letters[type]);
    const std::vector<std::string>& line = cards_.facts(card).evolves_from;
    if (printed.is == role::evolution && !line.empty()) made.bases = cards_.printings_of(line[0]);
    if (printed.is == role::evolution && line.size() > 1)
      made.bases_past_a_stage = cards_.printings_of(line[1]);
    return made;
  }

  steps opening() {
    card_order starters = cards_.members("any");
    std::erase_if(starters, [&](std::size_t card) { return !plan_.cards[card].may_start(); });
    if (starters.empty()) throw impossible("the list has no Basic Pokémon, so the game can never start");
    card_order basics = cards_.members("basic");
    std::sort(basics.begin(), basics.end());
    const std::string group = starters == basics ? "basic" : cards_.define(starting_group, starters);
    if (setup_->hand.empty()) return setup_->opening.value_or(pokemon({.basic = group}));
    known_hand dealt(cards_.deck(), *setup_, 7);
    const bool has_starter = std::any_of(starters.begin(), starters.end(),
                                         [&](std::size_t card) { return dealt.copies[card] != 0; });
    if (!has_starter && dealt.room == 0)
      throw impossible("the hand has no Basic Pokémon, so it would never be kept");
    if (dealt.room != 0)
      dealt.placing.push_back(has_starter ? opening_hand(dealt.room) : draw_until(dealt.room, has(group)));
    dealt.placing.push_back(draw(all_prizes, "prizes"));
    return dealt.placing;
  }

  [[nodiscard]] step_list every_step() const {
    step_list all = nodes_of(opening_);
    const auto add = [&](const step_list& more) { all.insert(all.end(), more.begin(), more.end()); };
    for (const listed_card& card : plan_.cards) add(card.declared);
    for (const auto& item : plan_.before) add(item.second);
    add(found_.own.of_no_card);
    add(nodes_of(found_.own.afterwards));
    return all;
  }

  /// An Ability may stay in doubt only if it comes too late to change the answer.
  [[nodiscard]] std::vector<unused_ability> unsure_abilities(const entries& ways) const {
    std::vector<unused_ability> late, needed;
    for (const std::size_t card : cards_.members("any")) {
      for (const auto& [name, lines] : found_.of_card[card].unsure) {
        const auto* declared = std::get_if<declaration_step>(&lines.front()->form);
        if (declared != nullptr && foregone(cards_.deck(), plan_).result(declared->test) == false) continue;
        (is_too_late(card, declared, ways) ? late : needed).push_back({cards_.name(card), name});
      }
    }
    if (!needed.empty()) throw missing_abilities(needed);
    return late;
  }

  [[nodiscard]] bool is_too_late(std::size_t card, const declaration_step* ability,
                                 const entries& ways) const {
    if (ways.earliest_turn(card).value_or(0) > plan_.turns) return true;
    if (!found_.own.afterwards.empty() || ability == nullptr) return false;
    // The goal is met once its Pokémon is in play.
    const auto* test = std::get_if<condition>(&asked_->asked);
    const auto* range = test == nullptr ? nullptr : std::get_if<range_condition>(&test->node()->form);
    if (range != nullptr && range->is_at_least_one() && asks_about(card, "board")) return true;
    zone_use touched;
    touched.note(ability->blocks[0]);
    touched.fills.erase("hand");
    touched.reads.erase("deck");
    const std::vector<count> all = counts_in(*asked_);
    const bool is_unseen = touched.fills.empty() && touched.reads.empty() &&
                           std::all_of(all.begin(), all.end(),
                                       [](const count& one) { return spot_named(one.zone).has_value(); });
    return is_unseen && fold(ability->once) == "attack" && plan_.turns == 1; // it ends the only turn
  }

  /// Returns the warnings.
  [[nodiscard]] std::vector<std::string> check_goal(const entries& ways, const concerns& minded) const {
    std::vector<std::string> warnings;
    const auto* test = std::get_if<condition>(&asked_->asked);
    const attack_check attacks(cards_, plan_, found_.of_card);
    for (const attack_condition& one : minded.attacks) attacks.require_known(one);
    if (test == nullptr) return warnings;
    zone_use zones;
    zones.note(every_step());
    const auto is_stuck = [&](std::size_t card, const std::string& zone) {
      const listed_card& one = plan_.cards[card];
      return one.declared.empty() &&
             (one.printed.is == role::blank || one.printed.is == role::item ||
              one.printed.is == role::supporter) &&
             (zone == "played" || !zones.fills.contains("discard"));
    };
    for (const need& one : needs_in(test->node())) {
      if (one.cost != nullptr) refuse_without_turns(one.text, "Magic");
      if (is_gauge(cards_.deck(), one.counted.group)) continue;
      const card_order members = cards_.members(one.counted.group);
      const auto is_barred = [&](std::size_t card) { return plan_.cards[card].printed.is_barred; };
      if (spot_named(one.counted.zone) && !members.empty() &&
          std::all_of(members.begin(), members.end(), is_barred))
        ways.refuse_barred(members.front());
      if (const int copies = cards_.deck().copies(one.counted.group); copies < one.least)
        refuse_too_few(one, copies);
      const std::string zone = fold(one.counted.zone);
      if ((zone == "played" || zone == "discard") &&
          std::all_of(members.begin(), members.end(), [&](std::size_t card) { return is_stuck(card, zone); }))
        refuse_stuck(one);
      if (zone == "board" || zone == "active" || zone == "bench") ways.check_in_play(one, members, warnings);
      if (one.attack == nullptr) continue;
      if (const std::optional<std::string> why = attacks.why_never(*one.attack)) throw never_holds(one, *why);
      if (!attacks.is_allowed_on_last_turn(*one.attack))
        warnings.push_back(
            concat("by the rules, ", quote(one.text), " cannot hold on turn ", plan_.turns,
                   plan_.turns == 1 && !plan_.goes_second ? " of the player who goes first" : ""));
    }
    return warnings;
  }

  const turn_setup* setup_;
  const question* asked_;
  known_cards cards_;
  line_finder found_;
  game_plan plan_;
  steps opening_;
};

} // namespace exodds::deck::detail::ptcg
