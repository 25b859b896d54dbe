#include "buggy_game.hpp"
#include "plain_table.hpp"

#include <exodds/sutda/audit.hpp>

namespace {

using buggy::bug;
using sutda::card;
using dealt_pair = std::array<card, 2>;

std::vector<bug> bugs_before(bug end) {
  std::vector<bug> all(static_cast<std::size_t>(end) - 1);
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<bug>(i + 1);
  return all;
}

testing::audit_report ranks_with(bug fault, const testing::conventions& style = {}) {
  return audit_ranks(
      sutda::specials, [&](card a, card b) { return buggy::game{fault}.rank(a, b); }, style);
}

testing::audit_report table_with(bug fault, int players) {
  sutda::rules in_force = sutda::specials;
  in_force.players = players;
  return audit_winner(
      in_force, [&](const std::vector<dealt_pair>& seats) { return buggy::game{fault}.winners(seats); });
}

rational heads_up_chance_wrong(bug fault) {
  std::vector<std::pair<dealt_pair, plain::seat_hand>> hands;
  for (const card a : sutda::all_cards)
    for (const card b : sutda::all_cards - sutda::cards{a})
      hands.emplace_back(dealt_pair{a, b}, plain::read_hand(sutda::specials, {a, b}));
  int wrong = 0;
  for (const auto& [mine, my_hand] : hands) {
    for (const auto& [theirs, their_hand] : hands) {
      if (std::find_first_of(mine.begin(), mine.end(), theirs.begin(), theirs.end()) != mine.end()) continue;
      const std::vector<std::size_t> got = buggy::game{fault}.winners({mine, theirs});
      wrong +=
          std::set(got.begin(), got.end()) == plain::winners(sutda::specials, {my_hand, their_hand}) ? 0 : 1;
    }
  }
  return {wrong, 20 * 19 * 18 * 17};
}

int plain_rank(card a, card b) { return buggy::game{}.plain_rank(a, b); }

} // namespace

TEST_CASE("a right game passes, with a proof only where every deal was tried") {
  REQUIRE(ranks_with(bug::none));
  REQUIRE(detail::show(table_with(bug::none, 2)) == "right in every case");
  for (const int players : {5, 10}) {
    const testing::audit_report report = table_with(bug::none, players);
    REQUIRE(report);
    REQUIRE(detail::show(report).starts_with("right in the cases tried, which is no proof"));
  }
}

TEST_CASE("each fault in a ranker is caught") {
  for (const bug fault : bugs_before(bug::tie_to_first)) {
    CAPTURE(fault);
    REQUIRE_FALSE(ranks_with(fault));
  }
}

TEST_CASE("each fault is caught heads-up, with the chance that every ordered deal gives") {
  for (const bug fault : bugs_before(bug::jabi_before_mung)) {
    CAPTURE(fault);
    const testing::audit_report report = table_with(fault, 2);
    REQUIRE_FALSE(report);
    REQUIRE(report.chance_wrong == heads_up_chance_wrong(fault));
    rational of_kinds;
    for (const testing::fault_kind& kind : report.kinds) of_kinds += kind.chance;
    REQUIRE(of_kinds == report.chance_wrong);
  }
}

TEST_CASE("each fault is caught at five seats") {
  for (const bug fault : bugs_before(bug::end)) {
    CAPTURE(fault);
    REQUIRE_FALSE(table_with(fault, 5));
  }
}

TEST_CASE("a fault of order is named, unless the hands are said to be sorted") {
  const testing::audit_report report = ranks_with(bug::alli_one_way);
  REQUIRE(report.chance_wrong == rational(4, 380));
  REQUIRE(report.kinds.size() == 1);
  REQUIRE(report.kinds[0].name.find("order") != std::string::npos);
  REQUIRE(report.counterexamples.at(0).input.starts_with("2"));
  REQUIRE(ranks_with(bug::alli_one_way, {.is_sorted = true}));
  REQUIRE_FALSE(ranks_with(bug::no_seryuk, {.is_sorted = true}));
}

TEST_CASE("1G 3G and 1G 8G never meet, so either may rank higher") {
  for (const int lead : {-1, 0, 1}) {
    const auto rank = [&](card a, card b) {
      return plain_rank(a, b) + (sutda::cards{a, b} == "1G 8G"_cards ? lead : 0);
    };
    REQUIRE(audit_ranks(sutda::basic, rank));
    REQUIRE(audit_ranks(sutda::rules{.rank_gwang = true}, rank));
  }
}

TEST_CASE("a rare kind of fault is shown beside a common one") {
  const auto twice_wrong = [](card a, card b) {
    const int rank = buggy::game{bug::mangtong_is_10}.plain_rank(a, b);
    return rank == buggy::game::gwang38 ? 2 : rank;
  };
  const testing::audit_report report = audit_ranks(sutda::basic, twice_wrong);
  REQUIRE(report.kinds.size() == 2);
  REQUIRE(report.kinds[1].chance == rational(1, 190));
  REQUIRE(report.counterexamples.at(1).input.starts_with("3G 8G"));
}

TEST_CASE("where three cards are dealt, a ranker gets all three or is refused") {
  const sutda::rules three{.cards_dealt = 3};
  const auto best_of = [](std::size_t pairs) {
    return [pairs](const std::vector<card>& held) {
      int best = 0;
      for (std::size_t i = 0; i < pairs; ++i)
        best = std::max(best, plain_rank(held.at(i), held.at((i + 1) % 3)));
      return best;
    };
  };
  REQUIRE(audit_ranks(three, best_of(3)));
  REQUIRE_FALSE(audit_ranks(three, best_of(2)));
  REQUIRE_FALSE(audit_ranks(three, best_of(1)));
  REQUIRE_FALSE(audit_ranks(three, [](const card* held) { return plain_rank(held[0], held[1]); }));
  REQUIRE_REFUSED(bad_input, "the ranker takes two",
                  audit_ranks(three, [](auto held) { return plain_rank(held[0], held[1]); }));
  REQUIRE_REFUSED(bad_input, "set cards_dealt to 2",
                  audit_winner(three, [](sutda::cards a, sutda::cards b) { return a < b; }));
}

TEST_CASE("the usual ways to write a ranker and a judge are all read") {
  const sutda::rules& basic = sutda::basic;
  REQUIRE(audit_ranks(basic, plain_rank));
  REQUIRE(audit_ranks(basic, sutda::classify));
  REQUIRE_FALSE(audit_ranks(basic, [](auto a, auto b) { return a.month() + b.month(); }));
  REQUIRE(
      audit_ranks(basic, [](std::vector<card>& held) { return std::pair(plain_rank(held[0], held[1]), 0); }));
  REQUIRE(audit_ranks(basic, [](card a, card b, card c) {
    return std::max({plain_rank(a, b), plain_rank(a, c), plain_rank(b, c)});
  }));
  REQUIRE_FALSE(audit_ranks(
      basic, [](card a, card b, card c) { return std::max(plain_rank(a, b), plain_rank(b, c)); }));
  REQUIRE_FALSE(audit_ranks(sutda::specials, plain_rank));

  const auto place = [](card a, card b) { return 1000 - plain_rank(a, b); };
  REQUIRE(audit_ranks(basic, place, {.lower_wins = true}));
  REQUIRE(detail::show(audit_ranks(basic, place)).ends_with("pass {.lower_wins = true}."));

  enum result { won = 300, lost, tied };
  const auto compare = [](card a, card b, card c, card d) {
    return plain_rank(a, b) > plain_rank(c, d) ? won : plain_rank(a, b) < plain_rank(c, d) ? lost : tied;
  };
  REQUIRE(audit_winner(basic, compare, {.first = won, .second = lost, .draw = tied}));
  REQUIRE_FALSE(audit_winner(basic, compare, {.first = lost, .second = won, .draw = tied}));
  REQUIRE(detail::show(audit_winner(basic, compare)).find("pass codes such as") != std::string::npos);
  const testing::audit_report of_bool =
      audit_winner(basic, [](sutda::cards a, sutda::cards b) { return classify(a) > classify(b); });
  REQUIRE((of_bool && of_bool.notes.at(0).ends_with("on a draw is not checked.")));
  REQUIRE_FALSE(
      audit_winner(basic, [](sutda::cards a, sutda::cards b) { return classify(a) >= classify(b); }));
  REQUIRE(audit_winner(sutda::specials, [](const std::vector<sutda::cards>& seats) {
    return showdown(sutda::specials, seats);
  }));

  REQUIRE_REFUSED(bad_input, "std::vector of hands", audit_winner(sutda::rules{.players = 3}, compare));
  REQUIRE_REFUSED(bad_input, "their own", audit_winner(basic, compare, {.draw = 0}));
  REQUIRE_REFUSED(bad_input, "stopped at 1G 10Y", audit_ranks(basic, [](card a, card b) {
                    return std::array<int, 10>{}.at(static_cast<std::size_t>(std::max(a.month(), b.month())));
                  }));
}
