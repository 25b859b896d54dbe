#pragma once

// The same parser, extended to steps. Each step keeps its place in the text, for errors that show only later.

#include <exodds/deck/choices.hpp>
#include <exodds/deck/detail/language/turn_step_parser.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

class step_parser : public turn_step_parser {
public:
  /// Whether `top` and `library` are the deck's top and the deck, as players say, or plain piles.
  struct players_words {
    bool top, library;
  };

  step_parser(std::string_view text, std::string source, players_words meant = {false, false})
      : turn_step_parser(text), source_(std::move(source)), meant_(meant) {}

  steps read_steps() {
    steps block;
    for (;;) {
      do tokens_.skip_line_ends();
      while (tokens_.accept(";"));
      if (at_end_of_block()) return block;
      require_range("the number of steps", static_cast<std::int64_t>(block.size()) + 1, 0, most_steps);
      ended_with_block_ = false;
      block.push_back(read_placed_step());
      if (!ended_with_block_ && !at_end_of_block() && !tokens_.at(";") &&
          tokens_.next_kind() != token_stream::kind::line_end)
        tokens_.fail_expecting("';' or a new line");
    }
  }

private:
  [[nodiscard]] bool at_end_of_block() const {
    return tokens_.next_kind() == token_stream::kind::end || tokens_.at("}");
  }

  steps read_block() {
    tokens_.skip_line_ends();
    tokens_.expect("{");
    steps inner = nested([&] { return read_steps(); });
    tokens_.expect("}");
    ended_with_block_ = true;
    return inner;
  }

  std::string read_zone() {
    return meant_.library && tokens_.accept_word("library") ? "deck" : tokens_.name("a zone");
  }

  std::string read_destination() {
    token_stream ahead = tokens_;
    const bool is_top = ahead.accept_word("top");
    if ((!is_top && !ahead.accept_word("bottom")) || !ahead.accept_word("of"))
      return meant_.top && tokens_.accept_word("top") ? top_of_deck : read_zone();
    tokens_ = ahead;
    if (!tokens_.accept_word("library")) tokens_.expect("deck");
    return is_top ? top_of_deck : "bottom";
  }

  route read_route() {
    tokens_.expect("from");
    route path{read_zone(), ""};
    tokens_.expect("to");
    path.to = read_destination();
    return path;
  }

  step read_move() {
    if (tokens_.accept("all")) {
      if (tokens_.at("from")) return move_all(read_route());
      std::string group = read_group();
      return move_all(std::move(group), read_route());
    }
    const int cards = tokens_.number();
    preference wanted;
    do {
      wanted.then_at_random = tokens_.accept("random");
      if (!wanted.then_at_random) wanted.groups.push_back(read_group());
    } while (!wanted.then_at_random && tokens_.accept(","));
    return move_preferred(cards, std::move(wanted), read_route());
  }

  step read_draw() {
    if (tokens_.accept_word("up")) {
      tokens_.expect("to");
      return draw_up_to(tokens_.number());
    }
    const int cards = tokens_.number();
    if (tokens_.accept("until")) return draw_until(cards, read_condition());
    if (!tokens_.accept("to")) return draw(cards);
    std::string zone = read_destination();
    if (!tokens_.accept_word("face")) return draw(cards, std::move(zone));
    tokens_.expect("down");
    return draw_face_down(cards, std::move(zone));
  }

  step read_look() {
    const bool is_from_bottom = tokens_.accept_word("bottom");
    const int cards = tokens_.number();
    if (!is_from_bottom && tokens_.accept("take")) return look(cards, read_group());
    if (!tokens_.accept_word("choose")) tokens_.fail_expecting("'take' or 'choose'");
    const int taken = tokens_.number();
    std::string group = read_group();
    if (is_from_bottom) return step(look_choose_step{cards, taken, std::move(group), "deck", true});
    if (!tokens_.accept_word("rest")) return look_and_choose(cards, taken, std::move(group));
    tokens_.expect("to");
    return look_and_choose(cards, taken, std::move(group), read_destination());
  }

  step read_choose() {
    const bool is_exact = tokens_.accept_word("exactly");
    const int cards = tokens_.number();
    const bool is_different = !is_exact && accept_different();
    std::string group = read_group();
    if (is_different) return step(choose_different_step{cards, std::move(group), read_route()});
    return is_exact ? choose_exactly(cards, std::move(group), read_route())
                    : choose(cards, std::move(group), read_route());
  }

  bool accept_on_any_line(std::string_view word) {
    tokens_.skip_line_ends();
    return tokens_.accept(word);
  }

  steps read_else() { return accept_on_any_line("else") ? read_block() : steps{}; }

  step read_if() {
    const condition test = read_condition();
    const steps body = read_block();
    return when(test, body, read_else());
  }

  step read_flip() {
    const token_stream at_chance = tokens_;
    const std::string_view written = tokens_.text_before_block();
    const rational chance =
        in_context([&] { return at_chance.place(); },
                   [&] {
                     rational value = written.empty() ? rational{1, 2} : parse_rational(written);
                     require_probability("the chance of a flip", value);
                     return value;
                   });
    const steps heads = read_block();
    return flip(heads, read_else(), chance);
  }

  step read_either() {
    std::vector<steps> blocks{read_block()};
    while (accept_on_any_line("or")) {
      require_range("the number of blocks", static_cast<std::int64_t>(blocks.size()) + 1, 0, most_steps);
      blocks.push_back(read_block());
    }
    if (blocks.size() == 1) tokens_.fail_expecting("'or'");
    return either(blocks);
  }

  step read_declaration(bool is_card) {
    std::string name = is_card ? read_group() : tokens_.name("a name for the action");
    if (fold(name).empty()) throw bad_input("a card or an action needs a name");
    declaration_step form{is_card, std::move(name), {"hand", "discard"}, "", nullptr, {}};
    form.moves_card = is_card || tokens_.at("from");
    if (tokens_.at("from"))
      form.path = read_route();
    else if (is_card && tokens_.accept("to"))
      form.path.to = read_destination();
    if (!is_card) form.when = read_timing();
    if (form.is_set_off() && tokens_.accept_word("of")) form.subject = read_group();
    form.is_optional = form.is_set_off() && tokens_.accept_word("optional");
    if (!form.is_set_off()) form.cost = read_cost();
    if (tokens_.accept_word("once")) form.once = tokens_.name("a tag");
    if (tokens_.accept("if")) form.test = read_condition().node();
    form.blocks[0] = nodes_of(read_block());
    return step(std::move(form));
  }

  step read_step() {
    if (tokens_.accept("shuffle")) return shuffle();
    if (tokens_.accept("move")) return read_move();
    if (tokens_.accept("draw")) return read_draw();
    if (tokens_.accept("look")) return read_look();
    if (tokens_.accept("if")) return read_if();
    if (tokens_.accept_word("flip")) return read_flip();
    if (tokens_.accept_word("choose")) return read_choose();
    if (tokens_.accept_word("either")) return read_either();
    if (tokens_.accept_word("card")) return read_declaration(true);
    if (tokens_.accept_word("action")) return read_declaration(false);
    if (tokens_.accept_word("play")) return play();
    if (const std::optional<step> in_play = read_turn_step([&] { return nodes_of(read_block()); }))
      return *in_play;
    if (!tokens_.accept("repeat"))
      tokens_.fail_expecting(
          "draw, move, look, shuffle, if, repeat, flip, choose, either, card, action or play");
    const int times = tokens_.number();
    return repeat(times, read_block());
  }

  step read_placed_step() {
    location place = tokens_.line_and_column();
    try {
      const step read = read_step();
      place.source = source_;
      return {read, place};
    } catch (bad_input& problem) {
      if (problem.where().column == 0) problem.locate(place); // well formed, but not a possible step
      throw;
    }
  }

  std::string source_;
  players_words meant_;
  bool ended_with_block_ = false; // such a step needs no separator after it
};

} // namespace exodds::deck::detail
