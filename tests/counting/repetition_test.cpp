#include "support.hpp"

#include <exodds/counting.hpp>

namespace {

/// Takes `most` steps from 0. Returns when play ended, and leaves in `now` what has not.
template <class IsEnd, class Step>
chances<int> step_plainly(chances<int>& now, IsEnd is_end, Step step, int most) {
  chances<int> ends;
  now = {{0, 1}};
  for (int done = 0; done < most; ++done) {
    for (const auto& [state, chance] : std::exchange(now, {})) {
      if (is_end(state)) ends[done] += chance;
      for (const auto& [next, share] : is_end(state) ? chances<int>() : chances_of(step(state)))
        now[next] += chance * share;
    }
  }
  for (const auto& item : now) ends[most] += item.second;
  return ends;
}

using choice_table = std::vector<std::vector<choice<int, int>>>;

/// The value from state 0 of one choice for each state, by Gauss and Jordan. Nothing if play may not end.
std::optional<exact> value_of_policy(const choice_table& table, const std::vector<std::size_t>& picks) {
  const std::size_t size = table.size();
  std::vector rows(size, std::vector<exact>(size + 1));
  for (std::size_t i = 0; i < size; ++i) {
    const choice<int, int>& picked = table[i][picks[i]];
    rows[i][i] = 1;
    rows[i][size] = to_exact(picked.reward);
    if (picked.next)
      for (const auto& [next, chance] : chances_of(*picked.next))
        rows[i][static_cast<std::size_t>(next)] -= chance;
  }
  for (std::size_t i = 0; i < size; ++i) {
    if (rows[i][i] == 0) return std::nullopt;
    for (std::size_t other = 0; other < size; ++other) {
      const exact factor = other == i ? exact(0) : rows[other][i] / rows[i][i];
      for (std::size_t column = 0; column <= size; ++column) rows[other][column] -= factor * rows[i][column];
    }
  }
  return rows[0][size] / rows[0][0];
}

} // namespace

TEST_CASE("repeated steps agree with plain fractions") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    seeded random(seed);
    std::vector<distribution<int>> table;
    while (table.size() < 5) table.push_back(random.die(3, 0, 4));
    const auto step = [&](int state) { return table[static_cast<std::size_t>(state)]; };
    const auto is_end = [end = random.between(0, 4)](int state) { return state == end; };
    const int count = random.between(0, 6);
    chances<int> last;
    require_same(steps_until(0, is_end, step, count), step_plainly(last, is_end, step, count));
    step_plainly(
        last, [](int /*state*/) { return false; }, step, count);
    require_same(after_steps(0, step, count), last);
  }
  const auto spin = [](int /*state*/) { return die(3); };
  REQUIRE_REFUSED(impossible, "give the most",
                  steps_until(
                      1, [](int state) { return state == 3; }, spin, unlimited));
}

TEST_CASE("rolls to reach a total agree with plain fractions, and their mean with the chain") {
  for (unsigned seed = 0; seed < 120; ++seed) {
    seeded random(seed);
    const distribution<int> roll = random.die(4, random.between(-1, 2), 6) * (random.one_in(8) ? 100 : 1);
    const int target = random.between(-1, 14), most = random.between(0, 12);
    const auto is_end = [&](int total) { return total >= target; };
    const auto step = [&](int total) { return roll + total; };
    INFO("seed " << seed);
    chances<int> last;
    require_same(rolls_to_reach(roll, target, most), step_plainly(last, is_end, step, most));
    if (roll.lowest() < 0 || roll.highest() == 0) continue;
    const rational expected = absorb(0, is_end, step).expected_steps;
    REQUIRE(mean_rolls_to_reach(roll, target) == expected);
    if (roll.lowest() > 0) REQUIRE(mean(rolls_to_reach(roll, target, unlimited)) == expected);
  }
  REQUIRE_REFUSED(impossible, "give the most", rolls_to_reach(die(6) - 1, 5, unlimited));
  REQUIRE_REFUSED(bad_input, "negative", mean_rolls_to_reach(die(6) - 2, 5));
  REQUIRE_REFUSED(too_large, "limit", mean_rolls_to_reach(die(6), INT_MAX));
}

TEST_CASE("best play with loops agrees with trying every policy") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    seeded random(seed);
    // Going on never pays, so no loop gains without limit, but some cost nothing.
    choice_table table(4);
    for (auto& options : table) {
      options.push_back({0, random.between(-9, 9)});
      while (options.size() < 3)
        options.push_back({static_cast<int>(options.size()), random.between(-1, 0), random.die(3, 0, 3)});
      std::rotate(options.begin(), options.begin() + random.between(0, 2), options.end());
    }
    std::optional<exact> best;
    for (std::size_t code = 0; code < 81; ++code)
      best = std::max(best, value_of_policy(table, {code % 3, code / 3 % 3, code / 9 % 3, code / 27}));
    const auto found = best_play(0, [&](int state) { return table[static_cast<std::size_t>(state)]; });
    std::vector<std::size_t> picks;
    for (int state = 0; state < 4; ++state) {
      const auto& options = table[static_cast<std::size_t>(state)];
      const int action = found.decisions.contains(state) ? found.decisions.at(state).action : 0;
      picks.push_back(
          static_cast<std::size_t>(std::find_if(options.begin(), options.end(),
                                                [&](const auto& one) { return one.action == action; }) -
                                   options.begin()));
    }
    INFO("seed " << seed);
    REQUIRE((best == to_exact(found.value) && best == value_of_policy(table, picks)));
  }
  const auto gains = [](int /*state*/) { return std::vector<choice<int, int>>{{0, 5}, {1, 1, certain(0)}}; };
  REQUIRE_REFUSED(impossible, "gain without limit", best_play(0, gains));
}
