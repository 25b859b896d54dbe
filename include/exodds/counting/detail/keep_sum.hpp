#pragma once

// The sum of the highest k dice of any pool, by conditioning on an order statistic.
//
// For a face t, let Q_j be the polynomial of the excess over t of the rolls with exactly j dice above t. If
// j < k, the other kept dice show t or less. Counting them all as t, and taking away the same rolls with them
// all counted as the next face up, leaves each roll counted once, at the face of its lowest kept die. Q_j is
// a coefficient of the product in `linear_powers.hpp`, with polynomials for the a's, and follows by the same
// recurrence. Invariant: `above_` is Q_j less a factor, which is `scale_` over `divisor_`, so its numbers
// stay short. Cost: faces x k x sums x kinds of dice, whatever the number of dice.

#include <exodds/core/detail/fixed_width.hpp>
#include <exodds/core/detail/shared_work.hpp>
#include <exodds/counting/detail/sum_rows.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::detail {

/// Q_j at one face, for each j in turn.
template <class = on_demand>
class dice_above {
public:
  /// `excesses` are those of the faces above it. Only j below `kept` will be asked for.
  dice_above(const std::vector<dice_of_kind>& pool, std::size_t face, sum_rows excesses, int kept,
             const work_meter& meter)
      : rows_(std::move(excesses)), meter_(&meter) {
    std::vector<integer> rests;
    for (const auto& [faces, count] : pool) {
      polynomial higher;
      integer rest;
      higher.reserve(faces.size());
      for (const term& item : faces) {
        if (item.exponent > face)
          higher.push_back({item.exponent - face, item.coefficient});
        else
          rest += item.coefficient;
      }
      if (rest != 0) scale_ *= bounded_power(rest, static_cast<std::uint64_t>(count), meter);
      if (higher.empty()) continue;
      if (rest != 0) unit_ = common_multiple(unit_, rest);
      kinds_.push_back({std::move(higher), count});
      rests.push_back(std::move(rest));
    }
    start(rests, kept);
  }

  /// The j that it is at.
  [[nodiscard]] int dice() const { return dice_; }

  /// Goes on to the next j, unless there are no more dice.
  bool advance() {
    if (free_dice_ == 0) return false;
    rows_.add_die(*meter_);
    const integer shared = common_divisor(scale_, unit_);
    scale_ = exact_quotient(std::move(scale_), shared);
    divisor_ *= exact_quotient(unit_, shared);
    ++dice_;
    if (free_.size() == 1) {
      // It is a plain power, and the binomial coefficient can go with the factor.
      above_ = rolled(above_, free_.front());
      scale_ = exact_quotient(scale_ * free_dice_--, dice_ - first_dice_);
      return true;
    }
    weight_table next(above_.width(), rows_.size());
    for (free_kind& one : free_) {
      weight_table others = above_;
      subtract_limbs(others.flat(), one.carried.flat());
      one.carried = rolled(others, one);
      add_multiple(next.flat(), one.carried.flat(), static_cast<limb>(one.dice->count));
    }
    meter_->spend(cost(next.flat().size()) * (3 * free_.size() + 4));
    exact_divisor(dice_ - first_dice_).divide(next.flat());
    above_ = std::move(next);
    --free_dice_;
    return true;
  }

  /// Adds Q_j at `first_sum`, and takes it away at `second_sum`.
  void add_to(weight_table& weights, const sum_rows& sums, std::uint64_t first_sum,
              std::uint64_t second_sum) const {
    weight_table divided(1);
    if (divisor_ != 1) exact_divisor(divisor_).divide((divided = above_).flat());
    const weight_table& source = divisor_ == 1 ? above_ : divided;
    meter_->spend(cost(source.size()) * (source.width() * limb_count(scale_) + 2 * weights.width() + 10));
    with_width(weights.width(), [&](auto width) {
      const multiplicand scale(width, limbs_of(scale_));
      limb_buffer buffer(weights.width());
      const std::size_t limbs = width == 0 ? weights.width() : width;
      const limb_span scaled(buffer.data(), limbs);
      for (std::size_t row = 0, first = 0, second = 0; row < source.size(); ++row) {
        const limb_view weight = significant(source[row]);
        if (weight.empty()) continue;
        std::fill(scaled.begin(), scaled.end(), limb{0});
        scale.add_to(scaled, weight);
        add(weights[first = sums.row_of(first_sum + rows_.sum_at(row), first)].first(limbs), scaled);
        subtract_limbs(weights[second = sums.row_of(second_sum + rows_.sum_at(row), second)].first(limbs),
                       scaled);
      }
    });
  }

private:
  struct free_kind {
    const dice_of_kind* dice;
    row_multiplier multiplier;
    weight_table carried;
  };

  [[nodiscard]] weight_table rolled(const weight_table& weights, const free_kind& one) const {
    return rows_.rolled(weights, one.dice->faces, one.multiplier, *meter_);
  }

  /// A kind with no weight at or below the face is above it for certain.
  void start(const std::vector<integer>& rests, int kept) {
    std::size_t face_bits = 0;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      if (const integer factor = rests[i] == 0 ? 1 : exact_quotient(unit_, rests[i]); factor != 1)
        for (term& item : kinds_[i].faces) item.coefficient *= factor;
      face_bits = (std::max)(face_bits, bit_length(sum_of_coefficients(kinds_[i].faces)));
      if (rests[i] == 0) continue;
      free_.push_back({&kinds_[i], row_multiplier(kinds_[i].faces), weight_table(1)});
      free_dice_ += kinds_[i].count;
    }
    const auto count_bits = static_cast<std::size_t>(std::bit_width(static_cast<std::size_t>(free_dice_)));
    const cost ways_to_pick =
        (std::min)((cost(kept) * count_bits).value(), static_cast<std::uint64_t>(free_dice_));
    const cost bits = cost(kept - 1) * face_bits + (free_.size() > 1 ? ways_to_pick + count_bits : 0);
    meter_->allocate(bits / 8);
    above_ = weight_table(static_cast<std::size_t>(bits.value()) / limb_bits + 1, 1);
    above_.flat().front() = 1;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      if (rests[i] != 0) continue;
      const row_multiplier multiplier(kinds_[i].faces);
      for (std::int64_t die = 0; die < kinds_[i].count; ++die, ++dice_) {
        rows_.add_die(*meter_);
        above_ = rows_.rolled(above_, kinds_[i].faces, multiplier, *meter_);
      }
    }
    first_dice_ = dice_;
  }

  sum_rows rows_;
  const work_meter* meter_;
  std::vector<dice_of_kind> kinds_; // their faces above, scaled to one unit of weight at or below
  std::vector<free_kind> free_;
  weight_table above_{1};
  integer scale_ = 1, divisor_ = 1, unit_ = 1;
  int dice_ = 0, first_dice_ = 0;
  std::int64_t free_dice_ = 0;
};

inline bool lie_close(std::uint64_t highest, std::size_t faces) { return highest <= 16 * faces; }

struct kept_sums {
  sum_rows sums;
  weight_table weights;
};

/// The highest `kept` of the pool, from 1 to all of it. `faces` are all that it has, and the weights add up
/// to `total`.
template <class = on_demand>
kept_sums highest_sums(const std::vector<dice_of_kind>& pool, const std::vector<std::uint64_t>& faces,
                       int kept, const integer& total, const work_meter& meter) {
  const bool is_dense = lie_close(faces.back(), faces.size());
  const cost least_rows = cost(is_dense ? faces.back() : faces.size() - 1) * kept + 1;
  meter.store(least_rows, 2 * bytes_in(total));
  if (pool.size() == 1) meter.foresee(least_rows * kept * faces.size() * limb_count(total) / 2);
  sum_rows sums(faces, is_dense);
  for (int die = 0; die < kept; ++die) sums.add_die(meter);
  meter.store(sums.size(), 2 * bytes_in(total));
  const auto count = static_cast<std::uint64_t>(kept);
  const std::size_t workers =
      workers_for(faces.size() - 1, cost(sums.size()) * kept * faces.size() * limb_count(total), meter,
                  cost(sums.size()) * bytes_in(total) * (pool.size() + 3));
  std::vector<weight_table> parts;
  parts.reserve(workers);
  while (parts.size() < workers) parts.emplace_back(limb_count(total), sums.size());
  share_out(faces.size() - 1, workers, meter, [&](std::size_t face, const work_tab& tab) {
    std::int64_t certainly_above = 0;
    for (const dice_of_kind& dice : pool)
      certainly_above += dice.faces.front().exponent > faces[face] ? dice.count : 0;
    if (certainly_above >= kept) return;
    tab.spend(100 * (faces.size() + 10) * pool.size());
    std::vector<std::uint64_t> excesses(faces.begin() + static_cast<std::ptrdiff_t>(face) + 1, faces.end());
    for (std::uint64_t& excess : excesses) excess -= faces[face];
    const std::uint64_t gap = excesses.front(), base = faces[face] * count;
    tab.with_meter([&](const work_meter& own) {
      dice_above above(pool, static_cast<std::size_t>(faces[face]), {std::move(excesses), is_dense}, kept,
                       own);
      do
        above.add_to(parts[tab.worker()], sums, base,
                     base + gap * static_cast<std::uint64_t>(kept - above.dice()));
      while (above.dice() + 1 < kept && above.advance());
    });
  });
  weight_table& weights = parts.front();
  // At the top face every roll has j = 0, and there is no next face.
  add(weights[sums.size() - 1], limbs_of(total));
  for (std::size_t part = 1; part < workers; ++part)
    for (std::size_t row = 0; row < sums.size(); ++row) add(weights[row], parts[part][row]);
  return {std::move(sums), std::move(weights)};
}

} // namespace exodds::detail
