#pragma once

#include <exodds/counting/detail/evaluate.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <vector>

namespace exodds {

namespace detail {
/// For `opposed`, since clang 16 takes a constrained friend for a second function.
struct pool_access {
  template <class Pool>
  static const auto& dice_of(const Pool& side) {
    return side.dice_;
  }
};
} // namespace detail

/// Dice rolled together, whose order does not matter. With `Hands` above 1, several such rolls side by side.
/// Made by `pool` and `opposed`.
template <outcome Face, std::size_t Hands = 1>
class dice_pool {
public:
  explicit dice_pool(const std::vector<detail::like_dice<Face>>& dice) {
    for (const auto& group : dice) {
      detail::require_not_negative("the number of dice", group.count);
      const auto alike = std::find_if(dice_.begin(), dice_.end(), [&](const auto& other) {
        return other.hand == group.hand && other.die == group.die;
      });
      if (alike == dice_.end())
        dice_.push_back(group);
      else
        alike->count = narrow<int>(integer(alike->count) + group.count);
    }
  }

  /// The distribution of the evaluator's result. A callable sees every distinct sorted roll; a fold
  /// evaluator takes polynomial time.
  template <class Evaluator>
  requires detail::evaluates<Evaluator, Face, Hands>
  [[nodiscard]] auto evaluate(Evaluator function, const budget& limits = {}) const {
    if constexpr (Hands == 1 && detail::has_whole_shortcut<Evaluator, Face>) {
      return shortcut(function, dice_, limits);
    } else {
      if constexpr (Hands == 1 && detail::has_shortcut<Evaluator, Face>)
        if (auto result = shortcut(function, dice_, limits)) return *result;
      return detail::evaluate(detail::by_face<Hands>(dice_), function, limits);
    }
  }

  /// One pool with the dice of both, like or unlike.
  friend dice_pool operator+(const dice_pool& a, const dice_pool& b) {
    auto dice = a.dice_;
    dice.insert(dice.end(), b.dice_.begin(), b.dice_.end());
    return dice_pool(dice);
  }

private:
  friend detail::pool_access;

  std::vector<detail::like_dice<Face>> dice_;
};

/// `count` like dice. Add pools for unlike dice: `pool(die(6), 2) + pool(die(8), 1)`.
template <outcome Face>
dice_pool<Face> pool(const distribution<Face>& die, int count) {
  return dice_pool<Face>({{die, count}});
}

template <outcome Face, std::integral Count>
requires(!std::same_as<Count, int>) dice_pool<Face> pool(const distribution<Face>& die, Count count) {
  return pool(die, narrow<int>(count));
}

/// Independent pools that an evaluator sees side by side, one hand or one count for each.
template <outcome F, std::same_as<dice_pool<F>>... Others>
dice_pool<F, 1 + sizeof...(Others)> opposed(const dice_pool<F>& first, const Others&... others) {
  std::vector<detail::like_dice<F>> dice;
  std::size_t hand = 0;
  for (const dice_pool<F>* side : {&first, &others...}) {
    for (const auto& group : detail::pool_access::dice_of(*side))
      dice.push_back({group.die, group.count, hand});
    ++hand;
  }
  return dice_pool<F, 1 + sizeof...(Others)>(dice);
}

} // namespace exodds
