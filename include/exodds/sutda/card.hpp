#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/sutda/detail/card_kinds.hpp>

#include <algorithm>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::sutda {

enum class language { english, korean };
EXODDS_PRINTS_ENUMERATORS(language, english, korean)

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
EXODDS_PRINTS_AS_STRING(card)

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

/// A set of cards. Adding a card that it already has is an error. It is read in ascending order, unless it
/// was made by `in_order`.
class cards {
public:
  class iterator {
  public:
    using iterator_category = std::input_iterator_tag;
    using value_type = card;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = card;

    constexpr explicit iterator(std::uint32_t rest = 0, std::uint32_t order = 0)
        : rest_(rest), order_(order) {}
    constexpr card operator*() const { return card(std::countr_zero(from_next())); }
    constexpr iterator& operator++() {
      const std::uint32_t from = from_next();
      if (order_ != 0) order_ /= left();
      rest_ ^= from & (0U - from);
      return *this;
    }
    constexpr iterator operator++(int) {
      const iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const iterator&) const = default;

  private:
    [[nodiscard]] constexpr std::uint32_t left() const {
      return static_cast<std::uint32_t>(std::popcount(rest_));
    }

    /// The rest, without those below the next.
    [[nodiscard]] constexpr std::uint32_t from_next() const {
      std::uint32_t from = rest_;
      for (std::uint32_t skipped = order_ == 0 ? 0 : order_ % left(); skipped > 0; --skipped)
        from &= from - 1;
      return from;
    }

    std::uint32_t rest_, order_;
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
    set.word_ = bits;
    return set;
  }

  /// The same set as from the constructor, but read in the order given. It takes up to six cards.
  static constexpr cards in_order(std::span<const card> dealt) {
    detail::require_range("the number of cards kept in order", static_cast<std::int64_t>(dealt.size()), 0, 6);
    cards set(dealt.begin(), dealt.end());
    std::uint32_t order = 0;
    for (std::size_t i = dealt.size(); i-- > 0;) {
      const auto lower = std::count_if(dealt.begin() + static_cast<std::ptrdiff_t>(i), dealt.end(),
                                       [&](card later) { return later < dealt[i]; });
      order = order * static_cast<std::uint32_t>(dealt.size() - i) + static_cast<std::uint32_t>(lower);
    }
    set.word_ |= order << 20U;
    return set;
  }

  [[nodiscard]] constexpr std::uint32_t bits() const { return word_ & 0xFFFFFU; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits()); }
  [[nodiscard]] constexpr bool contains(cards part) const { return (part.bits() & ~bits()) == 0; }
  [[nodiscard]] constexpr iterator begin() const { return iterator(bits(), word_ >> 20U); }
  [[nodiscard]] static constexpr iterator end() { return iterator(); }

  friend constexpr cards operator+(cards a, cards b) {
    if ((a.bits() & b.bits()) != 0)
      detail::fail("the card " + to_string(*iterator(a.bits() & b.bits())) + " is given twice");
    return from_bits(a.bits() | b.bits());
  }
  friend constexpr cards operator-(cards a, cards b) { return from_bits(a.bits() & ~b.bits()); }
  friend constexpr bool operator==(cards a, cards b) { return a.bits() == b.bits(); }
  friend constexpr auto operator<=>(cards a, cards b) { return a.bits() <=> b.bits(); }

private:
  constexpr void add(card one) { *this = *this + from_bits(1U << static_cast<unsigned>(one.index())); }

  std::uint32_t word_ = 0; // a bit for each card, and above those the Lehmer code of their order
};

inline constexpr cards all_cards = cards::from_bits(0xFFFFF);

/// The set as it is read when dealt in each order. An audit tries them all.
inline std::vector<cards> each_order(cards held) {
  std::vector<card> dealt(held.begin(), held.end());
  std::sort(dealt.begin(), dealt.end());
  std::vector<cards> orders;
  do orders.push_back(cards::in_order(dealt));
  while (std::next_permutation(dealt.begin(), dealt.end()));
  return orders;
}

inline std::string to_string(cards held, language in = language::english) {
  std::string text;
  for (const card one : held) text += (text.empty() ? "" : " ") + to_string(one, in);
  return text;
}
EXODDS_PRINTS_AS_STRING(cards)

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
