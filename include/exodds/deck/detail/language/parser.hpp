#pragma once

// A recursive-descent parser for the question and step language. It builds the same objects as C++ code does.

#include <exodds/deck/detail/language/tokens.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/step.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

class parser {
public:
  explicit parser(std::string_view text) : tokens_(text) { tokens_.skip_line_ends(); }

  question read_question() {
    question whole{tokens_.accept("count") ? decltype(whole.asked)(read_count()) : read_condition(),
                   std::nullopt};
    if (tokens_.accept("given")) whole.given = read_condition();
    return whole;
  }

  condition read_condition() {
    condition joined = read_term();
    const std::string_view joiner = tokens_.at("and") ? "and" : "or";
    while (tokens_.accept(joiner)) {
      tokens_.skip_line_ends();
      joined = joiner == "and" ? joined && read_term() : joined || read_term();
    }
    if (tokens_.at("and") || tokens_.at("or")) tokens_.fail("mixing 'and' with 'or' needs brackets");
    return joined;
  }

  steps read_steps() {
    steps block;
    for (;;) {
      do tokens_.skip_line_ends();
      while (tokens_.accept(";"));
      if (at_end_of_block()) return block;
      require_range("the number of steps", static_cast<std::int64_t>(block.size()) + 1, 0, most_steps);
      ended_with_block_ = false;
      block.push_back(read_step());
      if (!ended_with_block_ && !at_end_of_block() && !tokens_.at(";") &&
          tokens_.next_kind() != token_stream::kind::line_end)
        tokens_.fail_expecting("';' or a new line");
    }
  }

  template <class Result>
  Result at_end(Result result) {
    tokens_.skip_line_ends();
    if (tokens_.next_kind() == token_stream::kind::name)
      tokens_.fail_expecting("the end (quote a name that has spaces)");
    if (tokens_.next_kind() != token_stream::kind::end) tokens_.fail_expecting("the end");
    return result;
  }

private:
  template <class Read>
  auto nested(Read read) {
    if (++depth_ > deepest_nesting)
      throw located(tokens_.place(), too_large(concat("nesting passes the limit of ", deepest_nesting)));
    auto result = read();
    --depth_;
    return result;
  }

  [[nodiscard]] bool at_end_of_block() const {
    return tokens_.next_kind() == token_stream::kind::end || tokens_.at("}");
  }
  std::string read_group() { return tokens_.name("a card or group"); }

  count read_count() {
    count counted{read_group()};
    if (tokens_.accept("in")) counted.zone = tokens_.name("a zone");
    return counted;
  }

  condition read_term() {
    if (tokens_.accept("not")) return nested([&] { return !read_term(); });
    if (tokens_.accept("(")) {
      const condition inner = nested([&] { return read_condition(); });
      tokens_.expect(")");
      return inner;
    }
    if (!tokens_.accept("each")) return read_comparison(read_count());
    tokens_.expect("(");
    std::vector<std::string> groups{read_group()};
    while (tokens_.accept(",")) groups.push_back(read_group());
    tokens_.expect(")");
    return each(groups);
  }

  condition read_comparison(const count& counted) {
    if (tokens_.accept(">=")) return counted >= tokens_.number();
    if (tokens_.accept("<=")) return counted <= tokens_.number();
    if (tokens_.accept(">")) return counted > tokens_.number();
    if (tokens_.accept("<")) return counted < tokens_.number();
    if (tokens_.accept("!=")) return counted != tokens_.number();
    if (!tokens_.accept("=") && !tokens_.accept("==")) return counted >= 1;
    const int low = tokens_.number();
    if (!tokens_.accept("..")) return counted == low;
    const token_stream at_high = tokens_;
    const int high = tokens_.number();
    return in_context([&] { return at_high.place(); }, [&] { return between(counted, low, high); });
  }

  steps read_block() {
    tokens_.skip_line_ends();
    tokens_.expect("{");
    steps inner = nested([&] { return read_steps(); });
    tokens_.expect("}");
    ended_with_block_ = true;
    return inner;
  }

  route read_route() {
    tokens_.expect("from");
    route path{tokens_.name("a zone"), ""};
    tokens_.expect("to");
    path.to = tokens_.name("a zone");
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

  step read_step() {
    if (tokens_.accept("shuffle")) return shuffle();
    if (tokens_.accept("move")) return read_move();
    if (tokens_.accept("draw")) {
      const int cards = tokens_.number();
      if (tokens_.accept("until")) return draw_until(cards, read_condition());
      return draw(cards, tokens_.accept("to") ? tokens_.name("a zone") : "hand");
    }
    if (tokens_.accept("look")) {
      const int cards = tokens_.number();
      tokens_.expect("take");
      return look(cards, read_group());
    }
    if (tokens_.accept("repeat")) {
      const int times = tokens_.number();
      return repeat(times, read_block());
    }
    if (!tokens_.accept("if")) tokens_.fail_expecting("draw, move, look, shuffle, if or repeat");
    const condition test = read_condition();
    const steps body = read_block();
    tokens_.skip_line_ends();
    return when(test, body, tokens_.accept("else") ? read_block() : steps{});
  }

  token_stream tokens_;
  int depth_ = 0;
  bool ended_with_block_ = false; // such a step needs no separator after it
};

} // namespace exodds::deck::detail
