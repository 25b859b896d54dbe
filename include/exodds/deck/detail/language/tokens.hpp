#pragma once

#include <exodds/core/integer.hpp>
#include <exodds/deck/detail/language/spelling.hpp>

#include <string>
#include <string_view>

namespace exodds::deck::detail {

/// Reads the question and step language a token at a time. Errors give the column.
class token_stream {
public:
  static constexpr std::size_t longest_text = 1U << 20U;
  enum class kind { end, line_end, symbol, keyword, number, name };

  explicit token_stream(std::string_view text) : text_(text) {
    if (text.size() > longest_text)
      throw too_large(concat("the text is longer than the limit of ", longest_text, " bytes"));
    advance();
  }

  [[nodiscard]] kind next_kind() const { return kind_; }
  [[nodiscard]] bool at(std::string_view word) const {
    return (kind_ == kind::symbol || kind_ == kind::keyword) && value_ == word;
  }

  bool accept(std::string_view word) {
    const bool found = at(word);
    if (found) advance();
    return found;
  }

  /// A word that means something only where no name can stand, and so is free to be a name elsewhere.
  bool accept_word(std::string_view word) {
    const bool found = kind_ == kind::name && !is_quoted_ && fold(value_) == word;
    if (found) advance();
    return found;
  }

  void expect(std::string_view word) {
    if (!accept(word) && !accept_word(word)) fail_expecting(quote(word));
  }

  /// The text from here to the next `{` or the end of the line.
  std::string_view text_before_block() {
    const std::size_t first = start_;
    std::size_t last = first;
    for (; kind_ != kind::end && kind_ != kind::line_end && !at("{"); advance()) last = end_;
    return text_.substr(first, last - first);
  }

  void skip_line_ends() {
    while (kind_ == kind::line_end) advance();
  }

  int number() {
    if (kind_ != kind::number) fail_expecting("a whole number");
    const int value = in_context([&] { return place(); }, [&] { return narrow<int>(parse_integer(value_)); });
    advance();
    return value;
  }

  std::string name(std::string_view what) {
    if (kind_ == kind::number || kind_ == kind::keyword)
      fail_expecting(concat(what, " (quote a name that is a number or a keyword)"));
    if (kind_ != kind::name) fail_expecting(what);
    std::string value = value_;
    advance();
    return value;
  }

  /// Of the next token.
  [[nodiscard]] const location& line_and_column() const { return place_; }

  /// The same for a syntax error, in which a text of one line has only a column.
  [[nodiscard]] location place() const {
    return {.line = text_.find('\n') == std::string_view::npos ? 0U : place_.line, .column = place_.column};
  }

  [[noreturn]] void fail(const std::string& why) const { throw located(place(), bad_input(why)); }

  [[noreturn]] void fail_expecting(std::string_view wanted) const {
    const std::string found = kind_ == kind::end        ? "the end"
                              : kind_ == kind::line_end ? "the end of the line"
                                                        : quote(value_);
    fail(concat("expected ", wanted, ", but found ", found));
  }

private:
  [[nodiscard]] std::string_view rest() const { return text_.substr(end_); }

  void skip_blanks() {
    while (!rest().empty() && rest().front() != '\n') {
      if (rest().front() == '#')
        end_ = (std::min)(text_.find('\n', end_), text_.size());
      else if (is_space(rest().front()))
        ++end_;
      else if (rest().starts_with("\xC2\xA0"))
        end_ += 2;
      else
        return;
    }
  }

  void take(kind found, std::size_t length) {
    kind_ = found;
    value_ = rest().substr(0, length);
    end_ += length;
  }

  /// Word processors and phones turn straight quotes into curly ones.
  void take_quoted(std::string_view opening, std::string_view closing) {
    kind_ = kind::name;
    is_quoted_ = true;
    value_.clear();
    for (end_ += opening.size(); !rest().starts_with(closing); ++end_) {
      if (rest().starts_with('\\')) ++end_;
      if (rest().empty() || rest().front() == '\n') fail("this quotation mark is not closed");
      value_ += rest().front();
    }
    end_ += closing.size();
  }

  void advance() {
    skip_blanks();
    for (const char c : text_.substr(start_, end_ - start_)) {
      place_.line += c == '\n' ? 1 : 0;
      place_.column = c == '\n' ? 1 : place_.column + (is_continuation(c) ? 0 : 1);
    }
    start_ = end_;
    is_quoted_ = false;
    if (rest().empty()) return take(kind::end, 0);
    if (rest().front() == '\n') return take(kind::line_end, 1);
    if (rest().starts_with('"')) return take_quoted("\"", "\"");
    if (rest().starts_with("“")) return take_quoted("“", "”");
    if (const std::size_t length = word_length(rest()); length != 0) {
      const std::string_view word = rest().substr(0, length);
      take(all_digits(word) ? kind::number : is_keyword(word) ? kind::keyword : kind::name, length);
      if (kind_ == kind::keyword) value_ = fold(value_);
      return;
    }
    const std::string_view two = rest().substr(0, 2);
    take(kind::symbol, two == ">=" || two == "<=" || two == "==" || two == "!=" || two == ".." ? 2 : 1);
  }

  std::string_view text_;
  std::size_t start_ = 0, end_ = 0;
  location place_{.line = 1, .column = 1};
  kind kind_ = kind::end;
  bool is_quoted_ = false;
  std::string value_;
};

} // namespace exodds::deck::detail
