// Best rerolls, by backward induction.

#include "check.hpp"

#include <exodds/counting.hpp>

#include <set>

namespace {

using namespace exodds;
using dice = std::vector<int>;
using state = std::pair<dice, int>; // what shows, and the rolls left

std::set<dice> ways_to_keep(const dice& rolled) {
  std::set<dice> parts{{}};
  for (const int face : rolled) {
    for (dice part : std::set<dice>(parts)) {
      part.push_back(face);
      parts.insert(part);
    }
  }
  return parts;
}

distribution<state> roll_the_rest(const dice& kept, int rolls_left) {
  return pool(die(6), 5 - static_cast<int>(kept.size())).evaluate([&](std::span<const int> rolled) {
    dice all;
    std::merge(kept.begin(), kept.end(), rolled.begin(), rolled.end(), std::back_inserter(all));
    return state{all, rolls_left - 1};
  });
}

void five_of_a_kind() {
  const auto policy = best_play(state{{}, 3}, [](const state& now) {
    const auto& [rolled, rolls_left] = now;
    std::vector<choice<dice, state>> options;
    if (rolls_left == 0)
      options.push_back({rolled, rolled.front() == rolled.back() ? 1 : 0});
    else
      for (const dice& kept : ways_to_keep(rolled))
        options.push_back({kept, 0, roll_the_rest(kept, rolls_left)});
    return options;
  });
  check(policy.value == rational{2783176, 60466176}, "best play makes a Yahtzee 4.60% of the time");
  check(policy.decisions.at({{2, 2, 3, 5, 6}, 2}).action == dice{2, 2}, "from 2 2 3 5 6, keep the pair");
}

} // namespace

int main() { return run_example(five_of_a_kind); }
