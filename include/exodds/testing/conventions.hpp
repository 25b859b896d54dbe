#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace exodds::testing {

/// A number or an enumerator by which a game's code names a result.
class result_code {
public:
  template <class Code>
  requires std::integral<Code> || std::is_enum_v<Code>
  constexpr result_code(Code code) : value_(static_cast<std::int64_t>(code)) {}

  [[nodiscard]] constexpr std::int64_t value() const { return value_; }
  EXODDS_PRINTS_FIELDS(result_code, value())

private:
  std::int64_t value_;
};

/// How a game's own code takes its hands and gives its answers. None of it is guessed, since a guess would
/// pass a game that has everything backwards.
struct conventions {
  bool is_sorted = false;  ///< It only ever gets a hand in ascending order.
  bool lower_wins = false; ///< Of two ranks.
  /// What a judge returns when the first or the second hand wins. Later seats go on in the same steps.
  result_code first = 0, second = 1;
  result_code draw = -1, redeal = -2;
  rational stake = 1; ///< What a payout is for.
  EXODDS_PRINTS_FIELDS(conventions, is_sorted, lower_wins, first, second, draw, redeal, stake)
};

} // namespace exodds::testing
