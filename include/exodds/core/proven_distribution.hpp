#pragma once

// Chances that are exact where they can be, and otherwise lie between proven bounds.
//
// It keeps an exact distribution that stands in for the true one. The two can be rolled together so that they
// differ with at most a known chance, and only where both lie in a known range. So the chance of a set that
// holds all of that range or none of it is exact, and any other is off by at most that much. Cost: one pass
// over the stand-in for each call.

#include <exodds/core/detail/extent.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/distribution.hpp>
#include <exodds/core/proven.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace exodds {

namespace detail {

struct stand_in {
  distribution<rational> totals;
  rational error = 0;
  std::optional<extent> doubt = std::nullopt; ///< Nothing, if it never differs.
};

/// What is known of a distribution.
struct proof_parts {
  stand_in closest;
  std::optional<stand_in> further = std::nullopt;             ///< It is asked only what it settles.
  std::optional<std::vector<rational>> listed = std::nullopt; ///< If not all the outcomes of `closest`.
  bool is_endless_below = false, is_endless_above = false;
  std::optional<std::pair<proven, proven>> mean_and_variance =
      std::nullopt; ///< If `closest`'s own outcomes do not bound them.
};

} // namespace detail

enum class chance_kind { exactly, at_least, at_most };
EXODDS_PRINTS_ENUMERATORS(chance_kind, exactly, at_least, at_most)

class proven_distribution {
public:
  explicit proven_distribution(const distribution<rational>& exact)
      : proven_distribution(detail::proof_parts{{exact}}) {}
  /// For the library's own use.
  explicit proven_distribution(detail::proof_parts parts)
      : parts_(std::make_shared<const detail::proof_parts>(std::move(parts))) {}

  /// The distribution itself, if all of it is known exactly.
  [[nodiscard]] std::optional<distribution<rational>> exact() const;

  /// The rows of a table, ascending. Where there is no `lowest` or no `highest`, it ends once the chance of
  /// going further is about one in a million.
  [[nodiscard]] const std::vector<rational>& outcomes() const {
    return parts_->listed ? *parts_->listed : parts_->closest.totals.outcomes();
  }
  /// Nothing, if the outcomes go on without end.
  [[nodiscard]] std::optional<rational> lowest() const {
    return parts_->is_endless_below ? std::nullopt : std::optional(outcomes().front());
  }
  [[nodiscard]] std::optional<rational> highest() const {
    return parts_->is_endless_above ? std::nullopt : std::optional(outcomes().back());
  }

  [[nodiscard]] proven probability(const rational& value) const {
    return chances(chance_kind::exactly, {value}).front();
  }
  [[nodiscard]] proven at_least(const rational& value) const {
    return chances(chance_kind::at_least, {value}).front();
  }
  [[nodiscard]] proven at_most(const rational& value) const {
    return chances(chance_kind::at_most, {value}).front();
  }
  /// The same for each of some ascending values.
  [[nodiscard]] std::vector<proven> chances(chance_kind kind, const std::vector<rational>& values,
                                            const budget& limits = detail::no_limits()) const;

  [[nodiscard]] proven mean() const;
  [[nodiscard]] proven variance() const;
  /// Nothing, if the bounds leave it open.
  [[nodiscard]] std::optional<rational> quantile(const rational& level) const;

  /// About how long an exact chance's denominator is. Reducing it takes time as the square of that.
  [[nodiscard]] std::size_t fraction_bits() const {
    return detail::bit_length(parts_->closest.totals.total());
  }
  /// The same, but it gives close bounds in place of each chance's fraction. That is quick however long they
  /// are.
  [[nodiscard]] proven_distribution in_decimals() const {
    proven_distribution rounded = *this;
    rounded.has_fractions_ = false;
    return rounded;
  }

  EXODDS_PRINTS_FIELDS(proven_distribution, outcomes(), each_chance())

private:
  [[nodiscard]] std::vector<proven> each_chance() const { return chances(chance_kind::exactly, outcomes()); }

  std::shared_ptr<const detail::proof_parts> parts_;
  bool has_fractions_ = true;
};

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/core/proven_distribution.ipp>
#endif
