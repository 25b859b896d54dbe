#pragma once

// Fits a plan's network to lessons, by stochastic gradient descent on the cross-entropy.
//
// Small steps need finer weights than a plan has, so it keeps its own. It also keeps their running mean, in
// which the noise of single steps cancels (Polyak and Juditsky, 1992). Practice follows the latest weights,
// and measuring the mean.

#include <exodds/play/detail/estimate/plan.hpp>
#include <exodds/play/detail/estimate/random_stream.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

namespace exodds::deck::detail {

/// A move that was made, with what it turned out to be worth.
struct lesson {
  std::span<const fact> position, move;
  worth target;
};

class learner {
public:
  /// With those of the most plans that there can be at once.
  static constexpr std::size_t bytes_per_fact = units * (2 * sizeof(std::int32_t) + 6 * sizeof(std::int16_t));

  learner(const fact_counts& counts, std::size_t kinds, random_stream random)
      : latest_(counts, kinds), mean_(counts, kinds), is_used_(latest_.inputs.size()) {
    const auto scatter = [&](row& weights, std::int32_t reach) {
      for (std::size_t unit = 1; unit < units; ++unit)
        weights[unit] = static_cast<std::int32_t>(random.below(2 * static_cast<std::size_t>(reach))) - reach;
    };
    for (row& weights : std::span(latest_.inputs).first(counts.plain))
      scatter(weights, (1 << (plan::input_bits + finer_bits)) / 10);
    scatter(latest_.outputs.back(), (1 << (plan::output_bits + finer_bits)) / 5);
    mean_ = latest_;
    for (fact plain = 0; plain < counts.plain; ++plain) note_use(plain);
  }

  /// One step for each, in turn. `rate` is in 2^-16.
  void learn_on_any_processor(std::span<const lesson> lessons, std::int32_t rate) {
    for (std::size_t i = 0; i < lessons.size(); ++i) {
      if (i + 1 < lessons.size()) prefetch(lessons[i + 1].position);
      learn(lessons[i], rate);
    }
  }

  void learn(std::span<const lesson> lessons, std::int32_t rate) {
    with_widest_vectors([&] { learn_on_any_processor(lessons, rate); });
  }

  /// Moves the mean towards the latest weights, by a share in 2^-8.
  void update_mean(std::int32_t share) {
    const auto blend = [share](row& mean, const row& latest) {
      for (std::size_t unit = 0; unit < units; ++unit)
        mean[unit] += ((latest[unit] >> 9U) - (mean[unit] >> 9U)) * share * 2;
    };
    with_widest_vectors([&] { for_each_used(mean_, latest_, blend); });
  }

  /// These two update a plan that is new, or that they were given before.
  void write_latest(plan& followed) const { write(latest_, followed); }
  void write_mean(plan& followed) const { write(mean_, followed); }

  [[nodiscard]] std::size_t facts_used() const { return used_.size(); }

private:
  using row = layer<std::int32_t>;
  static constexpr unsigned finer_bits = 11; // than a plan's weights

  /// Lessons come in a random order, and from other threads' caches.
  static void prefetch([[maybe_unused]] std::span<const fact> facts) {
#ifdef __GNUC__
    for (const fact* line : {&facts.front(), &facts[facts.size() / 2], &facts.back()})
      __builtin_prefetch(line);
#endif
  }

  static plan::row coarse(const row& fine) {
    plan::row rounded;
    for (std::size_t unit = 0; unit < units; ++unit)
      rounded[unit] = static_cast<std::int16_t>(((fine[unit] >> (finer_bits - 1)) + 1) >> 1U);
    return rounded;
  }

  template <class Weight, class Visit>
  void for_each_used(network<Weight>& changed, const network<std::int32_t>& source,
                     const Visit& visit) const {
    for (const fact used : used_) visit(changed.inputs[used], source.inputs[used]);
    for (std::size_t i = 0; i < source.outputs.size(); ++i) visit(changed.outputs[i], source.outputs[i]);
  }

  void write(const network<std::int32_t>& source, plan& followed) const {
    with_widest_vectors([&] {
      for_each_used(followed, source, [](plan::row& rounded, const row& fine) { rounded = coarse(fine); });
    });
  }

  void note_use(fact used) {
    if (is_used_[used] != 0) return;
    is_used_[used] = 1;
    used_.push_back(used);
  }

  void learn(const lesson& taught, std::int32_t rate) {
    row &shared = latest_.outputs.back(), &of_position = latest_.outputs[taught.position.front()],
        &of_move = latest_.outputs[taught.move.front()];
    row fine_sums = latest_.inputs[taught.position.front()], fine_weights = shared;
    for (const fact held : taught.position.subspan(1)) fine_sums.add(latest_.inputs[held]);
    for (const fact changed : taught.move) fine_sums.add(latest_.inputs[changed & ~is_undone], changed);
    fine_weights.add(of_position);
    fine_weights.add(of_move);
    const plan::row sums = coarse(fine_sums), weights = coarse(fine_weights);

    const worth error = taught.target - worth_of(plan::output(sums, weights));
    // Each fact moves the sums, so many facts each take less. The step is kept as 15 bits times a power of
    // two, so that its products fit and a small one is not lost.
    const std::int64_t step = std::int64_t{error} * rate * 32 / (std::ssize(taught.position) + 8); // in 2^-40
    const int spare_bits =
        (std::max)(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(std::abs(step)))) - 15, 4);
    const auto digits = static_cast<std::int16_t>(step / (std::int64_t{1} << spare_bits));
    // `slopes` are in 2^-`slope_bits`, and the change is to a plan's weights of `weight_bits`.
    const auto change_for = [&](const plan::row& slopes, unsigned slope_bits, unsigned weight_bits,
                                int halvings) {
      const int shift = 40 + static_cast<int>(slope_bits) - static_cast<int>(weight_bits + finer_bits) -
                        spare_bits + halvings;
      row change;
      for (std::size_t unit = 0; unit < units; ++unit)
        change[unit] = ((digits * slopes[unit] >> (shift - 1)) + 1) >> 1U;
      return change;
    };

    plan::row levels, slopes;
    for (std::size_t unit = 0; unit < units; ++unit) {
      levels[unit] = (std::max)(sums[unit], std::int16_t{0});
      slopes[unit] = static_cast<std::int16_t>(weights[unit] * (std::min)(levels[unit], std::int16_t{1}));
    }
    levels[0] = 1 << plan::input_bits;
    const row output_change = change_for(levels, plan::input_bits, plan::output_bits, 3);
    shared.add(output_change);
    of_position.add(output_change);
    of_move.add(output_change);
    of_move.add(output_change); // it has fewer lessons to learn from
    const row input_change = change_for(slopes, plan::output_bits, plan::input_bits, 0);
    for (const fact held : taught.position) {
      latest_.inputs[held].add(input_change);
      note_use(held);
    }
    for (const fact changed : taught.move) {
      latest_.inputs[changed & ~is_undone].add(input_change, changed);
      note_use(changed & ~is_undone);
    }
  }

  network<std::int32_t> latest_, mean_;
  std::vector<std::uint32_t> is_used_; // for each fact, since most are never met
  std::vector<fact> used_;
};

} // namespace exodds::deck::detail
