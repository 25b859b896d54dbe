#pragma once

// A recursive-descent parser for questions. It builds the same objects as C++ code does.

#include <exodds/deck/detail/language/tokens.hpp>
#include <exodds/deck/question.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

class question_parser {
public:
  explicit question_parser(std::string_view text) : tokens_(text) { tokens_.skip_line_ends(); }

  question read_question() {
    question whole{tokens_.accept("count") ? decltype(whole.asked)(read_count()) : read_condition(),
                   std::nullopt};
    if (std::holds_alternative<count>(whole.asked) && at_arithmetic())
      tokens_.fail("'count' takes one card or group; compare a sum with a number, as in 'a + 2 * b >= 5'");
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

  template <class Result>
  Result at_end(Result result) {
    tokens_.skip_line_ends();
    if (tokens_.next_kind() == token_stream::kind::name)
      tokens_.fail_expecting("the end (quote a name that has spaces)");
    if (tokens_.next_kind() != token_stream::kind::end) tokens_.fail_expecting("the end");
    return result;
  }

protected:
  template <class Read>
  auto nested(Read read) {
    if (++depth_ > deepest_nesting)
      throw located(tokens_.place(), too_large(concat("nesting passes the limit of ", deepest_nesting)));
    auto result = read();
    --depth_;
    return result;
  }

  std::string read_group() { return tokens_.name("a card or group"); }

  bool accept_phrase(std::string_view phrase) {
    token_stream ahead = tokens_;
    for (const std::string_view word : split(phrase, " "))
      if (!ahead.accept_word(word)) return false;
    tokens_ = ahead;
    return true;
  }

  count read_count() {
    // With no name after it, the word is a card's name.
    if (token_stream ahead = tokens_;
        ahead.accept_word("cast") && ahead.next_kind() == token_stream::kind::name) {
      tokens_ = ahead;
      return {read_group(), "cast"};
    }
    count counted{read_group()};
    if (tokens_.accept("in")) counted.zone = tokens_.name("a zone");
    return counted;
  }

  token_stream tokens_;

private:
  /// An attack's name needs no quotes, unless it has a keyword.
  condition read_attack(std::string group) {
    tokens_.expect("attack");
    if (!tokens_.accept_word("with")) return can_attack(std::move(group));
    std::string attack = tokens_.name("an attack");
    while (tokens_.next_kind() == token_stream::kind::name) attack += ' ' + tokens_.name("an attack");
    return can_attack(std::move(group), std::move(attack));
  }

  condition read_term() {
    if (tokens_.accept("not")) return nested([&] { return !read_term(); });
    if (tokens_.accept("(")) {
      const condition inner = nested([&] { return read_condition(); });
      tokens_.expect(")");
      return inner;
    }
    if (accept_phrase("can pay")) {
      if (tokens_.at("{")) tokens_.fail(R"(a cost goes in quotes, as in: can pay "{2}{G}")");
      const bool is_number = tokens_.next_kind() == token_stream::kind::number;
      return can_pay(is_number ? concat('{', tokens_.number(), '}') : tokens_.name("a cost"));
    }
    if (at_sum()) return read_sum();
    if (!tokens_.accept("each")) {
      const count counted = read_count();
      if (counted.zone == "hand" && tokens_.accept_word("can")) return read_attack(counted.group);
      condition compared = read_comparison(counted, [&] { return read_bound(); }).value_or(counted >= 1);
      if (tokens_.at("in")) tokens_.fail("a zone goes just after its card, as in 'a in prizes >= 2'");
      return compared;
    }
    tokens_.expect("(");
    std::vector<std::string> groups{read_group()};
    while (tokens_.accept(",")) groups.push_back(read_group());
    tokens_.expect(")");
    return tokens_.accept("in") ? each(groups, tokens_.name("a zone")) : each(groups);
  }

  [[nodiscard]] bool at_arithmetic() const { return tokens_.at("+") || tokens_.at("-") || tokens_.at("*"); }

  bool at_sum() {
    const token_stream start = tokens_;
    if (tokens_.next_kind() == token_stream::kind::number)
      tokens_.number();
    else if (tokens_.next_kind() == token_stream::kind::name)
      read_count();
    const bool found = at_arithmetic();
    tokens_ = start;
    return found;
  }

  /// A zone after a later term could be meant for the earlier ones too.
  count read_count_in_sum(bool& has_term_without_zone) {
    token_stream ahead = tokens_;
    count counted = read_count();
    ahead.name("");
    if (counted.zone == "hand" && !ahead.at("in"))
      has_term_without_zone = true;
    else if (has_term_without_zone && ahead.at("in") && fold(counted.zone) != "hand")
      ahead.fail(concat("this zone may be meant for the whole sum or for one term; give each term its own, "
                        "as in 'a in hand + b in ",
                        spell(counted.zone), '\''));
    return counted;
  }

  count_sum read_multiple(int sign, bool& has_term_without_zone) {
    if (tokens_.next_kind() == token_stream::kind::number) {
      const int factor = tokens_.number();
      if (!tokens_.accept("*") || tokens_.at("("))
        tokens_.fail_expecting("'*' and a card or group, as in '2 * silver'");
      return sign * factor * read_count_in_sum(has_term_without_zone);
    }
    const token_stream start = tokens_;
    const count counted = read_count_in_sum(has_term_without_zone);
    if (!tokens_.accept("*")) return sign * counted;
    if (tokens_.next_kind() != token_stream::kind::number)
      start.fail("a factor is a whole number, as in '2 * silver'");
    return sign * tokens_.number() * counted;
  }

  int read_bound() {
    if (tokens_.next_kind() == token_stream::kind::name)
      tokens_.fail_expecting("a whole number (to compare two counts, write 'a - b > 0')");
    return tokens_.number();
  }

  condition read_sum() {
    bool has_term_without_zone = false;
    count_sum sum = read_multiple(tokens_.accept("-") ? -1 : 1, has_term_without_zone);
    for (bool is_added = false; (is_added = tokens_.accept("+")) || tokens_.accept("-");)
      sum = std::move(sum) + read_multiple(is_added ? 1 : -1, has_term_without_zone);
    const auto read_signed = [&] { return tokens_.accept("-") ? -tokens_.number() : read_bound(); };
    const std::optional<condition> compared = read_comparison(sum, read_signed);
    if (!compared) tokens_.fail_expecting("a comparison for the sum, such as '>= 5'");
    return *compared;
  }

  template <class Counted, class ReadNumber>
  std::optional<condition> read_comparison(const Counted& counted, const ReadNumber& number) {
    if (tokens_.accept(">=")) return counted >= number();
    if (tokens_.accept("<=")) return counted <= number();
    if (tokens_.accept(">")) return counted > number();
    if (tokens_.accept("<")) return counted < number();
    if (tokens_.accept("!=")) return counted != number();
    if (!tokens_.accept("=") && !tokens_.accept("==")) return std::nullopt;
    const int low = number();
    if (!tokens_.accept("..")) return counted == low;
    const token_stream at_high = tokens_;
    const int high = number();
    return in_context([&] { return at_high.place(); }, [&] { return between(counted, low, high); });
  }

  int depth_ = 0;
};

} // namespace exodds::deck::detail
