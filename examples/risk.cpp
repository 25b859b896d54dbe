// Opposed pools, and a battle fought to the end.

#include "check.hpp"

#include <exodds/counting.hpp>

namespace {

using namespace exodds;
using armies = std::pair<int, int>; // attacking, defending

distribution<armies> one_roll(armies before) {
  const auto compare = [&](std::span<const int> attack, std::span<const int> defence) {
    armies left = before;
    for (auto a = attack.rbegin(), d = defence.rbegin(); a != attack.rend() && d != defence.rend(); ++a, ++d)
      --(*a > *d ? left.second : left.first);
    return left;
  };
  return opposed(pool(die(6), std::min(before.first, 3)), pool(die(6), std::min(before.second, 2)))
      .evaluate(compare);
}

void battle() {
  check(one_roll({3, 2}).probability({3, 0}) == rational{2890, 7776},
        "three dice beat two twice in 2890 of 7776 rolls");
  const auto fought = absorb(
      armies{10, 10}, [](armies left) { return left.first == 0 || left.second == 0; }, one_roll);
  const rational conquered = fought.ends.chance([](armies left) { return left.second == 0; });
  check(to_percent(conquered, 1) == "56.8%", "ten attackers beat ten defenders 56.8% of the time");
}

} // namespace

int main() { return run_example(battle); }
