#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/fixed_width.hpp>
#include <exodds/core/detail/shared_work.hpp>
#include <exodds/counting/detail/convolution.hpp>
#include <exodds/counting/detail/transform_product.hpp>
#include <exodds/counting/detail/wide_product.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace exodds::detail {

template <class = on_demand>
weight_table product_by_pairs(const placed_weights& longer, const placed_weights& shorter, std::size_t rows,
                              const integer& total, cost pair_work, const work_meter& meter) {
  meter.spend(cost(rows) * limb_count(total) * 6); // fresh memory costs more than a few short terms do
  weight_table sums(limb_count(total), rows);
  std::vector<placed_weight> others = shorter.terms;
  const auto by_row = [](const placed_weight& term, std::size_t row) { return term.row < row; };
  if (others.front().row > others.back().row) std::reverse(others.begin(), others.end());
  // Each job has some rows of the product to itself.
  const std::size_t workers = workers_for(rows, pair_work * others.size() * longer.terms.size(), meter);
  const std::size_t jobs = workers == 1 ? 1 : 8 * workers, each = rows / jobs + 1;
  share_out(jobs, workers, meter, [&](std::size_t job, const work_tab& tab) {
    with_width(sums.width(), [&](auto width) {
      for (const placed_weight& one : longer.terms) {
        const std::size_t first = one.row;
        const auto from_row = [&](std::size_t row) {
          return std::lower_bound(others.begin(), others.end(), row - (std::min)(row, first), by_row);
        };
        const std::span<const placed_weight> own(jobs == 1 ? others.begin() : from_row(job * each),
                                                 jobs == 1 ? others.end() : from_row((job + 1) * each));
        tab.spend(pair_work * own.size());
        const multiplicand factor(width, limbs_of(one.weight));
        for (const auto& [second, other] : own) factor.add_to(sums[first + second], limbs_of(other));
      }
    });
  });
  return sums;
}

EXODDS_LAZY weight_table dense_product(const placed_weights& longer, const placed_weights& shorter,
                                       std::size_t rows, const integer& total, const dice_recipe* recipe,
                                       const work_meter& meter) {
  const cost pair_work = longer.width * shorter.width + (limb_count(total) <= 4 ? 0 : 2);
  const std::uint64_t by_pairs = (pair_work * shorter.terms.size() * longer.terms.size()).value();
  const std::uint64_t by_transform = transform_work(rows, limb_count(total)).value();
  const std::uint64_t by_lanes = wide_product_work(rows, total).value();
  const std::uint64_t least = (std::min)({by_pairs, by_transform, by_lanes});
  if (recipe != nullptr && power_work(recipe->kinds, total).value() < least)
    return power_coefficients(recipe->kinds, total, meter);

  meter.foresee(least);
  std::optional<weight_table> sums;
  if (by_lanes == least) sums = wide_product(longer, shorter, rows, total, meter);
  if (!sums && by_transform < by_pairs) sums = transform_product(longer, shorter, rows, total, meter);
  return sums ? std::move(*sums) : product_by_pairs(longer, shorter, rows, total, pair_work, meter);
}

} // namespace exodds::detail
