#pragma once

// The question and step language, read into the same objects that C++ code builds.

#include <exodds/core/detail/line_reader.hpp>
#include <exodds/deck/detail/tokens.hpp>
#include <exodds/deck/step.hpp>

#include <istream>
#include <optional>
#include <variant>

namespace exodds::deck {

struct question {
  std::variant<condition, count> asked; ///< A chance, or the distribution of a count.
  std::optional<condition> given;
};

inline std::string to_string(const question& shown) {
  const count* counted = std::get_if<count>(&shown.asked);
  return (counted != nullptr ? "count " + to_string(*counted) : to_string(std::get<condition>(shown.asked))) +
         (shown.given ? " given " + to_string(*shown.given) : "");
}

namespace detail {

class parser {
public:
  explicit parser(std::string_view text) : tokens_(text) { tokens_.skip_line_ends(); }

  question read_question() {
    question made{tokens_.accept("count") ? decltype(made.asked)(read_count()) : read_condition(),
                  std::nullopt};
    if (tokens_.accept("given")) made.given = read_condition();
    return made;
  }

  condition read_condition() {
    condition made = read_term();
    const std::string_view joiner = tokens_.at("and") ? "and" : "or";
    while (tokens_.accept(joiner)) {
      tokens_.skip_line_ends();
      made = joiner == "and" ? made && read_term() : made || read_term();
    }
    if (tokens_.at("and") || tokens_.at("or")) tokens_.fail("mixing 'and' with 'or' needs brackets");
    return made;
  }

  steps read_steps() {
    steps made;
    for (;;) {
      do tokens_.skip_line_ends();
      while (tokens_.accept(";"));
      if (at_end_of_block()) return made;
      require_range("the number of steps", static_cast<std::int64_t>(made.size()) + 1, 0, most_steps);
      made.push_back(read_step());
      const bool after_block = made.back().node().form == step_node::kind::branch ||
                               made.back().node().form == step_node::kind::repeat;
      if (!after_block && !at_end_of_block() && !tokens_.at(";") &&
          tokens_.next_kind() != token_stream::kind::line_end)
        tokens_.fail_expecting("';' or a new line");
    }
  }

  template <class Made>
  Made at_end(Made made) {
    tokens_.skip_line_ends();
    if (tokens_.next_kind() == token_stream::kind::name)
      tokens_.fail_expecting("the end (quote a name that has spaces)");
    if (tokens_.next_kind() != token_stream::kind::end) tokens_.fail_expecting("the end");
    return made;
  }

private:
  template <class Read>
  auto nested(Read read) {
    if (++depth_ > deepest_nesting)
      throw too_large(concat(tokens_.place(), ": nesting passes the limit of ", deepest_nesting));
    auto made = read();
    --depth_;
    return made;
  }

  [[nodiscard]] bool at_end_of_block() const {
    return tokens_.next_kind() == token_stream::kind::end || tokens_.at("}");
  }
  std::string read_group() { return tokens_.name("a card or group"); }

  count read_count() {
    count made{read_group()};
    if (tokens_.accept("in")) made.zone = tokens_.name("a zone");
    return made;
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
    return inner;
  }

  route read_route() {
    tokens_.expect("from");
    route made{tokens_.name("a zone"), ""};
    tokens_.expect("to");
    made.to = tokens_.name("a zone");
    return made;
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
    steps body = read_block();
    tokens_.skip_line_ends();
    return when(test, std::move(body), tokens_.accept("else") ? read_block() : steps{});
  }

  token_stream tokens_;
  int depth_ = 0;
};

} // namespace detail

inline condition parse_condition(std::string_view text) {
  detail::parser reader(text);
  return reader.at_end(reader.read_condition());
}

inline question parse_question(std::string_view text) {
  detail::parser reader(text);
  return reader.at_end(reader.read_question());
}

inline steps parse_steps(std::string_view text) {
  detail::parser reader(text);
  return reader.at_end(reader.read_steps());
}

/// A step file, in any encoding that `read_list` takes.
inline steps read_steps(std::istream& in) {
  detail::line_reader lines(in);
  std::string text;
  while (const auto line = lines.next()) {
    text.append(*line) += '\n';
    if (text.size() > detail::token_stream::longest_text) break;
  }
  return parse_steps(text);
}

} // namespace exodds::deck
