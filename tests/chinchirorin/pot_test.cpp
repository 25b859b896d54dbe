#include "plain_game.hpp"

namespace {

int pot_strength(const std::string& hand) {
  return hand == "456" ? 20 : plain::is_triple(hand) ? 10 + hand[0] - '0' : plain::strength(hand);
}

/// Seat by seat, keeping the best strength so far and who holds it.
chances<std::size_t> plain_pot(const cc::rules& in_force, const std::vector<cc::dice>& table,
                               const std::vector<std::size_t>& playing) {
  if (playing.size() == 1) return {{playing[0], 1}};
  chances<std::pair<int, std::vector<std::size_t>>> leads{{{-9, {}}, 1}};
  for (const std::size_t seat : playing) {
    decltype(leads) next;
    for (const auto& [hand, p] : plain::turn(table[seat], in_force.turn)) {
      for (const auto& [before, r] : leads) {
        auto lead = before;
        if (pot_strength(hand) > lead.first) lead = {pot_strength(hand), {}};
        if (pot_strength(hand) == lead.first) lead.second.push_back(seat);
        next[lead] += p * r;
      }
    }
    leads = next;
  }
  chances<std::vector<std::size_t>> leaders;
  for (const auto& [lead, p] : leads) leaders[lead.second] += p;
  const bool split = in_force.ties == cc::tie_rule::split;
  const exact onward = split ? exact(1) : 1 - std::exchange(leaders[playing], 0);
  chances<std::size_t> shares;
  for (const auto& [tied, p] : leaders) {
    if (split)
      for (const std::size_t seat : tied) shares[seat] += p / tied.size();
    else if (p != 0)
      for (const auto& [seat, r] : plain_pot(in_force, table, tied)) shares[seat] += p * r / onward;
  }
  return shares;
}

} // namespace

TEST_CASE("pots match a seat-by-seat brute force") {
  seeded random(14);
  for (std::size_t round = 0; round < 18; ++round) {
    cc::rules in_force = cc::ceelo_pot;
    in_force.ties = round % 2 == 0 ? cc::tie_rule::replay : cc::tie_rule::split;
    in_force.turn = {random.one_in(2) ? unlimited : 1, {random.between(0, 1), 5}};
    const std::array kinds{plain::random_dice(random), plain::random_dice(random), cc::shigoro_dice()};
    std::vector<cc::dice> table;
    std::vector<std::size_t> seats;
    while (table.size() < 2 + round % 3) {
      seats.push_back(table.size());
      table.push_back(random.among(kinds));
    }
    const std::vector<rational> shares = cc::pot(in_force, table);
    for (const auto& [seat, p] : plain_pot(in_force, table, seats)) REQUIRE(shares[seat] == from_exact(p));
  }
}

TEST_CASE("pots at the limits of the table") {
  REQUIRE(cc::pot(cc::ceelo_pot, {cc::fair_dice(), cc::shigoro_dice()})[1] == rational{700, 869});
  std::vector<cc::dice> table(20, cc::fair_dice());
  REQUIRE(cc::pot(cc::ceelo_pot, table).back() == rational{1, 20});
  const auto loaded = [](std::size_t weight) {
    return cc::parse_dice("1,1,1,1,1," + std::to_string(weight));
  };
  table.resize(9, cc::fair_dice());
  for (std::size_t seat = 2; seat < 9; ++seat) table[seat] = loaded(seat);
  const std::vector<rational> shares = cc::pot(cc::ceelo_pot, table);
  REQUIRE(std::accumulate(shares.begin(), shares.end(), rational()) == 1);
  table[0] = loaded(9);
  REQUIRE_REFUSED(too_large, "limit of 8", cc::pot(cc::ceelo_pot, table));
  REQUIRE_REFUSED(bad_input, "seats", cc::pot(cc::ceelo_pot, {cc::fair_dice()}));
}
