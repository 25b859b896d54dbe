#pragma once

// The built-in effects of Magic cards. `effects.hpp` describes the entries, and docs/magic.md the turns.

#include <array>
#include <string_view>

namespace exodds::deck::detail {

inline constexpr std::string_view magic_text = R"steps(
## spell

# Cost: {U}
card Opt {
  draw 1 to looked; choose 1 any from looked to bottom
  choose exactly 1 any from looked to top of deck; draw 1 }

# Cost: {U}
card Consider {
  draw 1 to looked; choose 1 any from looked to discard
  choose exactly 1 any from looked to top of deck; draw 1 }

# Cost: {U}
card Preordain {
  draw 2 to looked; choose 2 any from looked to bottom
  choose exactly 2 any from looked to top of deck; draw 1 }

# Cost: {U}
card "Serum Visions" {
  draw 1; draw 2 to looked; choose 2 any from looked to bottom
  choose exactly 2 any from looked to top of deck }

# Cost: {U}
card Ponder { look 3 choose 0 any rest to top of deck; either { } or { shuffle }; draw 1 }

# Cost: {U}
card Brainstorm { draw 3; choose exactly 2 any from hand to top of deck }

# Cost: {U}
card "Sleight of Hand" {
  draw 2 to looked; choose exactly 1 any from looked to hand; move all from looked to bottom }

# Cost: {1}{U}
card Impulse {
  draw 4 to looked; choose exactly 1 any from looked to hand; move all from looked to bottom }

# Cost: {1}{U}
card Anticipate {
  draw 3 to looked; choose exactly 1 any from looked to hand; move all from looked to bottom }

# Cost: {2}{U}
card "Stock Up" {
  draw 5 to looked; choose exactly 2 any from looked to hand; move all from looked to bottom }

# Cost: {U}
card "Thought Scour" { either { draw 2 to discard } or { }; draw 1 }

# Cost: {U/P}
card "Gitaxian Probe" { draw 1 }

# Cost: {3}{B}{B}
action "Street Wraith" from hand to discard { draw 1 }

# Cost: {2}{U}
card Divination { draw 2 }

# Cost: {1}{B}
card "Night's Whisper" { draw 2 }

# Cost: {B}{B}
card "Sign in Blood" { draw 2 }

# Cost: {R}
card "Faithless Looting" { draw 2; choose exactly 2 any from hand to discard }
card "Faithless Looting" from discard to exile costs "{2}{R}" { draw 2; choose exactly 2 any from hand to discard }

# Cost: {G}
card "Adventurous Impulse" { look 3 choose 1 "creature or (land and not back-face-land)" rest to bottom }

# Cost: {1}{B}
card "Demonic Tutor" { choose exactly 1 any from deck to hand }

# Cost: {1}{B}{B}
card "Grim Tutor" { choose exactly 1 any from deck to hand }

# Cost: {2}{B}{B}
card "Diabolic Tutor" { choose exactly 1 any from deck to hand }

# Cost: {R}
card Gamble { choose exactly 1 any from deck to hand; move 1 random from hand to discard }

# Cost: {B}
card Entomb { choose exactly 1 any from deck to discard }

# Cost: {B}
card "Vampiric Tutor" { choose exactly 1 any from deck to top of deck }

# Cost: {B}
card "Imperial Seal" { choose exactly 1 any from deck to top of deck }

# Cost: {U}
card "Mystical Tutor" { choose 1 "instant or sorcery" from deck to top of deck }

# Cost: {W}
card "Enlightened Tutor" { choose 1 "artifact or enchantment" from deck to top of deck }

# Cost: {G}
card "Worldly Tutor" { choose 1 creature from deck to top of deck }

# Cost: {2}{W}
card "Idyllic Tutor" { choose 1 enchantment from deck to hand }

# Cost: {2}{U}
card Fabricate { choose 1 artifact from deck to hand }

# Cost: {2}{U}
card "Solve the Equation" { choose 1 "instant or sorcery" from deck to hand }

# Cost: {G}{W}
card "Eladamri's Call" { choose 1 creature from deck to hand }

# Cost: {1}{G}
card "Sylvan Scrying" { choose 1 "land and not back-face-land" from deck to hand }

# Cost: {G}
card "Lay of the Land" { choose 1 basic-land from deck to hand }

# Cost: {1}{G}
card "Rampant Growth" { choose 1 basic-land from deck to "board, tapped" }

# Cost: {1}{G}
card Farseek {
  choose 1 "plains-type or island-type or swamp-type or mountain-type" from deck to "board, tapped" }

# Cost: {1}{G}
card "Nature's Lore" { choose 1 forest-type from deck to board }

# Cost: {1}{G}
card "Three Visits" { choose 1 forest-type from deck to board }

# Cost: {2}{G}
card Cultivate {
  choose exactly 1 basic-land from deck to "board, tapped"; choose 1 basic-land from deck to hand }

# Cost: {2}{G}
card "Kodama's Reach" {
  choose exactly 1 basic-land from deck to "board, tapped"; choose 1 basic-land from deck to hand }

## land

action "Flooded Strand" costs "{T}{sacrifice}" { choose 1 "plains-type or island-type" from deck to board }

action "Polluted Delta" costs "{T}{sacrifice}" { choose 1 "island-type or swamp-type" from deck to board }

action "Bloodstained Mire" costs "{T}{sacrifice}" { choose 1 "swamp-type or mountain-type" from deck to board }

action "Wooded Foothills" costs "{T}{sacrifice}" { choose 1 "mountain-type or forest-type" from deck to board }

action "Windswept Heath" costs "{T}{sacrifice}" { choose 1 "forest-type or plains-type" from deck to board }

action "Marsh Flats" costs "{T}{sacrifice}" { choose 1 "plains-type or swamp-type" from deck to board }

action "Scalding Tarn" costs "{T}{sacrifice}" { choose 1 "island-type or mountain-type" from deck to board }

action "Verdant Catacombs" costs "{T}{sacrifice}" { choose 1 "swamp-type or forest-type" from deck to board }

action "Arid Mesa" costs "{T}{sacrifice}" { choose 1 "mountain-type or plains-type" from deck to board }

action "Misty Rainforest" costs "{T}{sacrifice}" { choose 1 "forest-type or island-type" from deck to board }

action "Prismatic Vista" costs "{T}{sacrifice}" { choose 1 basic-land from deck to board }

action "Evolving Wilds" costs "{T}{sacrifice}" { choose 1 basic-land from deck to "board, tapped" }

action "Terramorphic Expanse" costs "{T}{sacrifice}" { choose 1 basic-land from deck to "board, tapped" }
)steps";

namespace mtg {

struct token {
  std::string_view name, types, text;
};

inline constexpr std::array<token, 5> tokens{
    {{"Treasure token", "artifact treasure-type", "{T}, Sacrifice this token: Add one mana of any color."},
     {"Food token", "artifact food-type", ""},
     {"Clue token", "artifact clue-type", "{2}, Sacrifice this token: Draw a card."},
     {"Eldrazi token", "creature eldrazi-type", "Sacrifice this token: Add {C}."},
     {"Creature token", "creature", ""}}};

} // namespace mtg

} // namespace exodds::deck::detail
