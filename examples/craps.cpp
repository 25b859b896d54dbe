// A game with no limit on its length, as an absorbing chain.

#include "check.hpp"

#include <exodds/counting.hpp>

namespace {

using namespace exodds;

// A state is the point to make, or one of these.
constexpr int come_out = 0, won = 1, lost = -1;

int after_roll(int point, int total) {
  if (point != come_out) return total == point ? won : total == 7 ? lost : point;
  if (total == 7 || total == 11) return won;
  return total <= 3 || total == 12 ? lost : total;
}

void pass_line() {
  const auto two_dice = sum(die(6), 2);
  const auto bet = absorb(
      come_out, [](int state) { return state == won || state == lost; },
      [&](int point) { return two_dice.transform([&](int total) { return after_roll(point, total); }); });
  check(bet.ends.probability(won) == rational{244, 495}, "the pass line wins 244/495");
  check(bet.expected_steps == rational{557, 165}, "it takes 557/165 rolls on average");
}

} // namespace

int main() { return run_example(pass_line); }
