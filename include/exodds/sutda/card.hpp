#pragma once

#include <exodds/sutda/detail/card_kinds.hpp>

#include <algorithm>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

namespace exodds::sutda {

enum class language { english, korean };

/// One of the twenty cards.
class card {
public:
  /// From 0 for 1G to 19 for 10T.
  constexpr explicit card(int index) : index_(index) {
    if (index < 0 || index >= 20)
      detail::fail(detail::stating("a card's index", index) + ", but must be from 0 to 19");
  }

  [[nodiscard]] constexpr int index() const { return index_; }
  [[nodiscard]] constexpr int month() const { return index_ / 2 + 1; }
  /// `G`, `Y` or `T`.
  [[nodiscard]] constexpr char kind() const { return detail::kinds[static_cast<std::size_t>(index_)]; }
  friend constexpr auto operator<=>(card, card) = default;

private:
  int index_;
};

inline std::string to_string(card one, language in = language::english) {
  if (in == language::english) return std::to_string(one.month()) + one.kind();
  return std::to_string(one.month()) + (one.kind() == 'G' ? "광" : one.kind() == 'Y' ? "열" : "띠");
}

/// Reads `8G`, `8g`, `8광` or `8光`.
constexpr card parse_card(std::string_view text) {
  std::string_view rest = detail::trim(text);
  int month = 0;
  for (; !rest.empty() && detail::is_digit(rest.front()) && month <= 10; rest.remove_prefix(1))
    month = month * 10 + (rest.front() - '0');
  if (month < 1 || month > 10)
    detail::fail(detail::quote(text) + " is not a card; write a month from 1 to 10, then G, Y or T");
  const card first(2 * month - 2);
  const card second(2 * month - 1);
  const char kind = detail::kind_spelled(rest);
  if (kind != first.kind() && kind != second.kind())
    detail::fail(detail::quote(text) + " is not a card; month " + std::to_string(month) + " has " +
                 to_string(first) + " and " + to_string(second));
  return kind == first.kind() ? first : second;
}

/// A set of cards. Adding a card that it already has is an error.
class cards {
public:
  class iterator {
  public:
    using iterator_category = std::input_iterator_tag;
    using value_type = card;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = card;

    constexpr explicit iterator(std::uint32_t rest = 0) : rest_(rest) {}
    constexpr card operator*() const { return card(std::countr_zero(rest_)); }
    constexpr iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr iterator operator++(int) { return iterator(std::exchange(rest_, rest_ & (rest_ - 1))); }
    constexpr bool operator==(const iterator&) const = default;

  private:
    std::uint32_t rest_;
  };
  using value_type = card;

  constexpr cards() = default;
  constexpr cards(std::initializer_list<card> held) {
    for (const card one : held) add(one);
  }
  template <std::input_iterator Iterator>
  constexpr cards(Iterator first, Iterator last) {
    for (; first != last; ++first) add(*first);
  }

  /// Bit i stands for `card(i)`.
  static constexpr cards from_bits(std::uint32_t bits) {
    if (bits >> 20U != 0)
      detail::fail("the set " + std::to_string(bits) + " has bits beyond the twenty cards");
    cards set;
    set.bits_ = bits;
    return set;
  }

  [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr bool contains(cards part) const { return (part.bits_ & ~bits_) == 0; }
  [[nodiscard]] constexpr iterator begin() const { return iterator(bits_); }
  [[nodiscard]] static constexpr iterator end() { return iterator(); }

  friend constexpr cards operator+(cards a, cards b) {
    if ((a.bits_ & b.bits_) != 0)
      detail::fail("the card " + to_string(*iterator(a.bits_ & b.bits_)) + " is given twice");
    return from_bits(a.bits_ | b.bits_);
  }
  friend constexpr cards operator-(cards a, cards b) { return from_bits(a.bits_ & ~b.bits_); }
  friend constexpr auto operator<=>(cards, cards) = default;

private:
  constexpr void add(card one) { *this = *this + from_bits(1U << static_cast<unsigned>(one.index())); }

  std::uint32_t bits_ = 0;
};

inline constexpr cards all_cards = cards::from_bits(0xFFFFF);

inline std::string to_string(cards held, language in = language::english) {
  std::string text;
  for (const card one : held) text += (text.empty() ? "" : " ") + to_string(one, in);
  return text;
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, card one) {
  return out << to_string(one);
}
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, cards held) {
  return out << to_string(held);
}

/// Reads cards separated by spaces or commas.
constexpr cards parse_cards(std::string_view text) {
  cards read;
  while (!text.empty()) {
    std::size_t end = 0;
    while (end < text.size() && !detail::is_space(text[end]) && text[end] != ',') ++end;
    if (end != 0) read = read + cards{parse_card(text.substr(0, end))};
    text.remove_prefix((std::min)(end + 1, text.size()));
  }
  return read;
}

inline namespace literals {
/// `"3G 8G"_cards`
constexpr cards operator""_cards(const char* text, std::size_t size) { return parse_cards({text, size}); }
} // namespace literals

} // namespace exodds::sutda
