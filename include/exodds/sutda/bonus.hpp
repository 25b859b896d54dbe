#pragma once

// The ttaeng bonus (땡값). A seat that wins a showdown outright takes a bonus for its plain hand from each
// other seat, on top of the pot.

#include <exodds/core/detail/fail.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/small_rational.hpp>
#include <exodds/sutda/hand.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace exodds::sutda {

/// Each hand's bonus, in antes. A negative one is refused with `bad_input`.
class bonus_table {
public:
  // Not `= default`: when it optimises, g++ 15.3 leaves the array's tail as 0/0 once `each_ttaeng` is folded.
  constexpr bonus_table() { amounts_.fill(0); }

  /// The same for 1-ttaeng to 10-ttaeng, and none for the gwang hands.
  static constexpr bonus_table each_ttaeng(small_rational amount) {
    require_not_negative("ttaeng", amount);
    bonus_table table;
    for (int month = 1; month <= 10; ++month) table = table.with(detail::ttaeng_of(month), amount);
    return table;
  }

  [[nodiscard]] constexpr bonus_table with(hand held, small_rational amount) const {
    if (amount < 0) require_not_negative(to_string(held), amount);
    bonus_table changed = *this;
    changed.amounts_.at(static_cast<std::size_t>(held)) = amount;
    return changed;
  }

  constexpr small_rational operator[](hand held) const { return amounts_.at(static_cast<std::size_t>(held)); }

  [[nodiscard]] constexpr bool empty() const { return *this == bonus_table(); }

  friend constexpr bool operator==(const bonus_table&, const bonus_table&) = default;

private:
  static constexpr void require_not_negative(std::string_view name, small_rational amount) {
    if (amount < 0)
      detail::fail("the bonus for " + std::string(name) + " is " + to_string(amount) +
                   ", but cannot be negative");
  }

  std::array<small_rational, all_hands.size()> amounts_{};
};

/// `ttaeng=1,10-ttaeng=2,gwang-ttaeng=3`, or `none`.
inline std::string to_string(const bonus_table& table) {
  bonus_table written;
  std::string text;
  if (const small_rational usual = table[hand::ttaeng1]; usual != 0 && usual == table[hand::ttaeng2]) {
    written = bonus_table::each_ttaeng(usual);
    text = ",ttaeng=" + to_string(usual);
  }
  for (auto held = all_hands.rbegin(); held != all_hands.rend(); ++held)
    if (table[*held] != written[*held]) text += ',' + to_string(*held) + '=' + to_string(table[*held]);
  return text.empty() ? "none" : text.substr(1);
}
EXODDS_PRINTS_AS_STRING(bonus_table)

} // namespace exodds::sutda
