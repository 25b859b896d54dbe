// An audit's subject gets each order of each hand.

#include "support.hpp"

#include <exodds/counting.hpp>
#include <exodds/sutda.hpp>
#include <exodds/testing.hpp>

#include <numeric>
#include <set>

namespace {

using hand_faces = std::span<const int>;

int sum_of(hand_faces hand) { return std::accumulate(hand.begin(), hand.end(), 0); }

/// Wrong for about one in five of the orders that it may get.
bool is_spoiled(unsigned seed, hand_faces first, hand_faces second = {}) {
  for (const hand_faces hand : {first, second})
    for (const int face : hand) seed = seed * 31 + static_cast<unsigned>(face + 7);
  return seed / 3 % 5 == 0;
}

} // namespace

TEST_CASE("the chance of a fault in a pool is that of every sequence of throws") {
  for (unsigned seed = 0; seed < 25; ++seed) {
    seeded random(seed);
    const distribution<int> one = random.die(4);
    const int count = random.between(1, 4);
    exact wrong = 0, wrong_if_sorted = 0;
    const auto walk = [&](const auto& self, std::vector<int> thrown, const exact& chance) -> void {
      if (std::ssize(thrown) == count) {
        wrong += is_spoiled(seed, thrown) ? chance : 0;
        std::sort(thrown.begin(), thrown.end());
        wrong_if_sorted += is_spoiled(seed, thrown) ? chance : 0;
        return;
      }
      thrown.push_back(0);
      for (const auto& [face, share] : chances_of(one)) {
        thrown.back() = face;
        self(self, thrown, chance * share);
      }
    };
    walk(walk, {}, 1);
    const auto subject = [&](hand_faces hand) { return sum_of(hand) + (is_spoiled(seed, hand) ? 2 : 0); };
    const testing::audit_report report = testing::audit_payoff(pool(one, count), subject, sum_of);
    REQUIRE(report.chance_wrong == from_exact(wrong));
    REQUIRE(report.payoff_shift == from_exact(2 * wrong));
    REQUIRE(testing::audit(testing::sorted_hands(pool(one, count)), subject, sum_of).chance_wrong ==
            from_exact(wrong_if_sorted));
  }
}

TEST_CASE("the chance of a fault in a deal is that of every shuffle") {
  for (unsigned seed = 0; seed < 25; ++seed) {
    seeded random(seed);
    std::vector<int> cards(6);
    for (int& card : cards) card = random.between(0, 4);
    const int first = random.between(1, 3), second = random.between(1, 3);
    std::sort(cards.begin(), cards.end());
    int wrong = 0, all = 0;
    do {
      ++all;
      wrong += is_spoiled(seed, {cards.begin(), cards.begin() + first}, {cards.end() - second, cards.end()})
                   ? 1
                   : 0;
    } while (std::next_permutation(cards.begin(), cards.end()));
    const auto reference = [](hand_faces a, hand_faces b) { return sum_of(a) - sum_of(b); };
    const auto subject = [&](hand_faces a, hand_faces b) {
      return is_spoiled(seed, a, b) ? 99 : reference(a, b);
    };
    REQUIRE(testing::audit(deal(cards, {first, second}), subject, reference).chance_wrong ==
            rational(wrong, all));
  }
}

TEST_CASE("bug: alli in 1-2 and not in 2-1") {
  const auto one_way = [](sutda::cards held) {
    const bool is_missed = (*held.begin()).month() == 2 && classify(held) == sutda::hand::alli;
    return is_missed ? sutda::hand::kkeut3 : classify(held);
  };
  REQUIRE(testing::audit(sutda::all_pairs(), one_way, sutda::classify).chance_wrong == rational(4, 380));
  REQUIRE(testing::audit_ranking(sutda::all_pairs(), one_way, sutda::classify).chance_wrong ==
          rational(4, 380));
  REQUIRE(testing::audit_ranking(testing::sorted_hands(sutda::all_pairs()), one_way, sutda::classify));
}

TEST_CASE("bug: a table judge that reads only the last card") {
  const auto deals = deal(std::vector{1, 2, 3, 4}, {2, 2});
  const auto highest = [](testing::table_hands<int> seats) {
    return std::array{std::max(seats[0][0], seats[0][1]), std::max(seats[1][0], seats[1][1])};
  };
  const auto last = [](testing::table_hands<int> seats) { return std::array{seats[0][1], seats[1][1]}; };
  REQUIRE(testing::audit_table(deals, last, highest).chance_wrong == rational(3, 4));
  REQUIRE(testing::audit_table(testing::sorted_hands(deals), last, highest));
}

TEST_CASE("each kind of fault gets a counterexample before any gets a second") {
  const auto subject = [](int face) { return face <= 90 ? 0 : face == 100 ? 2 : face / 10; };
  const testing::audit_report report =
      testing::audit(die(100), subject, [](int face) { return face <= 90 ? 1 : face / 10; });
  REQUIRE(report.kinds.size() == 2);
  REQUIRE((report.kinds[0].chance == rational(9, 10) && report.kinds[1].chance == rational(1, 100)));
  REQUIRE(report.counterexamples.size() == 5);
  REQUIRE(report.counterexamples[1].input == "100");
}

TEST_CASE("too many orders are refused before any is tried, with what to write") {
  const auto never = [](hand_faces /*hand*/) -> int { throw std::logic_error("it was tried"); };
  REQUIRE_REFUSED(over_budget, "sorted_hands", testing::audit(pool(die(6), 15), never, sum_of));
  REQUIRE(testing::audit(testing::sorted_hands(pool(die(6), 15)), sum_of, sum_of));
}
