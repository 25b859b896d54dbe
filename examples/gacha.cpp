// A pity counter: the copies that 300 pulls win, the long-run rate, and the rate that would do as well alone.

#include "gacha.hpp"
#include "check.hpp"

namespace {

using namespace exodds;

void banner() {
  const distribution<int> copies = gacha::copies_after(300);
  check(gacha::copies_after(180).lowest() == 1 && gacha::copies_after(179).lowest() == 0,
        "a copy is sure within 180 pulls, and no fewer");

  // Without its count of copies the state is finite.
  const auto pull = [](const gacha::account& now) {
    return gacha::pull(now).transform([](gacha::account next) {
      return gacha::account{0, next.dry_pulls, next.has_missed};
    });
  };
  const auto wins_a_copy = [](const gacha::account& now) { return now.dry_pulls == 0 && !now.has_missed; };
  rational expected;
  distribution<gacha::account> now = certain(gacha::account{});
  for (int pulls = 0; pulls < 300; ++pulls) expected += (now = after_steps(now, pull, 1)).chance(wins_a_copy);
  check(mean(copies) == expected, "the mean is the sum of each pull's chance of a copy");

  const auto has_a_copy = [](const gacha::account& own) { return own.copies > 0; };
  const rational wait = absorb(gacha::account{}, has_a_copy, gacha::pull).expected_steps;
  check(long_run(gacha::account{}, pull).chance(wins_a_copy) == 1 / wait,
        "the long-run rate is one copy for each mean wait");
  check(to_decimal(wait, 2) == "93.45", "that wait is 93.45 pulls");

  const auto within_90 = [](const rational& rate) { return binomial_at_least({90, rate}, 1); };
  const proven rate = parameter_for(within_90, gacha::copies_after(90).at_least(1));
  check(to_percent(rate.low()) == to_percent(rate.high()) && rate.low() > gacha::win_chance(0),
        "with no pity, the wanted item alone would need more than 0.6% to do as well in 90 pulls");
}

} // namespace

int main() { return run_example(banner); }
