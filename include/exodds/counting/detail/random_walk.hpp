#pragma once

// Where a random walk leaves an interval, by reducing powers of x modulo its characteristic polynomial.
//
// Let a step be at most L down and U up, and number the places so that the L lower exits are 0 to L - 1. With
// P the polynomial of one step and Q = x^L (1 - P), the expected visits V and the exit chances E obey
// x^start - E = V Q / x^L. So E is the one polynomial on the exits that is congruent to x^start modulo Q.
// The lower exits are their own residues, which leaves a U x U linear system for the upper ones.
// Invariant: the residue of x^k is kept whole, times lead(Q)^k. Cost: length x (L + U) short multiplications,
// then about U^3 long ones; eliminating the states one by one takes a long one for each of length x L x U.

#include <exodds/core/distribution.hpp>
#include <exodds/counting/detail/polynomial.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace exodds::detail {

class random_walk {
public:
  /// `step` is in lowest terms, with `down` as the exponent of a step of 0. It must be able to go both ways.
  random_walk(const polynomial& step, std::size_t down) : down_(down), modulus_(step.back().exponent + 1) {
    require_invariant(step.front().exponent == 0 && 0 < down && down < degree(), "a walk goes both ways");
    for (const term& item : step) modulus_[item.exponent] = item.coefficient;
    modulus_[down] -= sum_of_coefficients(step);
  }

  /// An estimate for `places` places between the exits, and steps whose total weight has `bits` bits.
  static cost work(cost places, cost down, cost up, cost bits) {
    const cost width = places * bits / limb_bits + 1;
    const cost solved = width * up;
    return places * (down + up) * (width * (bits / limb_bits + 2) + 50) +
           solved * solved * (up * up * up / 8 + (down + up) * 3);
  }

  /// The weight of each lower exit and then each upper one, from the place `start`, counted from 0.
  [[nodiscard]] std::vector<integer> exits(std::size_t places, std::size_t start,
                                           const work_meter& meter) const {
    // Column j is the residue of upper exit j, and the last is the start's. All are scaled alike.
    const std::size_t up = degree() - down_;
    const std::size_t last = down_ + places + up - 1;
    std::vector<std::vector<integer>> columns(up + 1);
    std::vector<integer> residue(degree());
    residue[0] = 1;
    for (std::size_t k = 0; k <= last; ++k) {
      if (k == down_ + start) columns[up] = scaled(residue, last - k);
      if (k >= down_ + places) columns[k - down_ - places] = scaled(residue, last - k);
      multiply_by_x(residue, meter);
    }
    const auto [upper, determinant] = solve(columns, meter);
    const integer scale = power(modulus_.back(), last);
    std::vector<integer> weights;
    for (std::size_t i = 0; i < down_; ++i) {
      meter.spend(cost(limb_count(determinant)) * limb_count(columns[up][i]) * (up + 2));
      integer weight = columns[up][i] * determinant;
      for (std::size_t j = 0; j < up; ++j) weight -= columns[j][i] * upper[j];
      weights.push_back(abs(weight));
    }
    for (const integer& weight : upper) weights.push_back(abs(weight) * scale);
    return weights;
  }

private:
  [[nodiscard]] std::size_t degree() const { return modulus_.size() - 1; }

  [[nodiscard]] std::vector<integer> scaled(std::vector<integer> residue, std::size_t exponent) const {
    const integer factor = power(modulus_.back(), exponent);
    for (integer& coefficient : residue) coefficient *= factor;
    return residue;
  }

  void multiply_by_x(std::vector<integer>& residue, const work_meter& meter) const {
    const integer top = residue.back();
    meter.spend(cost(degree()) * (cost(limb_count(top)) * (limb_count(modulus_[down_]) + 1) * 2 + 50));
    for (std::size_t i = degree(); i-- > 0;)
      residue[i] = (i == 0 ? integer() : residue[i - 1] * modulus_.back()) - top * modulus_[i];
  }

  /// Cramer's numerators and the determinant of the upper rows, by fraction-free Gauss-Jordan elimination.

  [[nodiscard]] std::pair<std::vector<integer>, integer> solve(std::vector<std::vector<integer>> columns,
                                                               const work_meter& meter) const {
    const std::size_t up = columns.size() - 1;
    integer previous = 1;
    for (std::size_t k = 0; k < up; ++k) {
      const std::size_t pivot_row = down_ + k;
      std::size_t found = pivot_row;
      while (found + 1 < degree() && columns[k][found] == 0) ++found;
      for (std::vector<integer>& column : columns) std::swap(column[pivot_row], column[found]);
      const integer& pivot = columns[k][pivot_row];
      require_invariant(pivot != 0, "the exits are independent");
      const exact_divisor divisor(abs(previous));
      for (std::size_t j = k + 1; j <= up; ++j) {
        for (std::size_t row = down_; row < degree(); ++row) {
          if (row == pivot_row) continue;
          meter.spend(cost(limb_count(pivot)) * limb_count(pivot) * 2 + 50);
          integer& entry = columns[j][row];
          entry = (entry * pivot - columns[k][row] * columns[j][pivot_row]) * previous.sign();
          divisor.divide(entry);
        }
      }
      previous = pivot;
    }
    return {{columns[up].begin() + static_cast<std::ptrdiff_t>(down_), columns[up].end()}, previous};
  }

  std::size_t down_;
  std::vector<integer> modulus_; // -Q, times the total weight of a step
};

} // namespace exodds::detail
