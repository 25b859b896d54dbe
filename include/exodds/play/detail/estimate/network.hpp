#pragma once

// Guesses the value of a position from its features: a neural network with one hidden layer of leaky
// rectified units and a logistic output, trained by stochastic gradient descent.
//
// All arithmetic is in fixed point, so that a seed gives the same plan with any compiler and processor. Each
// place in the game has output weights of its own, added to shared ones. Cost: one addition for each feature
// and unit.

#include <exodds/play/detail/estimate/random_stream.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// A share of the highest score, in fixed point.
using worth = std::int32_t;
inline constexpr worth full_worth = 1 << 24;

class network {
public:
  static constexpr std::size_t units = 32;
  static constexpr std::size_t bytes_per_feature = 2 * (units + 1) * sizeof(std::int32_t);

  network(std::size_t features, std::size_t places, random_stream random)
      : inputs_(features), outputs_(places), biases_(places) {
    const auto scatter = [&](layer& weights, std::int32_t reach) {
      for (std::int32_t& weight : weights)
        weight = static_cast<std::int32_t>(random.below(2 * static_cast<std::size_t>(reach))) - reach;
    };
    for (layer& weights : inputs_) scatter(weights, one / 12);
    scatter(shared_output_, one / 3);
  }

  /// Above 0 and below `full_worth`, so that a certain result always counts for more than a guess.
  [[nodiscard]] worth guess(std::span<const std::uint32_t> facts) const {
    return output(hidden_sums(facts), facts.front());
  }

  /// One step towards `target`. `rate` is in 2^-16.
  void learn(std::span<const std::uint32_t> facts, worth target, std::int32_t rate) {
    const std::size_t place = facts.front();
    const layer sums = hidden_sums(facts);
    const std::int64_t step = std::int64_t{target - output(sums, place)} * rate >> 16U; // in 2^-24
    layer input_step, output_step;
    for (std::size_t unit = 0; unit < units; ++unit) {
      const std::int32_t slope = rounded(step * (shared_output_[unit] + outputs_[place][unit]));
      input_step[unit] = sums[unit] > 0 ? slope : slope >> leak_bits;
      output_step[unit] = rounded(step * activation(sums[unit])) / 2;
    }
    for (layer* weights : {&shared_output_, &outputs_[place]})
      for (std::size_t unit = 0; unit < units; ++unit)
        (*weights)[unit] = bounded((*weights)[unit] + output_step[unit]);
    biases_[place] = bounded(biases_[place] + rounded(step * one));
    for (const std::uint32_t fact : facts) add(inputs_[fact], input_step);
  }

private:
  using layer = std::array<std::int32_t, units>;
  static constexpr unsigned fraction_bits = 22, leak_bits = 3;
  static constexpr std::int32_t one = 1 << fraction_bits;

  static std::int32_t rounded(std::int64_t product) {
    return static_cast<std::int32_t>((product + full_worth / 2) >> 24U);
  }
  static std::int32_t activation(std::int32_t sum) { return (std::max)(sum, sum >> leak_bits); }
  static std::int32_t bounded(std::int32_t weight) { return std::clamp(weight, -15 * one, 15 * one); }

  /// Wraps where it would overflow, which could spoil a plan but not an estimate of it. It is written out,
  /// since g++ fuses a loop here with the one around it, and then adds one unit at a time.
  template <std::size_t... Unit>
  static layer plus(const layer& a, const layer& b, std::index_sequence<Unit...> /*units*/) {
    return {static_cast<std::int32_t>(static_cast<std::uint32_t>(a[Unit]) +
                                      static_cast<std::uint32_t>(b[Unit]))...};
  }
  static void add(layer& sums, const layer& terms) {
    sums = plus(sums, terms, std::make_index_sequence<units>{});
  }

  [[nodiscard]] layer hidden_sums(std::span<const std::uint32_t> facts) const {
    layer sums{};
    for (const std::uint32_t fact : facts) add(sums, inputs_[fact]);
    return sums;
  }

  [[nodiscard]] worth output(const layer& sums, std::size_t place) const {
    // Products of 16-bit numbers, which every processor does several at a time.
    std::array<std::int16_t, units> levels, weights;
    for (std::size_t unit = 0; unit < units; ++unit) {
      levels[unit] = static_cast<std::int16_t>(activation(sums[unit]) >> 12U);
      weights[unit] = static_cast<std::int16_t>((shared_output_[unit] + outputs_[place][unit]) >> 12U);
    }
    std::uint32_t products = 0; // in 2^-20
    for (std::size_t unit = 0; unit < units; ++unit)
      products += static_cast<std::uint32_t>(levels[unit] * weights[unit]);
    constexpr std::int64_t largest = std::int64_t{20} * one;
    const std::int64_t logit =
        std::clamp(std::int64_t{static_cast<std::int32_t>(products)} * 4 + biases_[place], -largest, largest);
    // The odds are 2 to the power of the logit, with straight lines between whole powers.
    const std::int64_t odds = ((logit & (one - 1)) + one)
                                  << static_cast<unsigned>((logit >> fraction_bits) + 20) >>
                              18U; // in 2^-24
    return static_cast<worth>(full_worth - (std::int64_t{full_worth} << 24U) / (odds + full_worth));
  }

  std::vector<layer> inputs_;  // for each feature
  std::vector<layer> outputs_; // for each place
  std::vector<std::int32_t> biases_;
  layer shared_output_{};
};

} // namespace exodds::deck::detail
