#pragma once

#include <exodds/core/decimal.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/play/relay.hpp>

#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <ostream>
#include <string>

namespace exodds::deck {

/// An estimate's figure to the nearest millionth, which is how it is printed and ranked.
inline rational in_millionths(double figure) { return {std::llround(figure * 1e6), 1'000'000}; }

/// A chance or a mean, from games that were played out. It is not exact, and does not convert to `rational`.
struct estimate {
  double value;
  double low, high; ///< A 99% interval.
  std::uint64_t games;
  bool is_still_improving = false; ///< The budget ended the plan's practice before it had levelled off.

  friend bool operator==(const estimate&, const estimate&) = default;

  /// `estimate 0.734100 (99% interval 0.730480 to 0.737690, 100000 games)`.
  friend std::string to_string(const estimate& sampled) {
    const auto decimal = [](double number) { return to_decimal(in_millionths(number), 6); };
    return exodds::detail::concat("estimate ", decimal(sampled.value), " (99% interval ",
                                  decimal(sampled.low), " to ", decimal(sampled.high), ", ", sampled.games,
                                  " games",
                                  sampled.is_still_improving ? ", by a plan that was still improving)" : ")");
  }

  friend std::ostream& operator<<(std::ostream& out, const estimate& sampled) {
    return out << to_string(sampled);
  }
};

/// How to play games out.
struct sampling {
  std::uint64_t games = 100'000; ///< They measure the plan, and do not change it.
  std::uint64_t seed = 1;        ///< It gives the same result on any machine, with any number of threads.
  unsigned threads =
      1; ///< With more, any callable in the scenario must be safe to call from several at once.
  std::uint64_t practice = 1; ///< The plan practises that many times as long as it takes to level off.
  /// Practice ends once it has done this much work. The default is half of what is left of the budget.
  std::optional<std::uint64_t> practice_work = std::nullopt;
  /// It is told now and then what the plan scores so far, with the first deck.
  std::function<void(const estimate&)> on_practice = nullptr;
  relay* shared = nullptr; ///< To share the games with other programs.
  EXODDS_PRINTS_FIELDS(sampling, games, seed, threads, practice, practice_work)
};

/// One of several decks that were played on the same shuffles.
struct compared_estimate {
  estimate value;
  estimate difference; ///< From the first deck. Where its interval holds 0, it is within the noise.
  EXODDS_PRINTS_FIELDS(compared_estimate, value, difference)
};

} // namespace exodds::deck
