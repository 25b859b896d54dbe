#pragma once

// Compiles the opening, the turns and a question into a `rule_book`.

#include <exodds/deck/detail/tree/zone_use.hpp>
#include <exodds/deck/games.hpp>
#include <exodds/turns/detail/pokemon/turn_compiler.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

inline constexpr int most_attacks_asked = 8;

class book_compiler {
public:
  /// `played` holds the `turns_step`, with the opening before it.
  book_compiler(const decklist& cards, const game_plan& plan, const step_list& played, const goal& asked,
                const partition& kind_of, const work_meter& meter)
      : asked_(&asked), around_(played), minded_(cards, plan, joined(plan, around_.afterwards), asked),
        made_(cards, plan, minded_, assembler(cards, piles_of(plan), kind_of, meter),
              [this](const step_node& node) { return effects_.compile(node); }),
        effects_(made_) {
    require_range("the number of attacks in a question", std::ssize(minded_.attacks), 0, most_attacks_asked);
    require_range("the size of a deck for whole turns of Pokémon", cards.size(), 0, UINT8_MAX);
  }
  book_compiler(const book_compiler&) = delete;
  book_compiler& operator=(const book_compiler&) = delete;

  rule_book compile() && {
    const game_plan& plan = made_.plan;
    for (const card_order& alike : made_.classes) add_standing_rules(alike);
    add_attack_goals();
    made_.machine.compile(around_.opening);
    add_set_up();
    made_.book.options.emplace_back();
    made_.book.sieves.emplace_back(0, 0);
    for (int turn = 1; turn <= plan.turns; ++turn) {
      if (const auto found = plan.before.find(turn); found != plan.before.end())
        made_.machine.compile(found->second);
      const std::size_t main = turn_compiler(made_, effects_, turn, standing_reads_).compile();
      made_.out().at<play_op>(main).settles_score = settles_score(turn);
    }
    made_.machine.compile(around_.afterwards);
    return finish();
  }

private:
  static step_list joined(const game_plan& plan, step_list more) {
    for (const auto& item : plan.before) more.insert(more.end(), item.second.begin(), item.second.end());
    return more;
  }

  [[nodiscard]] zone_plan piles_of(const game_plan& plan) const {
    step_list all = joined(plan, around_.opening);
    all.insert(all.end(), around_.afterwards.begin(), around_.afterwards.end());
    for (const listed_card& card : plan.cards)
      all.insert(all.end(), card.declared.begin(), card.declared.end());
    all.insert(all.end(), plan.no_card.declared.begin(), plan.no_card.declared.end());
    zone_plan piles(all);
    bool draws_into_play = false;
    for_each_step(all, [&]<class Form>(const Form& form, const step_node& /*node*/) {
      if constexpr (std::same_as<Form, draw_step>)
        draws_into_play = draws_into_play || board_place::named(fold(form.path.to));
    });
    std::erase_if(piles.filled,
                  [](const std::string& zone) { return board_place::named(fold(zone)).has_value(); });
    piles.filled.insert(piles.filled.end(), {"in play", "discard", "stadium"});
    zone_use used;
    used.note(all);
    if (used.reads.contains("lost")) piles.filled.emplace_back("lost");
    if (draws_into_play) piles.filled.emplace_back("drawn");
    if (minded_.reads_played) piles.filled.emplace_back("played");
    if (minded_.reads_played) piles.of_marks.emplace_back("played");
    return piles;
  }

  board_test standing_test(const condition_ptr& source) {
    board_test test = made_.test_of(source);
    standing_reads_.insert(standing_reads_.end(), test.reads.begin(), test.reads.end());
    return test;
  }

  void add_standing_rules(const card_order& alike) {
    const listed_card& card = made_.plan.cards[alike.front()];
    const block_list kinds = made_.kinds_of(alike);
    if (card.printed.is == role::stadium) standing_reads_.push_back({made_.book.stadium_row, kinds});
    card.for_each<rule_step>([&](const rule_step& form, const step_node& node) {
      in_context(node.place, [&] { add_rule(kinds, form); });
    });
    const auto is_asked = [&](const attack_condition& one) {
      return made_.cards.is_in(alike.front(), one.counted.group);
    };
    // Cards that do nothing may share a kind, and so must have no attacks.
    if (!minded_.has_effect[alike.front()] &&
        std::none_of(minded_.attacks.begin(), minded_.attacks.end(), is_asked))
      return;
    card.for_each<attack_step>([&](const attack_step& form, const step_node& node) {
      in_context(node.place, [&] {
        const energy_cost cost(form.cost);
        const board_test allowed = standing_test(form.test);
        made_.book.kinds[kinds.front()].attacks.push_back(
            {form.name, cost, allowed, names_its_turns(made_.cards, form.test)});
      });
    });
  }

  void add_rule(const block_list& holders, const rule_step& form) {
    if (foregone(made_.cards, made_.plan).result(form.test) == false) return;
    const bool provides = form.what == rule_step::change::provides;
    standing_rule rule{
        holders, form.amount, provides ? types_in(form.word) : type_set{0}, kind_mask().set(), {}, {}, {}};
    if (form.names_a_group()) {
      rule.into = made_.mask_of(made_.cards.members(form.word));
      standing_reads_.push_back(made_.in_rows(made_.tally_of({form.word, "board"})));
    }
    if (form.what == rule_step::change::only_on) made_.book.kinds[holders.front()].holders = rule.into;
    rule.whom = made_.selector_of(form.whom, standing_reads_);
    if (form.per) {
      rule.per = made_.tally_of(*form.per);
      standing_reads_.push_back(made_.in_rows(*rule.per));
      made_.require_face_up(standing_reads_.back(), to_string(*form.per));
    }
    rule.applies = standing_test(form.test);
    made_.book.standing[static_cast<std::size_t>(form.what)].push_back(std::move(rule));
  }

  aim aim_at(const std::string& name, const card_order& goals, int wanted, bool must_be_active) {
    aim made{std::vector<int>(made_.book.kinds.size(), -1), {}, wanted, must_be_active, name};
    const auto reach = [&](const auto& self, const card_order& cards, int stages) -> void {
      for (const std::size_t card : cards) {
        int& known = made.stages_to_go[made_.out().kind_of()[card]];
        if (known >= 0 && known <= stages) continue;
        known = stages;
        self(self, made_.plan.cards[card].bases, stages + 1);
        self(self, made_.plan.cards[card].bases_past_a_stage, stages + 2);
      }
    };
    reach(reach, goals, 0);
    return made;
  }

  void add_attack_goals() {
    rule_book& book = made_.book;
    for (const attack_condition& asked : minded_.attacks) {
      const card_order attackers =
          made_.members(asked.counted.group, [](const listed_card& one) { return one.is_pokemon(); });
      attack_goal& wanted = book.attack_goals.emplace_back(
          attack_goal{std::vector<std::vector<std::size_t>>(book.kinds.size())});
      aim& aimed = book.aims.emplace_back(aim_at(asked.counted.group, attackers, 1, true));
      for (const std::size_t kind : made_.kinds_of(attackers)) {
        standing_reads_.push_back({book.board_row, {kind}});
        for (std::size_t i = 0; i < book.kinds[kind].attacks.size(); ++i) {
          const attack& one = book.kinds[kind].attacks[i];
          if (!asked.attack.empty() && as_word(one.name) != as_word(asked.attack)) continue;
          wanted.attacks[kind].push_back(i);
          aimed.costs.push_back(one.cost);
        }
      }
    }
  }

  void add_set_up() {
    const card_order starters = made_.members("any", [](const listed_card& one) { return one.may_start(); });
    // Benching now and on the first turn are the same, unless something comes between or asks which it was.
    const bool fills_bench = made_.plan.before.contains(1) ||
                             !made_.book.rules_of(rule_step::change::evolves_on_first_turn).empty();
    rule_op touched{.flows = {{hand_row, made_.book.board_row, made_.kinds_of(starters)}},
                    .is_decision = true};
    made_.read_classes(starters, touched.reads);
    made_.emit(op::set_up{made_.mask_of(starters), fills_bench}, std::move(touched));
  }

  /// Whether a player who stops in this turn keeps the score.
  [[nodiscard]] bool settles_score(int turn) const {
    const game_plan& plan = made_.plan;
    // A later turn may find the deck empty.
    if (turn < plan.turns) return false;
    if (minded_.asks_only_for_attacks) return true;
    bool has_tool_at_end = false, has_other_at_end = false;
    for (const listed_card& card : plan.cards)
      card.for_each<declaration_step>([&](const declaration_step& form, const step_node& /*node*/) {
        if (form.when == timing::turn_end)
          (card.printed.is == role::tool ? has_tool_at_end : has_other_at_end) = true;
      });
    if (minded_.poisons || has_other_at_end || !around_.afterwards.empty()) return false;
    return std::all_of(minded_.zones_asked.begin(), minded_.zones_asked.end(), [&](const std::string& zone) {
      if (zone == "board" || zone == "bench" || zone == "active" || zone == "beneath" || zone == "stadium")
        return true;
      return !has_tool_at_end && (zone == "attached" || zone == "discard" || zone == "hand");
    });
  }

  void add_milestones(const condition_ptr& asked) {
    std::vector<const count*> of_attacks;
    for_each_part<attack_condition>(asked,
                                    [&](const attack_condition& one) { of_attacks.push_back(&one.counted); });
    for_each_milestone(asked, true, [&](const count& counted, int wanted, bool is_needed) {
      if (std::find(of_attacks.begin(), of_attacks.end(), &counted) != of_attacks.end()) return;
      const std::optional<spot> where = spot_named(counted.zone);
      const bool is_of_pokemon = where && board_place{*where}.is_for_pokemon() &&
                                 measure_of(made_.cards, counted.group) == measure::cards;
      if (is_of_pokemon)
        made_.book.aims.push_back(
            aim_at(counted.group, made_.cards.members(counted.group), wanted, where == spot::active));
      else
        made_.book.other_milestones.push_back(
            {made_.tally_of(counted), wanted, is_needed, counted.group, counted.zone});
    });
  }

  rule_book finish() {
    rule_book& book = made_.book;
    table_test scored;
    if (const auto* test = std::get_if<condition>(asked_)) {
      book.question = made_.test_of(test->node(), true);
      scored.tallies = book.question.reads;
      add_milestones(test->node());
    } else {
      book.counted = made_.tally_of(std::get<count>(*asked_));
      scored.tallies = {made_.in_rows(book.counted)};
    }
    book.code = std::move(made_.machine).finish(*asked_, std::move(scored), [&](const count& counted) {
      return made_.in_rows(made_.tally_of(counted));
    });
    // A need that is judged before the attack, or that is no count of cards, sets no bound on what can still
    // be done.
    for (milestone& part : book.code.milestones)
      part.is_needed = part.is_needed && !part.counted.kinds.empty() &&
                       (minded_.attacks.empty() || minded_.asks_only_for_attacks);
    return std::move(book);
  }

  const goal* asked_;
  steps_around_turns around_;
  concerns minded_;
  book_builder made_;
  effect_compiler effects_;
  std::vector<tally> standing_reads_;
};

} // namespace exodds::deck::detail::ptcg
