#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/counting/choose.hpp>
#include <exodds/counting/detail/ratio_series.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace exodds {

/// Drawing without replacement: `successes` of the `population` are marked, and `draws` are taken.
struct draw_setup {
  std::int64_t population;
  std::int64_t successes;
  std::int64_t draws;
};

/// Drawing without replacement until `needed` of the marked ones have come up.
struct wait_setup {
  std::int64_t population;
  std::int64_t successes;
  std::int64_t needed = 1;
};

namespace detail {

inline void require_part_of(std::string_view what, std::int64_t part, std::string_view whole_name,
                            std::int64_t whole) {
  require_not_negative(what, part);
  if (part > whole)
    throw bad_input(concat(what, " is ", part, ", but cannot be more than ", whole_name, ", ", whole));
}

/// Walks every way to take `draws` cards from several kinds, in ascending order of the counts.
template <class Counts>
class joint_draws {
public:
  joint_draws(const Counts& copies, std::int64_t draws, meter& usage)
      : copies_(copies), taken_(copies), after_(copies.size() + 1) {
    for (std::size_t kind = copies.size(); kind-- > 0;) {
      require_range("the number of copies", copies[kind], 0, INT32_MAX);
      after_[kind] = after_[kind + 1] + copies[kind];
    }
    require_part_of("draws", draws, "the population", after_[0]);
    require_range("the number of kinds", static_cast<std::int64_t>(copies.size()), 1, 1000);
    const cost width = width_of_choose(after_[0], draws);
    const cost rows = count_rows(draws, usage);
    usage.store(rows, width * sizeof(word) + sizeof(Counts) + copies.size() * sizeof(copies[0]));
    usage.spend(rows * (width * width + copies.size()));

    result_.total = choose(after_[0], draws, usage);
    result_.weights = weight_table(width_of(result_.total), static_cast<std::size_t>(rows.value()));
    result_.outcomes.reserve(result_.weights.size());
    partial_ = weight_table(result_.weights.width(), copies.size() + 1);
    partial_[0][0] = 1;
    for (const std::int64_t size : copies) {
      std::vector<integer>& ways = ways_.emplace_back(1, 1);
      for (std::int64_t k = 0; k < (std::min)(size, draws); ++k) {
        usage.allocate(cost(k) * width_of(ways.back()) * sizeof(word));
        ways.push_back(exact_quotient(ways.back() * (size - k), k + 1));
      }
    }
    walk(0, draws);
  }

  distribution<Counts> result() && { return distribution<Counts>(std::move(result_)); }

private:
  [[nodiscard]] std::int64_t least(std::size_t kind, std::int64_t left) const {
    return (std::max)(std::int64_t{0}, left - after_[kind + 1]);
  }
  [[nodiscard]] std::int64_t most(std::size_t kind, std::int64_t left) const {
    return (std::min)(std::int64_t{copies_[kind]}, left);
  }

  cost count_rows(std::int64_t draws, meter& usage) const {
    usage.store(draws + 1, 2 * sizeof(cost));
    std::vector<cost> paths(static_cast<std::size_t>(draws) + 1, 0); // by the draws still to make
    paths.back() = 1;
    for (std::size_t kind = 0; kind < copies_.size(); ++kind) {
      std::vector<cost> next(paths.size(), 0);
      cost reached = 0;
      for (std::int64_t left = 0; left <= draws; ++left) {
        const cost here = paths[static_cast<std::size_t>(left)];
        if (here.value() == 0) continue;
        reached = reached + here * (most(kind, left) - least(kind, left) + 1);
        usage.store(reached, 1);
        for (std::int64_t k = least(kind, left); k <= most(kind, left); ++k) {
          cost& there = next[static_cast<std::size_t>(left - k)];
          there = there + here;
        }
      }
      paths = std::move(next);
    }
    return paths.front();
  }

  void walk(std::size_t kind, std::int64_t left) {
    const bool last = kind + 1 == copies_.size();
    for (std::int64_t k = least(kind, left); k <= most(kind, left); ++k) {
      taken_[kind] = static_cast<typename Counts::value_type>(k);
      const words weight = last ? result_.weights[result_.outcomes.size()] : partial_[kind + 1];
      if (!last) assign(weight, {});
      add_product(weight, partial_[kind], words_of(ways_[kind][static_cast<std::size_t>(k)]));
      if (last)
        result_.outcomes.push_back(taken_);
      else
        walk(kind + 1, left - k);
    }
  }

  Counts copies_;
  Counts taken_;
  std::vector<std::int64_t> after_; // cards of this kind and all later ones
  std::vector<std::vector<integer>> ways_;
  weight_table partial_{1};
  sorted_weights<Counts> result_{{}, weight_table(1), 0};
};

} // namespace detail

/// How many marked ones are drawn. The cost follows the least of the draws, the successes and their
/// complements, not the population.
inline distribution<std::int64_t> hypergeometric(const draw_setup& setup, const budget& limits = {}) {
  const std::int64_t population = setup.population;
  detail::require_not_negative("population", population);
  detail::require_part_of("successes", setup.successes, "the population", population);
  detail::require_part_of("draws", setup.draws, "the population", population);
  // Draws and successes can trade places. Take the way round that has the smaller total.
  std::int64_t draws = setup.draws;
  std::int64_t marked = setup.successes;
  if ((std::min)(marked, population - marked) < (std::min)(draws, population - draws))
    std::swap(draws, marked);
  const std::int64_t plain = population - marked;
  const std::int64_t low = (std::max)(std::int64_t{0}, draws - plain);
  const std::int64_t high = (std::min)(draws, marked);

  detail::meter usage(limits, "the hypergeometric distribution");
  detail::foresee_series(detail::cost(high - low) + 1, detail::width_of_choose(population, draws), usage);
  const integer first = detail::choose(marked, low, usage) * detail::choose(plain, draws - low, usage);
  const auto ratio = [&](std::int64_t k) {
    return std::pair{integer(marked - k) * (draws - k), integer(k + 1) * (plain - draws + k + 1)};
  };
  return detail::ratio_series(low, high, first, detail::choose(population, draws, usage), ratio, usage);
}

/// The position, from 1, at which the last `needed` marked one is drawn.
inline distribution<std::int64_t> negative_hypergeometric(const wait_setup& setup,
                                                          const budget& limits = {}) {
  const std::int64_t population = setup.population;
  const std::int64_t needed = setup.needed;
  detail::require_not_negative("population", population);
  detail::require_part_of("successes", setup.successes, "the population", population);
  detail::require_not_negative("needed", needed);
  if (needed > setup.successes)
    throw impossible(detail::concat(needed, " marked ones can never be drawn from ", setup.successes));
  if (needed == 0) return certain(std::int64_t{0});
  const std::int64_t later = setup.successes - needed;

  detail::meter usage(limits, "the negative hypergeometric distribution");
  detail::foresee_series(detail::cost(population - setup.successes) + 1,
                         detail::width_of_choose(population, setup.successes), usage);
  const auto ratio = [&](std::int64_t at) {
    return std::pair{integer(at) * (population - at - later), integer(at - needed + 1) * (population - at)};
  };
  return detail::ratio_series(needed, population - later, detail::choose(population - needed, later, usage),
                              detail::choose(population, setup.successes, usage), ratio, usage);
}

/// How many of each kind are drawn, given the copies of every kind in the deck.
template <std::size_t Kinds>
distribution<std::array<int, Kinds>> multivariate_hypergeometric(const std::array<int, Kinds>& copies,
                                                                 std::int64_t draws,
                                                                 const budget& limits = {}) {
  detail::meter usage(limits, "the joint distribution");
  return detail::joint_draws(copies, draws, usage).result();
}

/// The same, for a number of kinds known only at run time. Slower, since each outcome is a vector.
template <std::same_as<int> Count>
distribution<std::vector<Count>> multivariate_hypergeometric(const std::vector<Count>& copies,
                                                             std::int64_t draws, const budget& limits = {}) {
  detail::meter usage(limits, "the joint distribution");
  return detail::joint_draws(copies, draws, usage).result();
}

} // namespace exodds
