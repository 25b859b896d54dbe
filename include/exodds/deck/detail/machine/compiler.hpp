#pragma once

// Turns steps and a question into a program: one `compile` for each form of step.

#include <exodds/deck/detail/machine/assembler.hpp>
#include <exodds/deck/question.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

inline constexpr std::size_t most_once_tags = 64;

/// A question with no `given`.
using goal = decltype(question::asked);

inline const goal& goal_of(const question& asked) {
  if (asked.given)
    throw bad_input(
        "'given' cannot be asked where the player has choices, since the play would change what is given");
  return asked.asked;
}

[[noreturn]] inline void refuse_hidden_test(const std::string& written) {
  throw bad_input(quote(written) +
                  " tests a hidden zone; where the player has choices, only the question may");
}

/// Calls `add(counted, wanted, is_needed)` for each count that helps to meet the condition.
template <class Add>
void for_each_milestone(const condition_ptr& node, bool is_needed, const Add& add) {
  const auto search = [&]<class Form>(const Form& form) {
    if constexpr (std::same_as<Form, range_condition>)
      if (form.low > 0 && form.low <= most_cards) add(form.counted, static_cast<int>(form.low), is_needed);
    if constexpr (std::same_as<Form, sum_condition>)
      for (std::size_t i = 0; i < form.counts.size(); ++i)
        if (form.factors[i] > 0 && form.low > 0 && form.low <= most_cards)
          add(form.counts[i], static_cast<int>((*form.low - 1) / form.factors[i] + 1), false);
    if constexpr (std::same_as<Form, attack_condition>) add(form.counted, 1, is_needed);
    if constexpr (std::same_as<Form, each_condition>)
      for (const count& role : form.counts) add(role, 1, is_needed);
    if constexpr (std::same_as<Form, and_condition> || std::same_as<Form, or_condition>)
      for (const condition_ptr& part : form.parts)
        for_each_milestone(part, is_needed && std::same_as<Form, and_condition>, add);
  };
  std::visit(search, node->form);
}

class compiler {
public:
  /// Compiles a step that a game's rules give their own meaning, and says whether it was one.
  using own_steps = std::function<bool(const step_node&)>;

  /// For a game of steps alone.
  compiler(const decklist& cards, const step_list& played, partition kind_of, const work_meter& meter)
      : out_(cards, zone_plan(played), std::move(kind_of), meter), has_choice_(has_choice(played)) {
    if (has_choice_) refuse_a_pile_that_looks_like_the_top();
    compile(played);
  }

  /// For a game's rules, which lay out the program themselves.
  compiler(assembler out, own_steps rules)
      : out_(std::move(out)), has_choice_(true), rules_(std::move(rules)) {
    refuse_a_pile_that_looks_like_the_top();
  }

  assembler& out() { return out_; }

  [[nodiscard]] table_test test_of(const condition& test) const { return out_.test_of(test.node()); }

  program finish(const goal& asked) && {
    const auto* counted = std::get_if<count>(&asked);
    const auto tally_of = [&](const count& one) { return out_.tally_of(out_.names().read(one)); };
    program built = std::move(*this).finish(asked,
                                            counted != nullptr ? table_test{.tallies = {tally_of(*counted)}}
                                                               : test_of(std::get<condition>(asked)),
                                            tally_of);
    find_settling_plays(built);
    return built;
  }

  program finish(const goal& asked, table_test scored,
                 const std::function<tally(const count&)>& tally_of) && {
    std::vector<milestone> milestones;
    if (const auto* test = std::get_if<condition>(&asked))
      for_each_milestone(test->node(), true, [&](const count& counted, int wanted, bool is_needed) {
        milestones.push_back({tally_of(counted), wanted, is_needed, counted.group, counted.zone});
      });
    program built = std::move(out_).finish(std::move(scored), tags_.size());
    built.milestones = std::move(milestones);
    built.is_counted = std::holds_alternative<count>(asked);
    if (built.is_counted) built.highest_score = built.cards->copies(std::get<count>(asked).group);
    return built;
  }

  void compile(const step_list& block) {
    for (const step_ptr& one : block) {
      current_ = one.get();
      if (!rules_ || !in_context(one->place, [&] { return rules_(*one); }))
        std::visit([&](const auto& form) { this->compile(form); }, one->form);
    }
  }

  /// Returns where each block starts. Each goes on at the end of the last.
  template <class Blocks>
  std::vector<std::size_t> compile_alternatives(const Blocks& blocks) {
    std::vector<std::size_t> starts, jumps;
    for (const step_list& block : blocks) {
      starts.push_back(out_.next_address());
      compile(block);
      if (starts.size() < blocks.size()) jumps.push_back(out_.emit(jump_op{}));
    }
    for (const std::size_t jump : jumps) out_.at<jump_op>(jump).target = out_.next_address();
    return starts;
  }

  std::uint64_t bit_of(const std::string& tag) {
    if (tag.empty()) return 0;
    const std::size_t bit = tags_.try_emplace(fold(tag), tags_.size()).first->second;
    require_range("the number of 'once' tags", static_cast<std::int64_t>(bit) + 1, 0, most_once_tags);
    return std::uint64_t{1} << bit;
  }

private:
  /// Runs `work`, and gives any refusal the place of the current step.
  template <class Work>
  auto here(Work work) const {
    return in_context(current_->place, work);
  }

  void refuse_a_pile_that_looks_like_the_top() const {
    for (std::size_t row = 0; row < out_.names().zones(); ++row)
      if (out_.names().zone_name(row) == "top of deck")
        throw bad_input(
            "\"top of deck\" in quotes is a plain pile; write it without them, or as top_of_deck in C++");
  }

  /// A test that the player makes.
  [[nodiscard]] table_test visible_test(const condition_ptr& source) const {
    return here([&] {
      table_test test = out_.test_of(source);
      for (const tally& read : test.tallies)
        if (has_choice_ && (read.zone == bottom_row || out_.hides(read.zone)))
          refuse_hidden_test(source->write());
      return test;
    });
  }

  [[nodiscard]] block_list kinds_of(const std::vector<std::string>& groups) const {
    return here([&] { return out_.kinds_of(groups); });
  }

  [[nodiscard]] std::size_t source_of(const route& path) const {
    return here([&] { return out_.row_of(path.from); });
  }

  [[nodiscard]] bool is_face_down_pile(std::size_t row) const { return row != deck_row && out_.hides(row); }

  void compile(const draw_step& form) {
    if (form.is_opening) out_.names().require_opening(form.cards);
    const std::size_t to = out_.row_of(form.path.to);
    const bool is_seen = !form.is_face_down && fold(form.path.to) != "prizes";
    const bool is_direct = !is_seen || !out_.hides(to);
    out_.emit(deal_op{deck_row, is_direct ? to : out_.seen_row(), form.cards});
    if (!is_direct) out_.put_seen_cards(to, top_order::random);
  }

  void compile(const draw_up_to_step& form) { out_.emit(deal_op{deck_row, hand_row, form.cards, true}); }

  void compile(const draw_until_step& form) {
    here([&] { out_.names().require_opening(form.cards); });
    compile(shuffle_step{});
    out_.emit(redraw_op{form.cards, visible_test(form.test), form.test->write(), current_->place});
  }

  void compile(const shuffle_step& /*form*/) { out_.put_seen_cards(deck_row, top_order::random); }

  /// A move that names no card takes from a face-down pile without looking through it.
  void emit_blind_move(const route& path, int cards) {
    out_.emit(deal_op{source_of(path), out_.row_of(path.to), cards});
  }

  void compile(const move_step& form) {
    if (is_face_down_pile(source_of(form.path)) && form.wanted.groups.empty())
      return emit_blind_move(form.path, form.cards);
    const block_list order = kinds_of(form.wanted.groups);
    const auto move = [&](std::size_t from, std::size_t to) {
      out_.emit(take_op{from, to, form.cards, order});
      if (form.wanted.then_at_random) out_.emit(deal_op{from, to, form.cards, true});
    };
    out_.emit_move(form.path, top_order::random, move, form.wanted.then_at_random);
  }

  void compile(const move_all_step& form) {
    if (is_face_down_pile(source_of(form.path)) && !form.group) return emit_blind_move(form.path, most_cards);
    const block_list kinds = form.group ? kinds_of({*form.group}) : out_.every_kind();
    out_.emit_move(form.path, top_order::random, [&](std::size_t from, std::size_t to) {
      out_.emit(take_op{from, to, most_cards, kinds});
    });
  }

  void compile(const move_chosen_step& form) {
    std::vector<block_list> orders;
    for (const std::string& group : form.among.groups) orders.push_back(kinds_of({group}));
    out_.emit_move(form.path, top_order::random, [&](std::size_t from, std::size_t to) {
      out_.emit(policy_op{from, to, orders, form.policy});
    });
  }

  void compile(const look_step& form) {
    const block_list order = kinds_of({form.group});
    out_.emit(deal_op{deck_row, out_.seen_row(), form.cards, false, order, 1});
    out_.emit(take_op{out_.seen_row(), hand_row, 1, order});
    out_.put_seen_cards(deck_row, top_order::random);
  }

  void compile(const look_choose_step& form) {
    const block_list kinds = kinds_of({form.group});
    const std::size_t rest = out_.row_of(form.rest);
    deal_op look{deck_row, out_.seen_row(), form.cards};
    if (rest == deck_row)
      look = {deck_row, out_.seen_row(), form.cards, false, kinds, form.taken, form.is_from_bottom};
    out_.emit(std::move(look));
    out_.emit(choose_op{out_.seen_row(), hand_row, form.taken, kinds, false, "take ", ""});
    out_.put_seen_cards(rest, top_order::chosen);
  }

  void compile(const choose_step& form) {
    if (is_face_down_pile(source_of(form.path)))
      throw located(current_->place,
                    bad_input(concat("the player cannot choose from ", quote(form.path.from),
                                     ", which is a hidden zone; 'move N random' takes from it blind")));
    const block_list kinds = kinds_of({form.group});
    const std::string whither =
        form.path.to == top_of_deck ? " for the top" : write_destination(form.path.to);
    out_.emit_move(form.path, top_order::chosen, [&](std::size_t from, std::size_t to) {
      out_.emit(choose_op{from, to, form.cards, kinds, form.is_exact, "choose ", whither});
    });
  }

  void compile(const if_step& form) {
    const std::size_t address = out_.emit(branch_op{visible_test(form.test)});
    const std::size_t otherwise = compile_alternatives(form.blocks)[1];
    out_.at<branch_op>(address).otherwise = otherwise;
  }

  void compile(const flip_step& form) {
    const integer threshold = (form.heads.numerator() << 63U) / form.heads.denominator();
    const std::size_t address = out_.emit(flip_op{form.heads, narrow<std::uint64_t>(threshold)});
    const std::size_t tails = compile_alternatives(form.blocks)[1];
    out_.at<flip_op>(address).tails_target = tails;
  }

  void compile(const either_step& form) {
    const std::size_t address = out_.emit(either_op{});
    either_op op{compile_alternatives(form.blocks), form.labels};
    for (std::size_t i = op.labels.size(); i < form.blocks.size(); ++i)
      op.labels.push_back(form.blocks[i].empty() ? "do nothing" : write_steps(form.blocks[i]));
    out_.at<either_op>(address) = std::move(op);
  }

  void compile(const repeat_step& form) {
    for (int i = 0; i < form.times; ++i) compile(form.blocks[0]);
  }

  template <turn_form Form>
  void compile(const Form& form) {
    const char* const game = std::same_as<Form, field_step> ? "Magic or Yu-Gi-Oh" : "Pokémon";
    in_context(current_->place, [&] { refuse_without_turns(form.write(), game); });
  }

  void compile(const declaration_step& form) {
    if (form.when != timing::at_will || form.needs_field())
      in_context(current_->place, [&] { refuse_without_turns(form.write(), "a game"); });
    if (std::find(declared_.begin(), declared_.end(), current_) == declared_.end())
      declared_.push_back(current_);
  }

  play_option compile_option(const declaration_step& form) {
    const std::size_t to = out_.row_of(form.path.to);
    play_option option{};
    option.is_card = form.is_card;
    option.name = form.name;
    option.place = current_->place;
    option.tag = here([&] { return bit_of(form.once); });
    option.may_repeat = option.tag == 0;
    option.to = out_.hides(to) ? out_.seen_row() : to;
    if (form.test) option.test = visible_test(form.test);
    option.target = out_.next_address();
    if (out_.hides(to)) out_.put_seen_cards(to, top_order::random);
    compile(form.blocks[0]);
    option.deals = out_.deals_since(option.target);
    return option;
  }

  void compile(const play_step& /*form*/) {
    const std::size_t address = out_.emit(play_op{});
    play_op op;
    std::map<std::string, std::size_t> option_by_rule;
    for (const step_node* node : declared_) {
      current_ = node;
      const auto& form = std::get<declaration_step>(node->form);
      const block_list kinds = form.is_card ? kinds_of({form.name}) : block_list{};
      // Callables all print alike, so their text does not show that two rules are the same.
      const std::string rule = form.write_rule();
      const bool may_merge = form.is_card && rule.find("<callable>") == std::string::npos;
      const std::size_t index =
          may_merge ? option_by_rule.try_emplace(rule, op.options.size()).first->second : op.options.size();
      if (index == op.options.size()) {
        op.options.push_back(compile_option(form));
        out_.emit(jump_op{address});
      }
      block_list& all = op.options[index].kinds;
      for (const std::size_t kind : kinds)
        if (std::find(all.begin(), all.end(), kind) == all.end()) all.push_back(kind);
    }
    op.exit = out_.next_address();
    out_.at<play_op>(address) = std::move(op);
  }

  assembler out_;
  bool has_choice_;
  own_steps rules_ = nullptr;
  const step_node* current_ = nullptr;
  std::vector<const step_node*> declared_;
  std::map<std::string, std::size_t> tags_;
};

} // namespace exodds::deck::detail
