#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/play/estimate.hpp>

#include <optional>

namespace exodds::deck {

/// A chance or a mean.
struct rating {
  /// With `sampled` these two are not exact. They are its figures in millionths, for ranking and charts.
  rational value;
  rational difference = 0; ///< From the first deck.
  std::optional<compared_estimate> sampled = std::nullopt;

  /// The difference is an estimate, and its interval holds 0.
  [[nodiscard]] bool is_within_noise() const {
    return sampled && in_millionths(sampled->difference.low) <= 0 &&
           in_millionths(sampled->difference.high) >= 0;
  }
  EXODDS_PRINTS_FIELDS(rating, value, difference, sampled)
};

} // namespace exodds::deck
