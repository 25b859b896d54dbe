#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/polynomial_power.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace exodds::detail {

inline bool is_shorter_by_differences(const polynomial& faces) {
  return 2 * count_differences(faces) <= faces.size() + 1;
}

/// U and V in U Q' = V Q, for a Q of 1 at first.
template <class = on_demand>
struct power_equation {
  std::vector<integer> u{1};
  std::vector<integer> v{0}; ///< Shifted up by one, so that u[i] and v[i] meet the same coefficient.

  explicit power_equation(const std::vector<dice_of_kind>& kinds) {
    std::int64_t differenced = 0;
    for (const auto& [faces, count] : kinds) {
      if (is_shorter_by_differences(faces)) {
        multiply(differences(faces), count);
        differenced += count;
      } else {
        multiply(faces, count);
      }
    }
    if (differenced != 0) multiply({{0, 1}, {1, -1}}, -differenced);
  }

  /// Q gains the factor base^n.
  void multiply(const polynomial& base, std::int64_t n) {
    std::vector<integer> next_u(u.size() + base.back().exponent), next_v(next_u.size());
    for (std::size_t i = 0; i < u.size(); ++i) {
      if (u[i].is_zero() && v[i].is_zero()) continue;
      for (const auto& [exponent, coefficient] : base) {
        next_u[i + exponent] += u[i] * coefficient;
        next_v[i + exponent] += (u[i] * exponent * n + v[i]) * coefficient;
      }
    }
    u = std::move(next_u);
    v = std::move(next_v);
  }
};

inline bool is_symmetric(const dice_of_kind& kind) {
  const polynomial& terms = kind.faces;
  return std::equal(terms.begin(), terms.end(), terms.rbegin(), [&](const term& a, const term& b) {
    return a.exponent + b.exponent == terms.back().exponent && a.coefficient == b.coefficient;
  });
}

/// The coefficients to work out, of which the rest are a mirror.
struct power_rows {
  std::size_t degree = 0, last = 0;

  explicit power_rows(const std::vector<dice_of_kind>& kinds) {
    for (const auto& [faces, count] : kinds)
      degree += faces.back().exponent * static_cast<std::size_t>(count);
    last = std::all_of(kinds.begin(), kinds.end(), is_symmetric) ? degree / 2 : degree;
  }
};

inline cost power_row_work(cost taps, std::size_t width, cost factor_width) {
  return (taps + 2) * (factor_width * width + (width == 1 ? 1 : 6));
}

EXODDS_LAZY cost power_work(const std::vector<dice_of_kind>& kinds, const integer& total) {
  cost terms = 2, reach = 2, bits = 0;
  for (const auto& [faces, count] : kinds) {
    terms = terms * (is_shorter_by_differences(faces) ? count_differences(faces) : faces.size());
    reach = reach + faces.back().exponent + 1;
    bits = bits + bit_length(sum_of_coefficients(faces));
  }
  const cost taps = (std::min)(terms.value(), reach.value());
  return power_row_work(taps, limb_count(total), bits / limb_bits + 1) * power_rows(kinds).last +
         reach * 100 + taps * 300;
}

template <class Factor>
struct power_tap {
  std::size_t back;
  Factor factor; // v[back] - u[back] * (k - back), for the current k
  Factor slope;
};

inline void add_product(limb_span target, limb_view value, std::int64_t factor) {
  if (factor < 0)
    subtract_multiple(target, value, static_cast<limb>(-factor));
  else
    add_multiple(target, value, static_cast<limb>(factor));
}

/// Fills each row of `result` after the first. Row k is divided by k times `lead`.
template <class Factor>
void follow_recurrence(weight_table& result, std::vector<power_tap<Factor>> taps, const Factor& lead,
                       cost row_work, const work_meter& meter) {
  limb_buffer sum(result.width() + limb_count(integer(lead) * result.size())), lengths(result.size());
  lengths[0] = static_cast<limb>(significant(result[0]).size());
  Factor divisor = 0;
  for (std::size_t k = 1; k < result.size(); ++k) {
    meter.spend(row_work);
    divisor += lead;
    if constexpr (std::same_as<Factor, std::int64_t>) {
      if (result.width() == 1) {
        double_limb small = 0;
        for (auto tap = taps.begin(); tap != taps.end() && tap->back <= k; ++tap) {
          small += static_cast<double_limb>(tap->factor) * result[k - tap->back][0];
          tap->factor -= tap->slope;
        }
        result[k][0] = static_cast<limb>(small / static_cast<limb>(divisor));
        continue;
      }
    }
    assign(sum, {});
    for (auto tap = taps.begin(); tap != taps.end() && tap->back <= k; ++tap) {
      add_product(sum, result[k - tap->back].first(static_cast<std::size_t>(lengths[k - tap->back])),
                  tap->factor);
      tap->factor -= tap->slope;
    }
    if (significant(sum).empty()) continue;
    exact_divisor(divisor).divide(sum);
    assign(result[k], sum);
    lengths[k] = static_cast<limb>(significant(result[k]).size());
  }
}

EXODDS_LAZY weight_table power_coefficients(const std::vector<dice_of_kind>& kinds, const integer& total,
                                            const work_meter& meter) {
  const power_equation equation(kinds);
  const power_rows rows(kinds);
  std::vector<power_tap<integer>> taps;
  taps.reserve((std::min)(equation.u.size(), std::size_t{16}));
  std::size_t factor_bits = bit_length(equation.u[0]), factor_width = 1;
  for (std::size_t i = 1; i < equation.u.size() && i <= rows.last; ++i) {
    if (equation.u[i].is_zero() && equation.v[i].is_zero()) continue;
    taps.push_back({i, equation.v[i], equation.u[i]});
    factor_width = (std::max)(factor_width, limb_count(equation.u[i]));
    factor_bits = (std::max)({factor_bits, bit_length(equation.u[i]), bit_length(equation.v[i])});
  }
  const cost row_work = power_row_work(taps.size(), limb_count(total), factor_width);
  meter.foresee(row_work * rows.last);

  weight_table result(limb_count(total), rows.last + 1);
  integer first = 1;
  for (const auto& [faces, count] : kinds)
    first *= power(faces.front().coefficient, static_cast<std::uint64_t>(count));
  assign(result[0], limbs_of(first));
  if (factor_bits + bit_length(rows.last + 1) < limb_bits) {
    std::vector<power_tap<std::int64_t>> short_taps;
    short_taps.reserve(taps.size());
    for (const auto& [back, factor, slope] : taps)
      short_taps.push_back({back, static_cast<std::int64_t>(factor), static_cast<std::int64_t>(slope)});
    follow_recurrence(result, std::move(short_taps), static_cast<std::int64_t>(equation.u[0]), row_work,
                      meter);
  } else {
    follow_recurrence(result, std::move(taps), equation.u[0], row_work, meter);
  }
  if (rows.last != rows.degree) result.mirror(rows.degree + 1);
  return result;
}

EXODDS_LAZY std::shared_ptr<const dice_recipe> joined(const dice_recipe& a, const dice_recipe& b,
                                                      bool subtracts, std::uint64_t stride) {
  constexpr std::size_t most_kinds = 8;
  dice_recipe both{{}, stride};
  const auto include = [&](const dice_recipe& part, bool is_turned) {
    for (const dice_of_kind& kind : part.kinds) {
      polynomial faces = is_turned ? mirrored(kind.faces) : kind.faces;
      for (term& item : faces) item.exponent *= static_cast<std::size_t>(part.stride / stride);
      const auto alike = std::find_if(both.kinds.begin(), both.kinds.end(),
                                      [&](const dice_of_kind& other) { return other.faces == faces; });
      if (alike == both.kinds.end())
        both.kinds.push_back({std::move(faces), kind.count});
      else
        alike->count += kind.count;
    }
  };
  include(a, false);
  include(b, subtracts);
  return both.kinds.size() > most_kinds ? nullptr : std::make_shared<const dice_recipe>(std::move(both));
}

} // namespace exodds::detail
