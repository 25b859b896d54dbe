#pragma once

// Chinchirorin from raw dice, written from the rules' wording and sharing nothing with the library.

#include "support.hpp"

#include <exodds/chinchirorin.hpp>

namespace cc = exodds::chinchirorin;

namespace plain {

inline std::string hand_of(int a, int b, int c) {
  if (a == b && b == c) return std::to_string(111 * a);
  if (a == b || a == c || b == c) return std::to_string(a == b ? c : a == c ? b : a);
  return a * b * c == 120 ? "456" : a * b * c == 6 ? "123" : "none";
}

inline chances<std::string> one_throw(const cc::dice& thrown, const exact& spill) {
  chances<std::string> hands{{"spill", spill}};
  for (const auto& [a, p] : chances_of(thrown.each()[0]))
    for (const auto& [b, r] : chances_of(thrown.each()[1]))
      for (const auto& [c, s] : chances_of(thrown.each()[2]))
        hands[hand_of(a, b, c)] += p * r * s * (1 - spill);
  return hands;
}

inline chances<std::string> turn(const cc::dice& thrown, const cc::turn_rules& limit) {
  const chances<std::string> once = one_throw(thrown, to_exact(limit.spill));
  chances<std::string> hands = once;
  for (int made = 1; made < limit.throws.value_or(1); ++made) {
    const exact going_on = std::exchange(hands["none"], 0);
    for (const auto& [name, p] : once) hands[name] += going_on * p;
  }
  const exact scoring = limit.throws ? exact(1) : 1 - std::exchange(hands["none"], 0);
  for (auto& item : hands) item.second /= scoring;
  return hands;
}

inline bool is_triple(const std::string& hand) { return hand.size() == 3 && hand[0] == hand[1]; }
inline int multiplier(const std::string& hand) {
  return hand == "111" ? 5 : is_triple(hand) ? 3 : hand == "456" ? 2 : 1;
}
inline int strength(const std::string& hand) {
  return hand.size() == 1       ? std::stoi(hand)
         : hand == "123"        ? -1
         : multiplier(hand) > 1 ? 6 + multiplier(hand)
                                : 0;
}

/// What a hand wins or loses at once for its holder.
inline int at_once(const std::string& preset, const std::string& hand, bool is_banker) {
  if (preset == "japanese" && is_banker)
    return strength(hand) >= 6 ? multiplier(hand) : hand == "123" ? -2 : strength(hand) <= 1 ? -1 : 0;
  if (preset == "suikoden")
    return hand == "111"        ? -3
           : strength(hand) > 6 ? multiplier(hand)
           : hand == "123"      ? -2
           : hand == "spill"    ? -1
                                : 0;
  if (preset == "ceelo")
    return strength(hand) >= 6 ? 1 : hand == "123" || hand == "1" || hand == "spill" ? -1 : 0;
  return 0;
}

inline int payoff(const std::string& preset, const std::string& banker, const std::string& player) {
  if (const int early = at_once(preset, banker, true); early != 0) return -early;
  if (const int early = at_once(preset, player, false); early != 0) return early;
  const auto paid = [&](const std::string& winner, const std::string& loser) {
    return preset == "basic" || preset == "ceelo" ? 1 : std::max(multiplier(winner), loser == "123" ? 2 : 1);
  };
  return strength(player) == strength(banker)  ? 0
         : strength(player) > strength(banker) ? paid(player, banker)
                                               : -paid(banker, player);
}

/// They can always make at least two different hands.
inline cc::dice random_dice(seeded& random) {
  const auto one = [&] {
    std::vector<std::pair<int, rational>> weights;
    for (int face = 1; face <= 6; ++face)
      weights.emplace_back(face, random.between(face == 2 || face == 5 ? 1 : 0, 2));
    return weighted(weights);
  };
  return {one(), one(), one()};
}

} // namespace plain
