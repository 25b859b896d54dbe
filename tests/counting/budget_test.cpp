#include "support.hpp"

#include <exodds/counting.hpp>

namespace {

template <class Work>
std::uint64_t work_of(Work work) {
  const work_meter meter;
  work(meter);
  return meter.spent();
}

} // namespace

TEST_CASE("a plain budget holds for each call, and a meter for all together") {
  const auto roll = [](const budget& limits) { return sum(die(6), 200, limits); };
  const budget room_for_two{.work = work_of(roll) * 5 / 2};
  for (int call = 0; call < 5; ++call) REQUIRE(roll(room_for_two).size() == 1001);
  const work_meter shared(room_for_two);
  roll(shared);
  roll(shared);
  REQUIRE(shared.spent() == 2 * work_of(roll));
  REQUIRE_REFUSED(over_budget, "is left of the limit", roll(shared));
}

TEST_CASE("calls made of calls draw on one budget") {
  const auto largest = work_of([](const budget& limits) { return sum(die(6), 60, limits); });
  REQUIRE_REFUSED(over_budget, "raise the budget",
                  sum_of_random_count(die(6), die(6) * 10, {.work = 2 * largest}));
  REQUIRE_REFUSED(over_budget, "raise the budget", sum_of_random_count(die(6), die(60), {.work = largest}));
  REQUIRE(work_of([](const budget& limits) { return die(1000).transform(std::negate{}, limits); }) >= 1000);
  const work_meter meter({.work = 10 * largest}, "my game", "roll fewer dice");
  REQUIRE_REFUSED(over_budget, "my game needs more",
                  die(60).and_then([&](int dice) { return sum(die(6), dice, meter); }, meter));
}

TEST_CASE("progress covers the whole question, and cancels from inside a callback") {
  std::vector<std::uint64_t> reports;
  const work_meter meter({.progress = [&reports, calls = 0](std::uint64_t done) mutable {
    reports.push_back(done);
    return ++calls < 4;
  }});
  // No one of these sums is long enough to report by itself.
  REQUIRE_REFUSED(cancelled, "cancelled",
                  die(5000).and_then([&](int /*face*/) { return sum(die(6), 100, meter); }, meter));
  REQUIRE(reports.size() == 4);
  REQUIRE(std::adjacent_find(reports.begin(), reports.end(), std::greater_equal{}) == reports.end());
  REQUIRE_REFUSED(cancelled, "cancelled", sum(die(6), 100, meter));
}
