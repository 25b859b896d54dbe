#pragma once

// Pools whose dice change as they are rolled: some are rolled again, or add more.

#include <exodds/core/combine.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/counting/choose.hpp>
#include <exodds/counting/detail/linear_powers.hpp>
#include <exodds/counting/dice.hpp>
#include <exodds/counting/pool.hpp>
#include <exodds/counting/sums.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace exodds {

/// One of several pools, each with a chance. Made by `exploding_pool` and `pool_with_rerolls`.
template <outcome Face, std::size_t Hands = 1>
class pool_mixture {
public:
  pool_mixture(const dice_pool<Face, Hands>& only) : pools_{only}, chances_(certain(std::size_t{0})) {}
  /// For the library's own use. `chances` is of the positions in `pools`.
  pool_mixture(std::vector<dice_pool<Face, Hands>> pools, const distribution<std::size_t>& chances)
      : pools_(std::move(pools)), chances_(chances) {}

  /// As for a `dice_pool`, once for each of the pools.
  template <class Evaluator>
  requires detail::evaluates<Evaluator, Face, Hands>
  [[nodiscard]] auto evaluate(Evaluator function, const budget& limits = {}) const {
    const work_meter meter(limits, "the changing pool");
    return chances_.and_then([&](std::size_t i) { return pools_[i].evaluate(function, meter); }, meter);
  }

  friend pool_mixture operator+(const pool_mixture& a, const pool_mixture& b) {
    return a.crossed<Hands>(b, std::plus{});
  }

  friend pool_mixture<Face, 2> opposed(const pool_mixture& a, const pool_mixture& b) requires(Hands == 1) {
    return a.crossed<2>(b, [](const auto& first, const auto& second) { return opposed(first, second); });
  }

private:
  template <std::size_t JoinedHands, class Join>
  [[nodiscard]] pool_mixture<Face, JoinedHands> crossed(const pool_mixture& other, Join join) const {
    const work_meter meter(detail::fixed_budget("use fewer dice or less depth"), "joining changing pools");
    meter.store(detail::cost(chances_.size()) * other.chances_.size(), 1000);
    std::vector<dice_pool<Face, JoinedHands>> pools;
    const auto add = [&](std::size_t i, std::size_t j) {
      pools.push_back(join(pools_[i], other.pools_[j]));
      return pools.size() - 1;
    };
    const distribution<std::size_t> chances = combine(chances_, other.chances_, add, meter);
    return {std::move(pools), chances};
  }

  std::vector<dice_pool<Face, Hands>> pools_;
  distribution<std::size_t> chances_;
};

namespace detail {

template <class Face>
class mixture_builder {
public:
  explicit mixture_builder(const work_meter& meter) : meter_(&meter), chances_(meter) {}

  void add(std::vector<like_dice<Face>> dice, const integer& weight) {
    if (weight == 0) return;
    meter_->store(pools_.size() + 1, 500);
    meter_->spend(500);
    std::erase_if(dice, [](const like_dice<Face>& group) { return group.count == 0; });
    chances_.add(pools_.size(), weight);
    pools_.emplace_back(dice);
  }

  pool_mixture<Face> build() && { return {std::move(pools_), chances_.build()}; }

private:
  const work_meter* meter_;
  std::vector<dice_pool<Face>> pools_;
  distribution_builder<std::size_t> chances_;
};

/// Some faces of a die, with their weight. If there are none, the weight is 0 and the die is never rolled.
template <class Face>
struct part_of_die {
  integer weight;
  distribution<Face> die;

  template <class Test>
  part_of_die(const distribution<Face>& whole, const Test& test) : die(whole) {
    for (const auto& entry : whole)
      if (test(entry.value)) weight += entry.weight;
    if (weight != 0) die = whole.given(test);
  }
};

} // namespace detail

/// `count` dice, where each for which `explodes` holds stays and adds another die to the pool, for at most
/// `depth` extra dice from each first one.
template <outcome Face, std::predicate<const Face&> Explodes>
pool_mixture<Face> exploding_pool(const distribution<Face>& die, int count, Explodes explodes, int depth,
                                  const budget& limits = {}) {
  detail::require_not_negative("the number of dice", count);
  detail::require_not_negative("the depth", depth);
  narrow<int>((integer(depth) + 1) * count);
  const work_meter meter(limits, "the exploding pool");
  meter.spend(20 * die.size());
  const detail::part_of_die<Face> goes_on(
      die, [&](const Face&face) -> bool { return std::invoke(explodes, face); }),
      ends(die, [&](const Face&face) -> bool { return !std::invoke(explodes, face); });
  if (goes_on.weight == 0 || ends.weight == 0)
    return pool(die, goes_on.weight == 0 ? count : count * (depth + 1));
  meter.store((detail::cost(count) + 1) * count * depth / 2 + depth,
              detail::bytes_in_power(die.total(), detail::cost(depth) * count + depth) + 500);
  // The explosions of one first die that ends within the depth.
  distribution_builder<int> runs(meter);
  for (int run = 0; run <= depth; ++run)
    runs.add(
        run,
        integer(detail::bounded_power(goes_on.weight, static_cast<std::uint64_t>(run), meter) * ends.weight),
        detail::bounded_power(die.total(), static_cast<std::uint64_t>(depth - run), meter));
  const distribution<int> run = runs.build();
  const integer unended = detail::power(goes_on.weight, static_cast<std::uint64_t>(depth) + 1);
  detail::mixture_builder<Face> pools(meter);
  distribution<int> explosions = certain(0);
  for (int ended = 0; ended <= count; ++ended) {
    if (ended > 0) explosions = sum(explosions, run, meter);
    const integer ways = choose(count, ended, meter) *
                         detail::bounded_power(unended, static_cast<std::uint64_t>(count - ended), meter);
    for (const auto& [more, weight] : explosions)
      pools.add({{ends.die, ended}, {goes_on.die, more + (count - ended) * (depth + 1)}}, ways * weight);
  }
  return std::move(pools).build();
}

/// The usual rule: the highest face explodes.
template <outcome Face>
pool_mixture<Face> exploding_pool(const distribution<Face>& die, int count, int depth,
                                  const budget& limits = {}) {
  return exploding_pool(
      die, count, [&](const Face& face) { return !(face < die.highest()); }, depth, limits);
}

enum class reroll_order { lowest_first, highest_first };
EXODDS_PRINTS_ENUMERATORS(reroll_order, lowest_first, highest_first)

/// `count` dice, of which up to `most` for which `again` holds are rolled once more. The new rolls stand.
template <outcome Face, std::predicate<const Face&> Again>
pool_mixture<Face> pool_with_rerolls(const distribution<Face>& die, int count, Again again, int most,
                                     reroll_order order = reroll_order::lowest_first,
                                     const budget& limits = {}) {
  detail::require_not_negative("the number of dice", count);
  detail::require_not_negative("the number of dice to reroll", most);
  if (most == 0) return pool(die, count);
  const work_meter meter(limits, "rerolling some dice");
  if (most >= count) return pool(reroll(die, again, 1, meter), count);
  const auto raised = [&](const integer& base, int exponent) {
    return detail::bounded_power(base, static_cast<std::uint64_t>(exponent), meter);
  };
  detail::mixture_builder<Face> pools(meter);
  integer sooner; // the weight of the faces that are rerolled before this one
  for (std::size_t i = 0; i < die.size(); ++i) {
    const Face face = die.outcomes()[order == reroll_order::lowest_first ? i : die.size() - 1 - i];
    if (!std::invoke(again, face)) continue;
    meter.spend(100 * die.size());
    // The last die that is rerolled shows this face, and so do `spared` others.
    const integer here = die.weight(face);
    const detail::part_of_die<Face> later(die, [&](const Face& other) -> bool {
      return !std::invoke(again, other) ||
             (order == reroll_order::lowest_first ? face < other : other < face);
    });
    for (int spared = 0; spared <= count - most; ++spared) {
      integer ways;
      for (const integer& some :
           detail::first_coefficients({{sooner, here, most + spared}}, static_cast<std::size_t>(most), meter))
        ways += some;
      const int rest = count - most - spared;
      pools.add({{die, most}, {certain(face), spared}, {later.die, rest}},
                ways * choose(count, rest, meter) * raised(later.weight, rest));
    }
    sooner += here;
  }
  const detail::part_of_die<Face> kept(die,
                                       [&](const Face& face) -> bool { return !std::invoke(again, face); });
  for (int rerolled = 0; rerolled < most; ++rerolled)
    pools.add({{die, rerolled}, {kept.die, count - rerolled}}, choose(count, rerolled, meter) *
                                                                   raised(sooner, rerolled) *
                                                                   raised(kept.weight, count - rerolled));
  return std::move(pools).build();
}

} // namespace exodds
