#pragma once

#include <exodds/core/compose.hpp>
#include <exodds/core/random_source.hpp>

#include <algorithm>
#include <any>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <memory>
#include <optional>
#include <ranges>
#include <type_traits>
#include <vector>

namespace exodds::testing {

class chooser;

template <std::copyable Item>
class shuffled_deck;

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
template <class Chooser>
class explored_choices;

/// One run, with a share for the caller's own code.
inline constexpr std::uint64_t path_work = 80;
} // namespace detail

/// What a game's code sees in place of its random number generator.
class chooser {
public:
  /// Each whole number from `low` to `high` equally often.
  int between(int low, int high) {
    const auto options = static_cast<std::uint64_t>(std::int64_t{high} - low) + 1;
    if (depth_ >= weighed_ || forks_[depth_].options != options) reach_even_fork(low, high, options);
    return static_cast<int>(low + static_cast<std::int64_t>(forks_[depth_++].taken));
  }

  template <class Low, class High>
  requires detail::has_floating_point<Low, High>
  int between(Low /*low*/, High /*high*/) { return detail::refuse_floating_point<Low, High>(); }

  template <outcome T>
  T pick(const distribution<T>& options) {
    // The caller may well have made the distribution for this one choice.
    if (is_new_fork(100 + 10 * options.size())) forks_.push_back({options.size()});
    return pass_fork(options);
  }

  bool chance(const rational& probability);

  /// Every order is a branch, so this suits up to about ten items.
  template <std::ranges::random_access_range Items>
  void shuffle(Items& items) {
    foresee_orders(
        std::size(items),
        "write `auto deck = random.shuffled(items)`, which branches only on the places that are read");
    for (auto last = static_cast<int>(std::size(items)) - 1; last > 0; --last)
      std::iter_swap(std::begin(items) + last, std::begin(items) + between(0, last));
  }

  /// A shuffled copy that branches only on the places that are looked at.
  template <std::ranges::input_range Items>
  shuffled_deck<std::ranges::range_value_t<Items>> shuffled(const Items& items) {
    return {items, *this};
  }

  /// Runs `part` down its own branches once, and goes on from each distinct result. Wrapping a throw or a
  /// turn in it turns millions of branches into a few. `part` must change nothing outside itself.
  template <random_function Part>
  detail::played<Part> merge(Part part);

  /// For code that takes a `random_source`.
  template <class Chooser = chooser>
  operator random_source&() {
    if (!adapter_) adapter_.emplace(std::make_shared<detail::explored_choices<Chooser>>(*this));
    return *adapter_;
  }

private:
  friend struct detail::explorer;
  template <class Chooser>
  friend class detail::explored_choices;
  template <std::copyable Item>
  friend class shuffled_deck;

  struct fork {
    std::uint64_t options;
    std::any merged = {};
    std::uint64_t merging_work = 0;
    std::uint64_t taken = 0;
    bool is_even = false;
    integer weight = 0, total = 0; // of the path up to and including this fork
  };

  chooser(std::size_t most_choices, const work_meter& meter, std::uint64_t& probing_work)
      : most_choices_(most_choices), meter_(&meter), probing_work_(&probing_work) {}

  bool is_new_fork(std::uint64_t work = 10);
  void reach_even_fork(int low, int high, std::uint64_t options);
  void foresee_orders(std::size_t items, const char* instead) const;
  /// Records the weight of the current fork's option.
  void weigh(const integer& weight, const integer& total);

  [[noreturn]] static void refuse_hidden_state();

  template <class WeightOf>
  std::size_t pass_fork(std::uint64_t options, const integer& total, WeightOf weight_of) {
    const fork& here = forks_[depth_];
    if (here.options != options) refuse_hidden_state();
    const auto taken = static_cast<std::size_t>(here.taken);
    if (depth_ == weighed_) weigh(weight_of(taken), total);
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
  std::size_t weighed_ = 0;     // the forks whose weights are up to date
  std::uint64_t weighings_ = 0; // so far, which tells when the weight of a path may have changed
  std::size_t most_choices_;
  bool must_finish_ = false;
  bool is_merging_ = false;   // a part is being run with a chooser of its own
  bool is_repeating_ = false; // running the last path again, to see that it does the same
  bool is_probing_ = false;   // and running its merged parts too, to see that they change nothing
  const work_meter* meter_;
  std::uint64_t* probing_work_; // what is left for that, in the whole exploration
  std::optional<random_source> adapter_;
};

namespace detail {

/// A game may keep copies of its source, so a merged part turns them all to its own chooser.
template <class Chooser>
class explored_choices final : public choice_maker {
public:
  explicit explored_choices(Chooser& source) : source_(&source) {}

  int between(int low, int high) override { return source_->between(low, high); }
  bool chance(int ways, int total) override { return source_->chance({ways, total}); }

  void foresee_shuffle(std::size_t items) override {
    source_->foresee_orders(
        items,
        "write `shuffle_front(items, n)` or `draw(items)`, which branch only on the items that are dealt");
  }

  std::int64_t merge(const std::function<std::int64_t()>& part) override {
    struct restorer {
      Chooser*& now;
      Chooser* before;
      ~restorer() { now = before; }
    } const outer{source_, source_};
    return outer.before->merge([&](Chooser& inner) {
      source_ = &inner;
      return part();
    });
  }

private:
  Chooser* source_;
};

} // namespace detail

} // namespace exodds::testing

#ifndef EXODDS_COMPILED
#include <exodds/testing/chooser.ipp>
#endif
