#pragma once

// The same parser, extended to the steps that speak of things in play.

#include <exodds/deck/detail/language/question_parser.hpp>
#include <exodds/deck/step.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace exodds::deck::detail {

class turn_step_parser : public question_parser {
protected:
  using question_parser::question_parser;
  using block_reader = std::function<step_list()>;

  /// Nothing, if the next step is of another kind.
  std::optional<step> read_turn_step(const block_reader& read_block) {
    if (const auto how = accept_one_of(place_step::verbs)) return step(read_placing(*how));
    if (const auto what = accept_one_of(deed_step::verbs)) return step(read_deed(*what));
    if (const auto what = accept_one_of(field_step::verbs)) return step(read_field_step(*what));
    if (tokens_.accept_word("rule")) return step(read_rule());
    if (tokens_.accept_word("attack")) return step(read_attack(read_block));
    // The parts of a braced list are read in order.
    if (tokens_.accept_word("pick"))
      return step(pick_step{tokens_.number(), read_whom(), read_test(), {read_block()}});
    if (!tokens_.accept_word("for")) return std::nullopt;
    tokens_.expect("each");
    return step(times_step{read_count(), {read_block()}});
  }

  timing read_timing() { return static_cast<timing>(accept_one_of(timing_words).value_or(0)); }

  std::optional<std::string> read_cost() {
    return tokens_.accept_word("costs") ? std::optional(tokens_.name("a cost in quotes")) : std::nullopt;
  }

  /// Before `from`, the word is a card's name.
  bool accept_different() {
    token_stream ahead = tokens_;
    return ahead.accept_word("different") && !ahead.at("from") && tokens_.accept_word("different");
  }

private:
  template <std::size_t Size>
  std::optional<std::size_t> accept_one_of(const std::array<std::string_view, Size>& phrases) {
    for (std::size_t i = 0; i < Size; ++i)
      if (accept_phrase(phrases[i])) return i;
    return std::nullopt;
  }

  count read_whom() {
    for (const char* one : {"this", "that"})
      if (tokens_.accept_word(one)) return {"any", one};
    std::string group = read_group();
    tokens_.expect("in");
    return {std::move(group), tokens_.name("a zone")};
  }

  condition_ptr read_test() { return tokens_.accept("if") ? read_condition().node() : nullptr; }

  place_step read_placing(std::size_t verb) {
    const bool is_exact = tokens_.accept_word("exactly");
    const int cards = tokens_.number();
    const bool is_different = accept_different();
    std::string group = read_group();
    tokens_.expect("from");
    std::string from = tokens_.name("a zone");
    place_step form{static_cast<place_step::verb>(verb),
                    cards,
                    std::move(group),
                    std::move(from),
                    count{"any", "board"},
                    is_exact,
                    is_different};
    if (form.how == place_step::verb::bench) return form;
    tokens_.expect(place_step::links[verb]);
    form.whom = read_whom();
    form.is_at_once = accept_phrase("at once");
    form.skips_stage = accept_phrase("skipping a stage");
    return form;
  }

  deed_step read_deed(std::size_t verb) {
    deed_step form{static_cast<deed_step::verb>(verb)};
    if (form.what == deed_step::verb::damage) form.counters = tokens_.number();
    if (form.has_object()) form.whom = read_whom();
    return form;
  }

  int read_amount() {
    const int amount = tokens_.next_kind() == token_stream::kind::number ? tokens_.number() : 1;
    require_range("an amount", amount, 0, 1000);
    return amount;
  }

  field_step read_field_step(std::size_t verb) {
    field_step form{static_cast<field_step::verb>(verb), read_amount()};
    if (form.has_word()) form.word = tokens_.name("a name, or some mana in quotes");
    if (form.has_object()) form.whom = read_whom();
    if (form.what == field_step::verb::add && tokens_.accept_word("per")) form.per = read_count();
    return form;
  }

  attack_step read_attack(const block_reader& read_block) {
    std::string card = read_group(), name = tokens_.name("a name for the attack");
    tokens_.expect("costs");
    return {std::move(card),
            std::move(name),
            tokens_.name("a letter for each Energy"),
            read_test(),
            {read_block()}};
  }

  rule_step read_rule() {
    rule_step form{read_group(), static_cast<rule_step::change>(
                                     find_name("rule", tokens_.name("a rule"), rule_step::changes))};
    form.amount = read_amount();
    if (tokens_.accept_word("as")) form.word = tokens_.name("a name");
    if (tokens_.accept_word("for")) form.whom = read_whom();
    if (tokens_.accept_word("per")) form.per = read_count();
    if (tokens_.accept_word("only")) form.only = read_group();
    form.cost = read_cost();
    form.test = read_test();
    return form;
  }
};

} // namespace exodds::deck::detail
