// The parts of the estimator that take a short cut, against the long way.

#include "support.hpp"

#include <exodds/deck.hpp>
#include <exodds/deck/detail/machine/step_game.hpp>
#include <exodds/play/detail/estimate/estimates_of.hpp>
#include <exodds/play/detail/estimate/learner.hpp>

namespace plan_test {

using namespace deck::detail;

std::shared_ptr<estimator> practised_on(const deck::scenario& played, const std::string& question,
                                        const list_counts& lists) {
  const work_meter meter;
  return estimator_for<step_game>(
      compile_by_name(played.cards(), played.nodes(), deck::parse_condition(question), meter),
      {lists, {.games = 3000, .threads = 2, .practice_work = 200'000'000}}, meter);
}

TEST_CASE("a plan is told the same in all games that have looked the same") {
  const deck::scenario played(deck::decklist(9, {{"goal", 2}, {"ball", 2}, {"peek", 1}}),
                              deck::parse_steps(R"(
      draw 2; draw 2 to prizes
      card ball { choose 1 goal from deck to hand; choose 1 any from hand to top of deck }
      card peek { look 2 choose 1 any rest to bottom }
      play; draw 1; play)"));
  const auto trained = practised_on(played, "goal >= 2", {played.cards().counts()});
  auto at = dynamic_cast<const deck::detail::game_seat<step_game>&>(trained->game());
  step_game& now = at.played.game;
  struct first_sight {
    std::vector<fact> told;
    std::vector<cell> real;
  };
  std::map<std::vector<std::size_t>, first_sight> by_history;
  int with_other_hidden_cards = 0;
  for (std::uint64_t number = 0; number < 4000; ++number) {
    at.start(trained->first_deck(), {7, number});
    random_stream random(8, number);
    for (std::vector<std::size_t> history; !now.is_over();) {
      history.push_back(now.cards.next);
      for (std::size_t row = 0; row < now.layout().zones.size(); ++row)
        if (!now.layout().is_hidden[row])
          history.insert(history.end(), now.cards[row].begin(), now.cards[row].end());
      if (now.step(at.played.hidden)) continue;
      now.list_moves(at.moves);
      if (at.moves.empty()) {
        at.played.take_chance();
        continue;
      }
      fact_lists lists;
      at.describe(lists);
      std::vector<fact> told;
      for (std::size_t list = 0; list < lists.size(); ++list)
        told.insert(told.end(), lists[list].begin(), lists[list].end());
      const first_sight& first =
          by_history.try_emplace(history, first_sight{told, now.cards.cells()}).first->second;
      REQUIRE(told == first.told);
      with_other_hidden_cards += first.real != now.cards.cells() ? 1 : 0;
      at.make(random.below(at.moves.size()));
    }
  }
  REQUIRE(with_other_hidden_cards > 2000);
}

TEST_CASE("a game that never met the changed cards goes the same way without them") {
  std::vector<deck::card> cards{{"goal", 2}, {"ball", 3}, {"peek", 3}, {"cycle", 3}, {"key", 2}};
  for (int blank = 0; blank < 10; ++blank) cards.push_back({text::concat("blank", blank), 1 + blank % 3});
  const deck::scenario played(deck::decklist(cards), deck::parse_steps(R"(
      draw 4; draw 2 to prizes
      card ball if key { choose 1 key from deck to hand; choose 1 goal from deck to top of deck }
      card peek { look 2 choose 1 any rest to bottom }
      card cycle once cycle { choose 1 any from hand to deck; draw 2 }
      play; draw 1)"));
  const auto trained = practised_on(played, "goal", {played.cards().counts()});
  const std::unique_ptr<seat> game = trained->game().another();
  const auto story_of = [&](const deck_slots& slots, std::uint64_t number) {
    std::vector<std::size_t> story;
    fact_lists lists;
    std::vector<log_odds> ratings;
    for (game->start(slots, {3, number}); game->next_decision(lists);) {
      story.insert(story.end(), lists[0].begin(), lists[0].end());
      game->make(story.emplace_back(trained->learned().rate(lists, ratings)));
    }
    story.push_back(static_cast<std::size_t>(game->score()));
    return story;
  };
  seeded random(5);
  std::map<bool, int> by_meeting;
  for (std::uint64_t number = 0; number < 6000; ++number) {
    std::vector<int> counts = played.cards().counts();
    for (int change = random.between(1, 2); change > 0; --change) {
      int& fewer = counts[random.index(counts.size())];
      if (fewer == 0) continue;
      --fewer;
      ++counts[random.index(counts.size())];
    }
    const deck_slots changed = trained->first_deck().changed_to(counts);
    const std::vector<std::size_t> story = story_of(trained->first_deck(), number);
    const bool has_met = game->has_met(changed.changes_from(trained->first_deck()).value());
    ++by_meeting[has_met];
    if (!has_met) REQUIRE(story_of(changed, number) == story);
  }
  REQUIRE(by_meeting[false] > 1500);
  REQUIRE(by_meeting[true] > 1500);
}

TEST_CASE("wide vectors learn and rate as the portable code does, and as plain sums do") {
  const fact_counts counts{3, 20};
  constexpr std::size_t kinds = 5, moves = 4;
  seeded random(11);
  fact_lists lists;
  for (std::size_t list = 0; list <= moves; ++list) {
    lists.add_run<1>(list, 1);
    for (int more = 0; more < 9; ++more)
      lists.add_run<1>(random.index(counts.in_all(kinds)) | (list != 0 && random.one_in(3) ? is_undone : 0),
                       1);
    lists.end_list();
  }
  std::vector<lesson> lessons;
  lessons.reserve(4000);
  for (std::size_t i = 0; i < 4000; ++i)
    lessons.push_back({lists[0], lists[1 + i % moves], full_worth / 5 * static_cast<worth>(1 + i % moves)});

  learner wide(counts, kinds, {1, 1}), portable = wide;
  wide.learn(lessons, 2000);
  portable.learn_on_any_processor(lessons, 2000);
  plan learned(counts, kinds), same = learned;
  wide.write_latest(learned);
  portable.write_latest(same);
  REQUIRE((learned.inputs == same.inputs && learned.outputs == same.outputs));

  std::vector<log_odds> ratings, portable_ratings(moves);
  REQUIRE(learned.rate(lists, ratings) == moves - 1);
  learned.rate_on_any_processor(lists, portable_ratings);
  REQUIRE(ratings == portable_ratings);
  for (std::size_t move = 0; move < moves; ++move) {
    std::int64_t expected = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
      std::int64_t sum = unit == 0 ? 1 << plan::input_bits : 0;
      for (const std::size_t list : {std::size_t{0}, move + 1})
        for (const fact one : lists[list])
          sum += std::int64_t{one >= is_undone ? -1 : 1} * learned.inputs[one % is_undone][unit];
      expected += std::max<std::int64_t>(sum, 0) *
                  (learned.outputs.back()[unit] + learned.outputs[0][unit] + learned.outputs[move + 1][unit]);
    }
    REQUIRE(ratings[move] == expected);
    REQUIRE(std::abs(worth_of(ratings[move]) - lessons[move].target) < full_worth / 50);
  }
}

TEST_CASE("the blocks that hold cards are those that a plain loop finds") {
  seeded random(2);
  for (std::size_t size = 0; size < 140; ++size) {
    std::vector<cell> row(size);
    block_list expected, found;
    for (std::size_t block = 0; block < size; ++block) {
      if (random.one_in(2)) continue;
      row[block] = static_cast<cell>(random.one_in(2) ? 1 : random.between(1, most_cards));
      expected.push_back(block);
    }
    for_each_held(row, [&](std::size_t block) { found.push_back(block); });
    REQUIRE(found == expected);
  }
}

TEST_CASE("a difference's interval covers the mean over plans, however much they vary") {
  for (const int spread : {0, 4, 12, 40}) {
    seeded random(static_cast<unsigned>(spread));
    int misses = 0;
    for (int trial = 0; trial < 500; ++trial) {
      std::vector<paired_sums> of_plans(plans_to_compare);
      for (paired_sums& one : of_plans) {
        // In thousandths, the second deck gains in 100 games on average and loses in 80.
        int gains = 100;
        for (int part = 0; part < 3; ++part) gains += random.between(-spread / 2, spread / 2);
        for (int game = 0; game < 1000; ++game) {
          const int roll = random.between(0, 999);
          one.differences.add(roll < gains ? 2 : roll >= 920 ? 0 : 1);
        }
      }
      const deck::estimate found = difference_over_plans(of_plans, 1);
      misses += found.low <= 0.02 && 0.02 <= found.high ? 0 : 1;
    }
    INFO("spread " << spread);
    CHECK(misses <= 14); // a true 99% interval misses more once in 5,000 times
  }
}

} // namespace plan_test
