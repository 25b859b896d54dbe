#pragma once

// Draws from a distribution with no bias, by Walker's alias method in whole numbers.
//
// There is a column for each outcome, and all are equally likely. Each holds its own outcome up to a
// threshold, and one other above it. A random fraction is compared with the threshold 32 bits at a time, so a
// second word is needed once in 2^32 draws. Invariant: an outcome's parts add up to exactly its weight. Cost:
// linear to build, and constant on average to draw, however long the weights are.

#include <exodds/core/detail/bounded_draw.hpp>
#include <exodds/core/distribution.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace exodds {

/// A standard generator, such as `std::mt19937`.
template <class Generator>
concept bit_generator = std::unsigned_integral<std::invoke_result_t<Generator&>> &&
    ((Generator::min)() < (Generator::max)());

namespace detail {

/// The standard distributions differ between libraries, and a game's seed should repeat anywhere.
template <bit_generator Generator>
std::uint32_t random_word(Generator& source) {
  constexpr std::uint64_t span = (Generator::max)() - (Generator::min)();
  constexpr unsigned bits = span == UINT64_MAX ? 64 : static_cast<unsigned>(std::bit_width(span + 1)) - 1;
  std::uint64_t word = 0;
  for (unsigned known = 0; known < 32;) {
    const std::uint64_t drawn = source() - (Generator::min)();
    if (drawn >> (bits - 1) > 1) continue;
    word |= drawn << known;
    known += bits;
  }
  return static_cast<std::uint32_t>(word);
}

} // namespace detail

/// It never changes, so threads can share one. A generator gives the same draws on every platform.
template <outcome T>
class sampler {
public:
  explicit sampler(const distribution<T>& values, const budget& limits = {}) : values_(values) {
    const work_meter meter(limits, "building the sampler");
    meter.store(values.size(), detail::bytes_in(values.total()) + sizeof(column));
    meter.spend(detail::cost(values.size()) * (10 * detail::limb_count(values.total()) + 200));
    std::vector<std::uint32_t> short_columns, full_columns;
    for (std::uint32_t i = 0; i < values.size(); ++i) {
      columns_.push_back({values.weight_at(i).value() * values.size(), i});
      (columns_[i].rest < values.total() ? short_columns : full_columns).push_back(i);
    }
    while (!short_columns.empty()) {
      column& filled = columns_[short_columns.back()];
      short_columns.pop_back();
      filled.other = full_columns.back();
      integer& left = columns_[filled.other].rest;
      left -= values.total() - filled.rest;
      if (left >= values.total()) continue;
      short_columns.push_back(filled.other);
      full_columns.pop_back();
    }
    for (column& one : columns_) one.first_word = next_word(one.rest);
  }

  template <bit_generator Generator>
  typename distribution<T>::outcome_reference operator()(Generator& source) const {
    const std::size_t index = detail::draw_below(static_cast<std::uint32_t>(columns_.size()),
                                                 [&] { return detail::random_word(source); });
    const column& picked = columns_[index];
    std::uint64_t threshold = picked.first_word, drawn = detail::random_word(source);
    if (drawn == threshold)
      for (integer rest = picked.rest; drawn == threshold; drawn = detail::random_word(source))
        threshold = next_word(rest);
    return values_.outcomes()[drawn < threshold ? index : picked.other];
  }

private:
  struct column {
    integer rest; // of the threshold, after its first word, out of the total
    std::uint32_t other;
    std::uint64_t first_word = 0;
  };

  /// Takes the next 32 bits off a fraction of the total.
  std::uint64_t next_word(integer& rest) const {
    rest <<= 32U;
    const integer word = rest / values_.total();
    rest -= word * values_.total();
    return word.convert_to<std::uint64_t>();
  }

  distribution<T> values_;
  std::vector<column> columns_;
};

} // namespace exodds
