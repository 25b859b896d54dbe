#pragma once

// `combine` for whole numbers and a function that only rises or only falls with its first argument, so that
// the range of its results is known. A narrow range needs no hashing or sorting.

#include <exodds/core/combine.hpp>
#include <exodds/core/detail/fixed_width.hpp>
#include <exodds/counting/detail/polynomial.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace exodds::detail {

/// Which numbers of a range occur, and the row of each among those.
class occurring {
public:
  explicit occurring(std::size_t range) : words_(range / 64 + 1) {}

  void mark(std::size_t number) { words_[number / 64].marks |= std::uint64_t{1} << number % 64; }

  /// Once all are marked. It calls `visit` with each, ascending.
  template <class Visit>
  void number_rows(const Visit& visit) {
    std::size_t rows = 0;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      words_[i].rows_before = rows;
      for (std::uint64_t marks = words_[i].marks; marks != 0; marks &= marks - 1, ++rows)
        visit(64 * i + static_cast<std::size_t>(std::countr_zero(marks)));
    }
  }

  [[nodiscard]] std::size_t row_of(std::size_t number) const {
    const word& own = words_[number / 64];
    // Without a compiler option, std::popcount is a slow call.
    std::uint64_t marks = own.marks & ((std::uint64_t{1} << number % 64) - 1);
    marks -= marks >> 1U & UINT64_MAX / 3;
    marks = (marks & UINT64_MAX / 5) + (marks >> 2U & UINT64_MAX / 5);
    marks = (marks + (marks >> 4U)) & UINT64_MAX / 17;
    return own.rows_before + static_cast<std::size_t>(marks * (UINT64_MAX / 255) >> 56U);
  }

private:
  struct word {
    std::uint64_t marks = 0;
    std::size_t rows_before = 0;
  };

  std::vector<word> words_;
};

/// Adds the product of each pair of weights to a row. `find_rows(i, rows)` gives those for the ith of `a`.
inline void add_pairs(weight_table& sums, const weight_table& a, const weight_table& b,
                      const std::function<void(std::size_t, std::span<std::size_t>)>& find_rows,
                      const work_meter& meter) {
  const cost row_work = cost(b.size()) * (a.width() * b.width() + 5);
  std::vector<std::size_t> rows(b.size());
  std::vector<limb_view> factors(b.size());
  for (std::size_t j = 0; j < b.size(); ++j) factors[j] = significant(b[j]);
  with_width(sums.width(), [&](auto width) {
    for (std::size_t i = 0; i < a.size(); ++i) {
      meter.spend(row_work);
      find_rows(i, rows);
      const multiplicand weight(width, a[i]);
      for (std::size_t j = 0; j < rows.size(); ++j) weight.add_to(sums[rows[j]], factors[j]);
    }
  });
}

template <std::integral Result, class A, class B, class Function>
distribution<Result> combine_in_range(const distribution<A>& a, const distribution<B>& b, Function function,
                                      const budget& limits) {
  Result low = function(a.lowest(), b.lowest()), high = low;
  for (const B y : b.outcomes()) {
    for (const A x : {a.lowest(), a.highest()}) {
      low = (std::min)(low, function(x, y));
      high = (std::max)(high, function(x, y));
    }
  }
  const cost range = cost(distance(low, high)) + 1, pairs = cost(a.size()) * b.size();
  constexpr std::uint64_t widest = 1U << 26U;
  if (range.value() / 64 > pairs.value() || range.value() > (std::min)(widest, limits.bytes))
    return combine(a, b, function, limits);

  const work_meter meter(limits, "combining two distributions");
  const integer total = a.total() * b.total();
  meter.foresee(pairs * (limb_count(a.total()) * limb_count(b.total()) + 5));
  const auto place_of = [&](A x, B y) { return static_cast<std::size_t>(distance(low, function(x, y))); };
  // Fresh memory for rows that stay empty would cost more than a second pass.
  const bool is_dense = range.value() <= (std::min)({pairs.value() / 8, limits.outcomes,
                                                     limits.bytes / bytes_in(total).value()});
  occurring marked(is_dense ? 0 : static_cast<std::size_t>(range.value()));
  std::vector<Result> results;
  if (!is_dense) {
    for (const A x : a.outcomes()) {
      meter.spend(3 * b.size());
      for (const B y : b.outcomes()) marked.mark(place_of(x, y));
    }
    marked.number_rows([&](std::size_t place) {
      results.push_back(static_cast<Result>(static_cast<std::uint64_t>(low) + place));
    });
    meter.store(results.size(), bytes_in(total));
  }
  weight_table weights(limb_count(total),
                       is_dense ? static_cast<std::size_t>(range.value()) : results.size());
  const auto find_rows = [&](std::size_t i, std::span<std::size_t> rows) {
    const A x = a.outcomes()[i];
    for (std::size_t j = 0; j < rows.size(); ++j) {
      const std::size_t place = place_of(x, b.outcomes()[j]);
      rows[j] = is_dense ? place : marked.row_of(place);
    }
  };
  add_pairs(weights, parts_of(a).weights, parts_of(b).weights, find_rows, meter);
  if (is_dense) return from_coefficients(std::move(weights), total, low, 1);
  return distribution<Result>({std::move(results), std::move(weights), total});
}

} // namespace exodds::detail
