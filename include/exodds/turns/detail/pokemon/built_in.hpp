#pragma once

// The built-in effects of Pokémon cards. `effects.hpp` describes the entries, and docs/real-decks.md the
// turns.

#include <string_view>

namespace exodds::deck::detail {

inline constexpr std::string_view pokemon_text = R"steps(
## item

card "Ultra Ball" if any >= 2 {
  choose exactly 2 any from hand to discard; choose 1 pokemon from deck to hand }

card "Nest Ball" { choose 1 basic from deck to board }

card "Buddy-Buddy Poffin" { choose 2 "basic and hp-70-or-less" from deck to board }

card "Battle VIP Pass" if turn = 1 { choose 2 basic from deck to board }

card "Precious Trolley" { choose 5 basic from deck to board }

card "Hop's Bag" { choose 2 "basic and hop's" from deck to board }

card "Quick Ball" if any { choose exactly 1 any from hand to discard; choose 1 basic from deck to hand }

card "Level Ball" { choose 1 "pokemon and hp-90-or-less" from deck to hand }

card "Master Ball" { choose 1 pokemon from deck to hand }

card "Poké Ball" { flip { choose 1 pokemon from deck to hand } }

card "Poké Pad" { choose 1 "pokemon and not rule-box" from deck to hand }

card "Great Ball" { look 7 choose 1 pokemon }

# Simplified: it looks at the top of the deck, not the bottom.
card "Dusk Ball" { look 7 choose 1 pokemon }

card "Hisuian Heavy Ball" to looked {
  move all any from prizes to looked; choose 1 basic from looked to hand
  if any in looked = 7 { move 1 "Hisuian Heavy Ball" from looked to discard }
  move all from looked to prizes }

card "Redeemable Ticket" { move all from prizes to bottom; draw 6 to prizes }

card "Capturing Aroma" {
  flip { choose 1 evolution from deck to hand } else { choose 1 basic from deck to hand } }

card "Evolution Incense" { choose 1 evolution from deck to hand }

card "Hyper Aroma" { choose 3 stage1 from deck to hand }

card "Mysterious Treasure" if any {
  choose exactly 1 any from hand to discard; choose 1 "pokemon and (psychic or dragon)" from deck to hand }

card "Pokémon Communication" if pokemon {
  choose exactly 1 pokemon from hand to deck; choose 1 pokemon from deck to hand }

card "Tera Orb" { choose 1 "pokemon and tera" from deck to hand }

card "Mega Signal" { choose 1 "pokemon and mega and ex" from deck to hand }

card "Fighting Gong" { choose 1 "fighting-energy or (basic and fighting)" from deck to hand }

card "Techno Radar" if any {
  choose exactly 1 any from hand to discard; choose 2 "pokemon and future" from deck to hand }

card "Bug Catching Set" { look 7 choose 2 "grass-energy or (pokemon and grass)" }

card "Rare Candy" { choose exactly 1 stage2 from hand to "board, skipping a stage" }

card "Pokégear 3.0" { look 7 choose 1 supporter }

card Roto-Stick { look 4 choose 4 supporter }

card "Team Rocket's Transceiver" { choose 1 "supporter and team-rocket's" from deck to hand }

card "Secret Box" if any >= 3 {
  choose exactly 3 any from hand to discard
  choose 1 item from deck to hand; choose 1 tool from deck to hand
  choose 1 supporter from deck to hand; choose 1 stadium from deck to hand }

card "Computer Search" if any >= 2 {
  choose exactly 2 any from hand to discard; choose exactly 1 any from deck to hand }

card "Trekking Shoes" {
  draw 1 to looked; either { move all from looked to hand } or { move all from looked to discard; draw 1 } }

card "Acro Bike" { draw 2 to looked; choose exactly 1 any from looked to hand; move all from looked to discard }

card "Treasure Tracker" { choose 5 tool from deck to hand }

card "Brilliant Blender" { choose 5 any from deck to discard }

card "Earthen Vessel" if any {
  choose exactly 1 any from hand to discard; choose 2 basic-energy from deck to hand }

card "Energy Search" { choose 1 basic-energy from deck to hand }

card "Energy Loto" { look 7 choose 1 energy }

# Simplified: the Lightning Pokémon need not be on the Bench.
card "Electric Generator" if "pokemon and lightning" in board and any in board >= 2 {
  draw 5 to looked; choose 2 lightning-energy from looked to attached; move all from looked to deck }

card "Night Stretcher" if "pokemon or basic-energy" in discard {
  choose exactly 1 "pokemon or basic-energy" from discard to hand }

card "Super Rod" if "pokemon or basic-energy" in discard {
  choose 3 "pokemon or basic-energy" from discard to deck }

card "Max Rod" if "pokemon or basic-energy" in discard {
  choose 5 "pokemon or basic-energy" from discard to hand }

card "Sacred Ash" if pokemon in discard { choose 5 pokemon from discard to deck }

card "Rescue Stretcher" if pokemon in discard {
  either { choose exactly 1 pokemon from discard to hand }
  or { choose exactly 3 pokemon from discard to deck } }

card "Pal Pad" if supporter in discard { choose 2 supporter from discard to deck }

card "VS Seeker" if supporter in discard { choose exactly 1 supporter from discard to hand }

card "Miracle Headset" if supporter in discard { choose 2 supporter from discard to hand }

card "Energy Retrieval" if basic-energy in discard { choose 2 basic-energy from discard to hand }

card "Superior Energy Retrieval" if any >= 2 and basic-energy in discard {
  choose exactly 2 any from hand to looked; choose 4 basic-energy from discard to hand
  move all from looked to discard }

card "Energy Recycler" if basic-energy in discard { choose 5 basic-energy from discard to deck }

# Simplified: the Darkness Pokémon need not be on the Bench.
card "Dark Patch" if darkness-energy in discard and "pokemon and darkness" in board and any in board >= 2 {
  move 1 darkness-energy from discard to attached }

# Simplified: the Colorless Pokémon need not be on the Bench.
card "Glass Trumpet" if basic-energy in discard and tera in board and "pokemon and colorless" in board {
  choose 1 basic-energy from discard to attached
  if "pokemon and colorless" in board >= 2 { choose 1 basic-energy from discard to attached } }

# Simplified: it is never played, since the opponent knocks nothing out.
card "Unfair Stamp" if turn = 0 { move all from hand to deck; draw 5 }

## supporter

card "Professor's Research" once supporter { move all from hand to discard; draw 7 }

card Carmine once supporter if turn >= 1 { move all from hand to discard; draw 5 }

card Iono once supporter { move all from hand to bottom; draw 6 }

card Marnie once supporter { move all from hand to bottom; draw 5 }

card "Lillie's Determination" once supporter { move all from hand to deck; draw 8 }

card Judge once supporter { move all from hand to deck; draw 4 }

card Lacey once supporter { move all from hand to deck; draw 4 }

card N once supporter { move all from hand to deck; draw 6 }

card Cynthia once supporter { move all from hand to deck; draw 6 }

card Youngster once supporter { move all from hand to deck; draw 5 }

card Drasna once supporter { move all from hand to deck; flip { draw 8 } else { draw 3 } }

card Nemona once supporter { draw 3 }

card "Cynthia's Ambition" once supporter { draw up to 5 }

card Grusha once supporter { if energy in attached { draw up to 5 } else { draw up to 7 } }

card Miriam once supporter if pokemon in discard {
  choose exactly 1 pokemon from discard to deck; choose 4 pokemon from discard to deck; draw 3 }

card Kofu once supporter if any >= 2 { choose exactly 2 any from hand to bottom; draw 4 }

card "Iris's Fighting Spirit" once supporter if any {
  choose exactly 1 any from hand to discard; draw up to 6 }

# Simplified: the Active Pokémon stays where it is.
card Surfer once supporter if any in board >= 2 { draw up to 5 }

card "Team Rocket's Ariana" once supporter {
  if "not team-rocket's" in board { draw up to 5 } else { draw up to 8 } }

card "Explorer's Guidance" once supporter {
  draw 6 to looked; choose exactly 2 any from looked to hand; move all from looked to discard }

card "Colress's Experiment" once supporter {
  draw 5 to looked; choose exactly 3 any from looked to hand; move all from looked to lost }

card Drayton once supporter {
  draw 7 to looked; choose 1 pokemon from looked to hand; choose 1 trainer from looked to hand
  move all from looked to deck }

card "Professor Sada's Vitality" once supporter if "pokemon and ancient" in board and
  basic-energy in discard {
  choose exactly 1 basic-energy from discard to attached
  if "pokemon and ancient" in board >= 2 { choose 1 basic-energy from discard to attached }
  draw 3 }

card Arven once supporter { choose 1 item from deck to hand; choose 1 tool from deck to hand }

card Irida once supporter {
  choose 1 "pokemon and water" from deck to hand; choose 1 item from deck to hand }

card Hilda once supporter { choose 1 evolution from deck to hand; choose 1 energy from deck to hand }

card Dawn once supporter {
  choose 1 basic from deck to hand; choose 1 stage1 from deck to hand; choose 1 stage2 from deck to hand }

card Jacq once supporter { choose 2 evolution from deck to hand }

card Arezu once supporter { choose 3 "evolution and not rule-box" from deck to hand }

card Clavell once supporter { choose 3 "basic and hp-120-or-less" from deck to hand }

card Cyrano once supporter { choose 3 "pokemon and ex" from deck to hand }

card Lance once supporter { choose 3 "pokemon and dragon" from deck to hand }

card "Brock's Scouting" once supporter {
  either { choose 2 basic from deck to hand } or { choose 1 evolution from deck to hand } }

card "Colress's Tenacity" once supporter {
  choose 1 stadium from deck to hand; choose 1 energy from deck to hand }

card "Ethan's Adventure" once supporter {
  choose 3 "fire-energy or (pokemon and ethan's)" from deck to hand }

card "Team Rocket's Petrel" once supporter { choose 1 trainer from deck to hand }

card "Team Rocket's Proton" once supporter if turn >= 1 {
  choose 3 "basic and team-rocket's" from deck to hand }

card "Ciphermaniac's Codebreaking" once supporter { choose exactly 2 any from deck to top of deck }

card Salvatore once supporter { choose 1 "evolution and not has-ability" from deck to "board, at once" }

# Simplified: the two Energy cards may be of one type.
card Crispin once supporter {
  choose exactly 1 basic-energy from deck to hand; choose 1 basic-energy from deck to attached }

card "Janine's Secret Art" once supporter if "pokemon and darkness" in board {
  choose 1 darkness-energy from deck to attached
  if "pokemon and darkness" in board >= 2 { choose 1 darkness-energy from deck to attached } }

card "Lana's Aid" once supporter if "basic-energy or (pokemon and not rule-box)" in discard {
  choose 3 "basic-energy or (pokemon and not rule-box)" from discard to hand }

card Tulip once supporter if "psychic-energy or (pokemon and psychic)" in discard {
  choose 4 "psychic-energy or (pokemon and psychic)" from discard to hand }

# Simplified: the attached cards stay in play.
card Penny once supporter if basic in board and any in board >= 2 {
  choose exactly 1 basic from board to hand }

# Simplified: it takes only a Basic, and the attached cards stay in play.
card "Professor Turo's Scenario" once supporter if basic in board and any in board >= 2 {
  choose exactly 1 basic from board to hand }

# Simplified: it is never played, since the opponent knocks nothing out.
card "Team Rocket's Archer" once supporter if turn = 0 { move all from hand to deck; draw 5 }

# Simplified: it is never played, since the opponent benches nothing.
card "Morty's Conviction" once supporter if turn = 0 { choose exactly 1 any from hand to discard }

## stadium

action Artazon { choose 1 "basic and not rule-box" from deck to board }

action "Town Store" { choose 1 tool from deck to hand }

action "Spikemuth Gym" { choose 1 "pokemon and marnie's" from deck to hand }

action Mesagoza { flip { choose 1 pokemon from deck to hand } }

action PokéStop { draw 3 to looked; move all item from looked to hand; move all from looked to discard }

action Levincia if lightning-energy in discard { choose 2 lightning-energy from discard to hand }

# Simplified: the cards of a turn reach the discard pile only at its end.
action "Team Rocket's Factory" if "supporter and team-rocket's" in played { draw 2 }

action "Grand Tree" { choose 1 stage1 from deck to "board, twice" }

# Simplified: it serves one run of up to four evolutions a turn, and only the new card must be Grass.
action "Forest of Vitality" if turn >= 2 {
  choose exactly 1 "evolution and grass" from hand to "board, at once"
  repeat 3 { choose 1 "evolution and grass" from hand to "board, at once" } }

## tool

# Simplified: any attached Energy pays for the attack, and the card stays until it is used.
action "Technical Machine: Evolution" once attack if energy in attached {
  choose 2 evolution from deck to "bench, at once"
  move 1 "Technical Machine: Evolution" from attached to discard }

# Simplified: any attached Energy pays for the attack, and the card stays until it is used.
action "Technical Machine: Turbo Energize" once attack if energy in attached and any in board >= 2 {
  choose 2 basic-energy from deck to attached
  move 1 "Technical Machine: Turbo Energize" from attached to discard }

# Simplified: the VSTAR Power is used as the card is attached.
card "Forest Seal Stone" to vstar if v in board and any in vstar = 1 { choose 1 any from deck to hand }

## energy

card "Enriching Energy" to attached once energy { draw 4 }

## pokemon

# Ability: Squawk and Seize
action "Squawkabilly ex" once squawk if turn = 1 { move all from hand to discard; draw 6 }

# Ability: Fan Call
action "Fan Rotom" once fan-call if turn = 1 {
  choose 3 "pokemon and colorless and hp-100-or-less" from deck to hand }

# Ability: Restart
action "Mew ex" if any < 3 { draw up to 3 }

# Ability: Industrious Incisors
action Bibarel if any < 5 { draw up to 5 }

# Ability: Teal Dance
action "Teal Mask Ogerpon ex" if grass-energy { move 1 grass-energy from hand to attached; draw 1 }

# Ability: Clairvoyant Sense
action Xatu if psychic-energy and any in board >= 2 { move 1 psychic-energy from hand to attached; draw 2 }

# Ability: Concealed Cards
action "Radiant Greninja" if energy { choose exactly 1 energy from hand to discard; draw 2 }

# Ability: Rumbling Engine
action Revavroom if energy { choose exactly 1 energy from hand to discard; draw up to 6 }

# Ability: Lunar Cycle
action Lunatone once lunar-cycle if Solrock in board and fighting-energy {
  move 1 fighting-energy from hand to discard; draw 3 }

# Ability: Trade
action "N's Zoroark ex" if any { choose exactly 1 any from hand to discard; draw 2 }

# Ability: Refinement
action Kirlia if any { choose exactly 1 any from hand to discard; draw 2 }

# Ability: Gather Materials
action Tinkaton if any { choose exactly 1 any from hand to discard; draw 3 }

# Ability: Alluring Light
action Chandelure { draw 1 }

# Ability: Zooming Draw
action Dodrio { draw 1 }

# Ability: Run Away Draw
# Simplified: its Energy stays attached, and if it was the Active, no other takes its place.
action Dudunsparce if any in board >= 2 {
  draw 3; move 1 Dudunsparce from board to deck; move 1 Dunsparce from beneath to deck }

# Ability: Recon Directive
action Drakloak {
  draw 2 to looked; choose exactly 1 any from looked to hand; move all from looked to bottom }

# Ability: Coin Bonus
# Simplified: it draws one card, as on the Bench.
action "Gholdengo ex" { draw 1 }

# Ability: Run Errand
action "Mega Kangaskhan ex" once run-errand if "Mega Kangaskhan ex" in active { draw 2 }

# Ability: Fleet-Footed
action "Raikou V" once fleet-footed if "Raikou V" in active { draw 1 }

# Ability: Shivery Chill
action "Chien-Pao ex" once shivery-chill if "Chien-Pao ex" in active {
  choose 2 water-energy from deck to hand }

# Ability: Transformative Start
# Simplified: the new Pokémon counts as Benched.
action Ditto once transformative-start if turn = 1 and Ditto in active {
  move 1 Ditto from board to discard; choose exactly 1 "basic and not Ditto" from deck to board }

# Ability: Rainbow DNA
# Simplified: an effect that evolves from the deck can also put an ex of Eevee's on it.
card "Eevee ex" to board { }

# Ability: Attract Customers
action Tatsugiri once attract-customers if Tatsugiri in active { look 6 choose 1 supporter }

# Ability: Flower Selecting
action Comfey once flower-selecting if Comfey in active {
  draw 2 to looked; choose exactly 1 any from looked to hand; move all from looked to lost }

# Ability: Boosted Evolution
action Eevee once boosted-evolution if Eevee in active {
  choose exactly 1 evolution from hand to "active, at once" }

# Ability: Instant Charge
action "Rotom V" once attack if turn >= 1 { draw 3 }

# Ability: Quick Search
action "Pidgeot ex" once quick-search { choose exactly 1 any from deck to hand }

# Ability: Tandem Unit
action "Miraidon ex" { choose 2 "basic and lightning" from deck to board }

# Ability: Metallic Signal
action "Genesect ex" { choose 2 "evolution and metal" from deck to hand }

# Ability: Mammoth Hauler
action "Mamoswine ex" { choose 1 pokemon from deck to hand }

# Ability: Champion's Call
action "Cynthia's Gabite" { choose 1 "pokemon and cynthia's" from deck to hand }

# Ability: Bonded by the Journey
action "Ethan's Quilava" { choose 1 "Ethan's Adventure" from deck to hand }

# Ability: Metal Maker
action Metang {
  draw 4 to looked; choose 4 metal-energy from looked to attached; move all from looked to bottom }

# Ability: Luminous Sign
card "Lumineon V" to board { choose 1 supporter from deck to hand }

# Ability: Wonder Tag
card "Tapu Lele-GX" to board { choose 1 supporter from deck to hand }

# Ability: Dark Asset
# Simplified: only one can be benched from the hand in a turn.
card "Crobat V" to board once dark-asset { either { draw up to 6 } or { } }

# Ability: Dedechange
# Simplified: only one can be benched from the hand in a turn.
card Dedenne-GX to board once dedechange { either { move all from hand to discard; draw 6 } or { } }

# Ability: Jewel Seeker
card Noctowl to board { if tera in board { choose 2 trainer from deck to hand } }

# Ability: Psychic Draw
card Kadabra to board { either { draw 2 } or { } }

# Ability: Psychic Draw
card Alakazam to board { either { draw 3 } or { } }

# Ability: Infernal Reign
card "Charizard ex" to board { choose 3 fire-energy from deck to attached }

# Ability: Punk Up
card "Marnie's Grimmsnarl ex" to board { choose 5 darkness-energy from deck to attached }

# Ability: Flip the Script
# Simplified: it is never used, since the opponent knocks nothing out.
action "Fezandipiti ex" once flip-the-script if turn = 0 { draw 3 }
)steps";

} // namespace exodds::deck::detail
