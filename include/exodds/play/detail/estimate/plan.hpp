#pragma once

// Rates moves from their facts, by a neural network with one hidden layer of rectified units.
//
// Each fact has a row of weights. The position's rows are summed once, and each move then adds and takes away
// only the rows of what it changes, as in the efficiently updatable networks of chess engines (Nasu, 2018).
// No move is made to be rated. The sorts of position and of move each have output weights of their own, added
// to shared ones. All arithmetic is in fixed point, so that a seed gives the same plan with any compiler and
// processor. It wraps where it would overflow, which could spoil a plan but not an estimate of it. Cost: one
// addition for each fact and unit.

#include <exodds/play/detail/estimate/widest_vectors.hpp>
#include <exodds/play/detail/facts.hpp>

#include <boost/config.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// A share of a good score, in fixed point.
using worth = std::int32_t;
inline constexpr worth full_worth = 1 << 24;

/// The logarithm to base 2 of a worth's odds, in fixed point.
using log_odds = std::int32_t;
inline constexpr unsigned log_odds_bits = 20;

/// Above 0 and below `full_worth`. It takes straight lines between whole powers.
inline worth worth_of(log_odds rating) {
  constexpr std::int64_t one = std::int64_t{1} << log_odds_bits;
  const std::int64_t bounded = std::clamp<std::int64_t>(rating, -20 * one, 20 * one);
  const std::int64_t odds = ((bounded & (one - 1)) + one)
                                << static_cast<unsigned>((bounded >> log_odds_bits) + 20) >>
                            16U; // in 2^-24
  return static_cast<worth>(full_worth - (std::int64_t{full_worth} << 24U) / (odds + full_worth));
}

inline constexpr std::size_t units = 64;

template <class Weight>
struct alignas(32) layer : std::array<Weight, units> {
  using bits = std::make_unsigned_t<Weight>;

  void add(const layer& terms) { add(terms, 0, std::make_index_sequence<units>{}); }
  /// Takes it away, if the fact is undone.
  void add(const layer& terms, fact signed_fact) {
    add(terms, static_cast<bits>(0U - (signed_fact >> 31U)), std::make_index_sequence<units>{});
  }

private:
  /// It is written out, since g++ fuses a loop here with the one around it, and then adds one unit at a time.
  template <std::size_t... Unit>
  BOOST_FORCEINLINE void add(const layer& terms, bits flip, std::index_sequence<Unit...> /*units*/) {
    *this = {{static_cast<Weight>(static_cast<bits>((*this)[Unit]) + (static_cast<bits>(terms[Unit]) ^ flip) -
                                  flip)...}};
  }
};

template <class Weight>
struct network {
  std::vector<layer<Weight>> inputs;  ///< For each fact.
  std::vector<layer<Weight>> outputs; ///< For each plain fact, and last the shared ones.

  network(const fact_counts& counts, std::size_t kinds)
      : inputs(counts.in_all(kinds)), outputs(counts.plain + 1) {}
};

class plan : public network<std::int16_t> {
public:
  using row = layer<std::int16_t>;
  /// After the point. Sums of inputs can grow past 16.
  static constexpr unsigned input_bits = 9, output_bits = log_odds_bits - input_bits;

  using network::network;

  /// The first unit is always 1, so its output weights are the biases.
  static log_odds output(const row& sums, const row& weights) {
    std::uint32_t products = static_cast<std::uint32_t>(weights[0]) << input_bits;
    for (std::size_t unit = 0; unit < units; ++unit)
      products += static_cast<std::uint32_t>((std::max)(sums[unit], std::int16_t{0}) * weights[unit]);
    return static_cast<log_odds>(products);
  }

  /// `lists` are the position's, and then each move's.
  void rate_on_any_processor(const fact_lists& lists, std::span<log_odds> ratings) const {
    row of_position{}, shared = outputs.back();
    for (const fact one : lists[0]) of_position.add(inputs[one]);
    shared.add(outputs[lists[0].front()]);
    for (std::size_t move = 0; move < ratings.size(); ++move) {
      row sums = of_position, weights = shared;
      for (const fact one : lists[move + 1]) sums.add(inputs[one & ~is_undone], one);
      weights.add(outputs[lists[move + 1].front()]);
      ratings[move] = output(sums, weights);
    }
  }

  /// Returns the best move.
  std::size_t rate(const fact_lists& lists, std::vector<log_odds>& ratings) const {
    ratings.resize(lists.size() - 1);
    with_widest_vectors([&] { rate_on_any_processor(lists, ratings); });
    return static_cast<std::size_t>(std::max_element(ratings.begin(), ratings.end()) - ratings.begin());
  }
};

} // namespace exodds::deck::detail
