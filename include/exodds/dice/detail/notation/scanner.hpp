#pragma once

// The characters of an expression, without its spaces, labels and letter case.

#include <exodds/core/integer.hpp>
#include <exodds/dice/detail/relation.hpp>
#include <exodds/text/detail/folding.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::dice::detail::notation {

class scanner {
public:
  explicit scanner(std::string_view source) : source_(source) {
    bool is_after_gap = false;
    for (std::string_view rest = source; !rest.empty();) {
      const std::size_t offset = source.size() - rest.size();
      std::string plain;
      if (rest.starts_with("[[") || rest.starts_with("]]")) { // Roll20's inline roll
        plain = rest.front() == '[' ? "(" : ")";
        rest.remove_prefix(2);
      } else if (rest.front() == '[') {
        rest.remove_prefix(label_length(offset));
      } else {
        plain = in_ascii(pop_character(rest));
      }
      for (const char one : plain) {
        text_ += one;
        places_.push_back({offset, is_after_gap});
      }
      is_after_gap = plain.empty();
    }
    places_.push_back({source.size(), true});
  }

  /// A mark to come `back_to`, or to quote `since`.
  [[nodiscard]] std::size_t position() const { return position_; }
  void back_to(std::size_t mark) { position_ = mark; }
  [[nodiscard]] std::string since(std::size_t mark) const {
    return quote(text_.substr(mark, position_ - mark));
  }

  [[nodiscard]] std::size_t offset() const { return places_[position_].offset; }
  [[nodiscard]] bool is_after_gap() const { return places_[position_].is_after_gap; }
  [[nodiscard]] bool is_after(char mark) const { return position_ > 0 && text_[position_ - 1] == mark; }
  [[nodiscard]] bool at_end() const { return position_ == text_.size(); }
  [[nodiscard]] bool at(std::string_view word) const {
    return std::string_view(text_).substr(position_).starts_with(word);
  }
  [[nodiscard]] char next() const { return text_[position_]; }
  [[nodiscard]] bool at_digit() const { return is_digit(next()); }

  bool take(std::string_view word) {
    if (!at(word)) return false;
    position_ += word.size();
    return true;
  }

  void require(std::string_view word, std::string_view expected) {
    if (!take(word)) refuse_unexpected(expected);
  }

  /// A space ends a number, or `d6 2` would be a d62.
  std::string take_digits() {
    std::string digits;
    while (at_digit() && (digits.empty() || !is_after_gap())) digits += text_[position_++];
    return digits;
  }

  int take_whole(bool may_be_signed = false) {
    const int sign = may_be_signed && take("-") ? -1 : 1;
    if (!at_digit()) refuse_unexpected("a number");
    return narrow<int>(sign * parse_integer(take_digits()));
  }

  std::optional<relation> take_relation() {
    if (take("==")) return relation::equal;
    for (const auto& [sign, kind] : relation_signs)
      if (take(sign)) return kind;
    return std::nullopt;
  }

  /// The reader adds the place, which is wherever the scanner stands.
  [[noreturn]] void refuse_unexpected(std::string_view expected) const {
    throw bad_input(concat("expected ", expected, ", but found ", found_at(source_, offset())));
  }

  template <class Error = bad_input>
  [[noreturn]] void refuse_at(std::size_t mark, const std::string& message) {
    back_to(mark);
    throw Error(message);
  }

private:
  struct place {
    std::size_t offset;
    bool is_after_gap;
  };

  [[nodiscard]] std::size_t label_length(std::size_t offset) const {
    const std::size_t end = source_.find_first_of("[]", offset + 1);
    if (end == std::string_view::npos || source_[end] == '[')
      throw located(place_in(source_, offset), bad_input("expected a ']' to end this label"));
    return end + 1 - offset;
  }

  static std::string in_ascii(char32_t code) {
    if (is_blank(code)) return "";
    switch (code = fold_character(code)) {
    case 0xD7: return "*";
    case 0xF7: return "/";
    case 0x2013:
    case 0x2212: return "-";
    case 0x2264: return "<=";
    case 0x2265: return ">=";
    default: return {code < 0x80 ? static_cast<char>(code) : '?'};
    }
  }

  std::string_view source_;
  std::string text_;
  std::vector<place> places_; // of each character, and of the end
  std::size_t position_ = 0;
};

} // namespace exodds::dice::detail::notation
