#pragma once

// The sum of many dice of a few kinds, as a product of powers of polynomials, by J. C. P. Miller's recurrence
// (Knuth, TAOCP vol. 2, 4.7).
//
// Q = P^n obeys P Q' = n P' Q, and a product of such powers obeys U Q' = V Q, where U is the product of the
// bases. Comparing coefficients gives each coefficient of Q from the few before it, with small multipliers
// and one exact division. A fair die is (1 - x^s) / (1 - x), which leaves three terms however many sides it
// has. Symmetric dice have a symmetric sum, so only half of that is computed and stored. Cost: (the number of
// sums) x (terms) multiplications of a long number by a short one.

#include <exodds/core/compose.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/combinations.hpp>
#include <exodds/counting/detail/polynomial.hpp>

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::detail {

/// What a sum is made of. Its weights are the product of these powers, with exponents in steps of `stride`.
/// Adding two such sums can then start again from the dice, which is far less work.
struct dice_recipe {
  std::vector<dice_of_kind> kinds;
  std::uint64_t stride;
};

/// About the work of `power_coefficients`.
EXODDS_LAZY cost power_work(const std::vector<dice_of_kind>& kinds, const integer& total);

/// The coefficients of the product, which add up to `total`. Each die must have a constant term.
EXODDS_LAZY weight_table power_coefficients(const std::vector<dice_of_kind>& kinds, const integer& total,
                                            const work_meter& meter);

/// That of a + b, or of a - b, in steps that divide both of theirs. Nothing if it would be long.
EXODDS_LAZY std::shared_ptr<const dice_recipe> joined(const dice_recipe& a, const dice_recipe& b,
                                                      bool subtracts, std::uint64_t stride);

/// A small distribution in lowest terms is its own.
template <std::integral T>
std::shared_ptr<const dice_recipe> recipe_of(const distribution<T>& values) {
  constexpr std::size_t most_faces = 100;
  if (parts_of(values).recipe || values.size() > most_faces || values.size() == 1)
    return parts_of(values).recipe;
  const std::uint64_t stride = stride_of(values);
  polynomial faces = polynomial_of(values, stride);
  if (sum_of_coefficients(faces) != values.total()) return nullptr;
  return std::make_shared<const dice_recipe>(dice_recipe{{{std::move(faces), 1}}, stride});
}

/// The total of `rolls` of a die. Nothing if the faces are so far
/// apart that a table with a row for every sum would be almost empty.
template <std::integral T>
std::optional<distribution<T>> dense_power(const distribution<T>& roll, std::int64_t rolls,
                                           const work_meter& meter) {
  narrow<T>(integer(roll.highest()) * rolls);
  const T lowest = narrow<T>(integer(roll.lowest()) * rolls);
  if (roll.size() == 1) return certain(lowest);
  const std::uint64_t stride = stride_of(roll);
  const cost rows = cost(distance(roll.lowest(), roll.highest()) / stride) * rolls + 1;
  if (rows.value() / 4 > count_multisets(roll.size(), static_cast<std::uint64_t>(rolls)).value())
    return std::nullopt;
  meter.store(rows, sizeof(T));
  dice_recipe recipe{{}, stride};
  if (const auto& made_of = parts_of(roll).recipe;
      made_of && made_of->stride == stride && made_of->kinds.size() <= 2)
    recipe = *made_of;
  else
    recipe.kinds.push_back({polynomial_of(roll, stride), 1});
  integer die_total = 1;
  for (dice_of_kind& kind : recipe.kinds) {
    die_total *= power(sum_of_coefficients(kind.faces), static_cast<std::uint64_t>(kind.count));
    kind.count *= rolls;
  }
  meter.store(rows, bytes_in_power(die_total, rolls) + sizeof(T));
  const integer total = power(die_total, static_cast<std::uint64_t>(rolls));
  weight_table weights = power_coefficients(recipe.kinds, total, meter);
  constexpr std::uint64_t least_remembered = 16;
  return from_coefficients(
      std::move(weights), total, lowest, stride,
      rows.value() < least_remembered ? nullptr : std::make_shared<const dice_recipe>(std::move(recipe)));
}

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/polynomial_power.ipp>
#endif
