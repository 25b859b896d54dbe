#pragma once

// The exact distribution of code that rolls its own dice, by replay (stateless model checking).
//
// The function is run again for every sequence of choices, in depth-first order. Invariant: `forks_` is the
// path of the current run; a run follows it as far as it goes, and takes the first option at each new fork.
// After a run, the last fork with an option left moves on. Cost: one run for each path, which `merge` can
// cut.

#include <exodds/core/compose.hpp>

#include <algorithm>
#include <any>
#include <concepts>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <ranges>
#include <utility>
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
  int between(int low, int high) {
    if (low > high) throw bad_input(detail::concat("the range ", low, " to ", high, " is empty"));
    const auto options = static_cast<std::uint64_t>(std::int64_t{high} - low) + 1;
    if (is_new_fork()) forks_.push_back({options});
    return static_cast<int>(
        low + static_cast<std::int64_t>(pass_fork(options, options, [](std::size_t) { return 1; })));
  }

  template <outcome T>
  T pick(const distribution<T>& options) {
    if (is_new_fork()) forks_.push_back({options.size()});
    return pass_fork(options);
  }

  bool chance(const rational& probability) { return pick(coin(probability)); }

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

  bool is_new_fork() {
    if (depth_ == most_choices_) throw detail::out_of_choices{};
    if (is_repeating_ && depth_ == forks_.size()) refuse_hidden_state();
    if (!is_repeating_) meter_->spend(20);
    return depth_ == forks_.size();
  }

  [[noreturn]] static void refuse_hidden_state() {
    throw bad_input("the function behaved differently on the same choices, so its runs do not repeat; it "
                    "must take all its "
                    "randomness from the chooser, and none from a generator of its own");
  }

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

  bool next_path() {
    while (!forks_.empty() && ++forks_.back().taken == forks_.back().options) forks_.pop_back();
    if (!forks_.empty()) forks_.back().weight = 0;
    return !forks_.empty();
  }

  std::vector<fork> forks_;
  std::size_t depth_ = 0;
  std::size_t most_choices_;
  bool must_finish_ = false;
  bool is_repeating_ = false; // running the last path again, to see that it does the same
  const work_meter* meter_;
};

namespace detail {

inline constexpr int most_choices = 1000;

struct explorer {
  /// How often to run a path again. A generator of the function's own shows only when it changes the result,
  /// so small trees are tried hard. Large ones give many chances anyway.
  static std::uint64_t repeats_of(std::uint64_t path, bool is_merged) {
    if (path > 4096) return path % 16 == 0 ? 1 : 0;
    return is_merged ? std::clamp<std::uint64_t>(64 / path, 1, 16)
                     : (std::min<std::uint64_t>)(4096 / path, 128);
  }

  /// Nothing if it runs out of choices.
  template <class Function>
  static std::optional<played<Function>> run_path(Function& function, chooser& source) {
    std::optional<played<Function>> ended;
    source.depth_ = 0;
    try {
      ended = function(source);
    } catch (const out_of_choices&) {
      if (source.must_finish_)
        throw too_large(concat("a run passed the limit of ", most_choices,
                               " choices, so it may never end; use explore_within"));
    }
    if (source.depth_ != source.forks_.size()) chooser::refuse_hidden_state();
    return ended;
  }

  template <class Function>
  static distribution<std::optional<played<Function>>> run(Function& function, std::size_t choices,
                                                           bool must_finish, const work_meter& meter,
                                                           bool is_merged = false) {
    using result = std::optional<played<Function>>;
    chooser source(choices, meter);
    source.must_finish_ = must_finish;
    std::map<std::pair<result, integer>, integer> weights; // by result and total
    std::uint64_t paths = 0;
    do {
      const result ended = run_path(function, source);
      source.is_repeating_ = true;
      for (std::uint64_t left = repeats_of(++paths, is_merged); left > 0; --left)
        if (const result again = run_path(function, source); again < ended || ended < again)
          chooser::refuse_hidden_state();
      source.is_repeating_ = false;
      const bool chose = !source.forks_.empty();
      weights[{ended, chose ? source.forks_.back().total : 1}] += chose ? source.forks_.back().weight : 1;
      meter.spend(ended ? 200 : 2200);
      meter.store(weights.size(), sizeof(result) + 128);
    } while (source.next_path());
    std::vector<std::pair<result, rational>> chances;
    chances.reserve(weights.size());
    for (const auto& [key, weight] : weights) chances.emplace_back(key.first, rational(weight, key.second));
    return weighted(chances, meter);
  }
};

} // namespace detail

template <random_function Part>
detail::played<Part> chooser::merge(Part part) {
  using results = distribution<std::optional<detail::played<Part>>>;
  if (is_new_fork()) {
    const results merged =
        detail::explorer::run(part, most_choices_ - depth_ - 1, must_finish_, *meter_, true);
    forks_.push_back({merged.size(), merged});
  }
  const auto* merged = std::any_cast<results>(&forks_[depth_].merged);
  if (merged == nullptr) refuse_hidden_state();
  const auto result = pass_fork(*merged);
  if (!result) throw detail::out_of_choices{};
  return *result;
}

/// The distribution of what `function` returns. Throws `too_large` if a run makes over 1,000 choices.
template <random_function Function>
distribution<detail::played<Function>> explore(Function function, const budget& limits = {}) {
  const work_meter meter(limits, "running every branch", "wrap parts of it in merge");
  return detail::explorer::run(function, detail::most_choices, true, meter)
      .transform([](const auto& result) { return *result; }, meter);
}

/// For loops that may not end: a run that needs more than `choices` choices counts as `std::nullopt`.
template <random_function Function>
distribution<std::optional<detail::played<Function>>> explore_within(int choices, Function function,
                                                                     const budget& limits = {}) {
  detail::require_not_negative("the number of choices", choices);
  const work_meter meter(limits, "running every branch", "wrap parts of it in merge");
  return detail::explorer::run(function, static_cast<std::size_t>(choices), false, meter);
}

} // namespace exodds::testing
