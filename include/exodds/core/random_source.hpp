#pragma once

// A game's source of chance, which `testing::explore` can stand in for. A game can ship with it: it needs no
// Boost, exceptions or RTTI.

#include <exodds/core/detail/fail.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <memory>
#include <random>
#include <ranges>
#include <type_traits>
#include <utility>

namespace exodds {

namespace detail {

/// An `int` parameter would cut these to whole numbers, and so silently change the odds.
template <class... Numbers>
concept has_floating_point = (std::floating_point<Numbers> || ...);

template <class... Numbers>
constexpr int refuse_floating_point() {
  static_assert(!has_floating_point<Numbers...>,
                "a roll takes whole numbers: for a chance of 2.5% write `chance(25, 1000)`, and for a number "
                "from 0 to 1 write `between(0, 999) / 1000.0`");
  return 0;
}

/// Where the choices of a `random_source` come from.
struct choice_maker {
  virtual ~choice_maker() = default;
  virtual int between(int low, int high) = 0;
  virtual bool chance(int ways, int total) { return between(1, total) <= ways; }
  virtual void foresee_shuffle(std::size_t /*items*/) {}
  virtual std::int64_t merge(const std::function<std::int64_t()>& part) { return part(); }
};

/// `Generator` is a reference, or is owned.
template <class Generator>
struct generated_choices final : choice_maker {
  explicit generated_choices(Generator source) : generator(std::forward<Generator>(source)) {}
  int between(int low, int high) override { return std::uniform_int_distribution<int>(low, high)(generator); }

  Generator generator;
};

} // namespace detail

/// It takes the place of a `std::mt19937` in a game's code. It is no generator itself, so a use that still
/// needs changing does not compile. Copies share one stream.
class random_source {
public:
  /// It refers to a generator that has a name, and keeps one that has none.
  template <class Generator>
  requires std::uniform_random_bit_generator<std::remove_reference_t<Generator>>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): it is constrained
  explicit random_source(Generator&& generator)
      : choices_(std::make_shared<detail::generated_choices<Generator>>(std::forward<Generator>(generator))) {
  }

  /// For the library's own use.
  explicit random_source(std::shared_ptr<detail::choice_maker> choices) : choices_(std::move(choices)) {}

  /// Each whole number from `low` to `high` equally often.
  int between(int low, int high) {
    if (low > high)
      detail::fail("the range " + std::to_string(low) + " to " + std::to_string(high) + " is empty");
    return choices_->between(low, high);
  }

  /// True `ways` times in `total`.
  bool chance(int ways, int total) {
    if (total < 1 || ways < 0 || ways > total)
      detail::fail("the chance is " + std::to_string(ways) + " in " + std::to_string(total) +
                   ", but must be from 0 to 1");
    return choices_->chance(ways, total);
  }

  template <class Low, class High>
  requires detail::has_floating_point<Low, High>
  int between(Low /*low*/, High /*high*/) { return detail::refuse_floating_point<Low, High>(); }

  template <class Ways, class Total>
  requires detail::has_floating_point<Ways, Total>
  bool chance(Ways /*ways*/, Total /*total*/) { return detail::refuse_floating_point<Ways, Total>() != 0; }

  /// To explore every order suits up to about ten items.
  template <std::ranges::random_access_range Items>
  void shuffle(Items& items) {
    choices_->foresee_shuffle(std::size(items));
    shuffle_front(items, std::size(items));
  }

  /// The first `count` items are as after a shuffle. The rest are not, so they must not be dealt.
  template <std::ranges::random_access_range Items, std::integral Count>
  void shuffle_front(Items& items, Count count) {
    const auto size = static_cast<std::int64_t>(std::size(items));
    detail::require_range("the number of items", size, 0, INT32_MAX);
    if (std::cmp_less(count, 0) || std::cmp_greater(count, size))
      detail::fail(std::to_string(count) + " items cannot be taken from " + std::to_string(size));
    for (int place = 0; std::cmp_less(place, count); ++place)
      std::iter_swap(std::begin(items) + place,
                     std::begin(items) + between(place, static_cast<int>(size) - 1));
  }

  /// Takes an item out at random, as the top of a shuffled deck would be.
  template <std::ranges::random_access_range Items>
  std::ranges::range_value_t<Items> draw(Items& items) {
    if (std::empty(items)) detail::fail("there is nothing left to draw");
    const auto taken = std::begin(items) + between(0, static_cast<int>(std::size(items)) - 1);
    std::ranges::range_value_t<Items> item = std::move(*taken);
    items.erase(taken);
    return item;
  }

  /// Calls `part`, which returns a number or an enumerator. `explore` then goes on once from each distinct
  /// result, so `part` must change nothing outside itself.
  template <std::invocable Part, class Result = std::remove_cvref_t<std::invoke_result_t<Part&>>>
  requires std::integral<Result> || std::is_enum_v<Result> Result merge(Part part) {
    return static_cast<Result>(choices_->merge([&] { return static_cast<std::int64_t>(part()); }));
  }

private:
  std::shared_ptr<detail::choice_maker> choices_;
};

} // namespace exodds
