#pragma once

// The built-in effects of Yu-Gi-Oh cards. `effects.hpp` describes the entries, and docs/yugioh.md the turns.

#include <string_view>

namespace exodds::deck::detail {

inline constexpr std::string_view yugioh_text = R"steps(
## spell

card "Pot of Greed" { draw 2 }

card "Pot of Desires" once desires { draw 10 to banished-face-down face down; draw 2 }

card "Pot of Duality" once duality if not any in summoned {
  forbid summons of monster
  draw 3 to looked; choose exactly 1 any from looked to hand; move all from looked to deck }

# Simplified: it always pays for two cards.
card "Pot of Extravagance" if not moves and extra-deck >= 6 { spend 6 extra-deck; draw 2; forbid draws }

# Simplified: it always pays for six cards, which go under in an unknown order.
card "Pot of Prosperity" once prosperity if not draws and extra-deck >= 6 {
  spend 6 extra-deck; forbid draws
  draw 6 to looked; choose exactly 1 any from looked to hand; move all from looked to bottom }

card "Pot of Avarice" if monster in discard >= 5 { choose exactly 5 monster from discard to deck; draw 2 }

card "Upstart Goblin" { draw 1 }

card "One Day of Peace" { draw 1 }

card "Graceful Charity" { draw 3; choose exactly 2 any from hand to discard }

card "Dark World Dealings" { draw 1; choose exactly 1 any from hand to discard }

card "Hand Destruction" if any >= 2 { choose exactly 2 any from hand to discard; draw 2 }

card "Allure of Darkness" {
  draw 2
  if "monster and dark" { choose exactly 1 "monster and dark" from hand to banished }
  else { move all from hand to discard } }

card Trade-In if "monster and level-8" { choose exactly 1 "monster and level-8" from hand to discard; draw 2 }

card "Cards of Consonance" if "dragon and tuner and atk-1000-or-less" {
  choose exactly 1 "dragon and tuner and atk-1000-or-less" from hand to discard; draw 2 }

card "Destiny Draw" if "monster and named-destiny-hero" {
  choose exactly 1 "monster and named-destiny-hero" from hand to discard; draw 2 }

card Terraforming { choose exactly 1 field-spell from deck to hand }

card "Reinforcement of the Army" { choose exactly 1 "warrior and level-4-or-less" from deck to hand }

card "Fossil Dig" { choose exactly 1 "dinosaur and level-6-or-less" from deck to hand }

card Bonfire once bonfire { choose exactly 1 "pyro and level-4-or-less" from deck to hand }

card "E - Emergency Call" { choose exactly 1 "monster and named-elemental-hero" from deck to hand }

card "Summoner's Art" { choose exactly 1 "normal-monster and level-5-or-more" from deck to hand }

card "Toon Table of Contents" { choose exactly 1 named-toon from deck to hand }

card "Foolish Burial" { choose exactly 1 monster from deck to discard }

# Simplified: the card does not come back two turns later.
card "Gold Sarcophagus" { choose exactly 1 any from deck to banished }
)steps";

} // namespace exodds::deck::detail
