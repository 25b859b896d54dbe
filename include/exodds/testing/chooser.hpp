#pragma once

#include <exodds/core/compose.hpp>

#include <algorithm>
#include <any>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <ranges>
#include <type_traits>
#include <vector>

namespace exodds::testing {

class chooser;

/// A callable that takes all its randomness from a `chooser&`, and keeps no state between calls.
template <class Function>
concept random_function = std::invocable<Function&, chooser&> &&
    outcome<std::remove_cvref_t<std::invoke_result_t<Function&, chooser&>>>;

namespace detail {
using namespace exodds::detail;

template <class Function>
using played = std::remove_cvref_t<std::invoke_result_t<Function&, chooser&>>;

/// Not a std::exception, so that the game's own handlers let it pass.
struct out_of_choices {};

struct explorer;
} // namespace detail

/// What a game's code sees in place of its random number generator.
class chooser {
public:
  /// Each whole number from `low` to `high` equally often.
  int between(int low, int high);

  template <outcome T>
  T pick(const distribution<T>& options) {
    if (is_new_fork()) forks_.push_back({options.size()});
    return pass_fork(options);
  }

  bool chance(const rational& probability);

  template <std::ranges::random_access_range Items>
  void shuffle(Items& items) {
    for (auto last = static_cast<int>(std::size(items)) - 1; last > 0; --last)
      std::iter_swap(std::begin(items) + last, std::begin(items) + between(0, last));
  }

  /// Runs `part` down its own branches once, and goes on from each distinct result. Wrapping a throw or a
  /// turn in it turns millions of branches into a few. `part` must change nothing outside itself.
  template <random_function Part>
  detail::played<Part> merge(Part part);

private:
  friend struct detail::explorer;

  struct fork {
    std::uint64_t options;
    std::any merged = {};
    std::uint64_t taken = 0;
    integer weight = 0; // of the path up to and including this fork; 0 until worked out
    integer total = 0;
  };

  chooser(std::size_t most_choices, const work_meter& meter) : most_choices_(most_choices), meter_(&meter) {}

  bool is_new_fork();

  [[noreturn]] static void refuse_hidden_state();

  template <class WeightOf>
  std::size_t pass_fork(std::uint64_t options, const integer& total, WeightOf weight_of) {
    fork& here = forks_[depth_];
    if (here.options != options) refuse_hidden_state();
    const auto taken = static_cast<std::size_t>(here.taken);
    if (here.weight.is_zero()) {
      here.weight = integer(weight_of(taken)) * (depth_ == 0 ? 1 : forks_[depth_ - 1].weight);
      here.total = total * (depth_ == 0 ? 1 : forks_[depth_ - 1].total);
    }
    ++depth_;
    return taken;
  }

  template <class T>
  T pass_fork(const distribution<T>& options) {
    return options.outcomes()[pass_fork(options.size(), options.total(),
                                        [&](std::size_t i) { return options.weight_at(i).value(); })];
  }

  bool next_path();

  std::vector<fork> forks_;
  std::size_t depth_ = 0;
  std::size_t most_choices_;
  bool must_finish_ = false;
  bool is_repeating_ = false; // running the last path again, to see that it does the same
  const work_meter* meter_;
};

} // namespace exodds::testing

#ifndef EXODDS_COMPILED
#include <exodds/testing/chooser.ipp>
#endif
