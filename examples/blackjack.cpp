// The best play of blackjack against a dealer's ten, where each hand's worth is a chain of its own.

#include "blackjack.hpp"
#include "check.hpp"

namespace {

using namespace blackjack;

/// The dealer's draws, one after another.
rational stand_plainly(const hand& player, const hand& dealer) {
  if (dealer.total() >= 17)
    return (player.strength() > dealer.strength()) - (player.strength() < dealer.strength());
  rational value;
  for (std::size_t card = 1; card <= 10; ++card) {
    const int left = (card == 10 ? 96 : 24) - player.counts[card - 1] - dealer.counts[card - 1];
    value += rational(left, 312 - player.size() - dealer.size()) * stand_plainly(player, dealer.with(card));
  }
  return value;
}

void against_a_ten() {
  const auto best = best_against(10);
  const auto with = [&](std::size_t first, std::size_t second) {
    return best.decisions.at({hand{}.with(first).with(second)});
  };
  check(with(10, 9).action == action::stand &&
            with(10, 9).value == stand_plainly(hand{}.with(10).with(9), hand{}.with(10)),
        "19 stands, and is worth what the dealer's draws one by one say");
  check(with(10, 6).action == action::hit, "a ten and a six hit");
  check(with(6, 5).action == action::hit, "11 does not double, since the dealer may yet have a blackjack");
  check(with(1, 10).value == rational(3, 2) * (1 - rational(23, 309)),
        "a blackjack wins unless the dealer draws an ace");
}

} // namespace

int main() { return run_example(against_a_ten); }
