#pragma once

// The built-in effects of Pokémon cards. `effects.hpp` describes the entries, and docs/pokemon.md the turns.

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

card "Dusk Ball" { look bottom 7 choose 1 pokemon }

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

card "Rare Candy" { evolve exactly 1 stage2 from hand on any in board skipping a stage }

card Switch { switch any in bench }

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

card "Electric Generator" if lightning in bench {
  draw 5 to looked; attach 2 lightning-energy from looked to lightning in bench; move all from looked to deck }

card "Night Stretcher" if "pokemon or basic-energy" in discard {
  choose exactly 1 "pokemon or basic-energy" from discard to hand }

card "Super Rod" if "pokemon or basic-energy" in discard {
  choose exactly 1 "pokemon or basic-energy" from discard to deck
  choose 2 "pokemon or basic-energy" from discard to deck }

card "Max Rod" if "pokemon or basic-energy" in discard {
  choose exactly 1 "pokemon or basic-energy" from discard to hand
  choose 4 "pokemon or basic-energy" from discard to hand }

card "Sacred Ash" if pokemon in discard {
  choose exactly 1 pokemon from discard to deck
  choose 4 pokemon from discard to deck }

card "Rescue Stretcher" if pokemon in discard {
  either { choose exactly 1 pokemon from discard to hand }
  or { choose exactly 3 pokemon from discard to deck } }

card "Pal Pad" if supporter in discard {
  choose exactly 1 supporter from discard to deck
  choose 1 supporter from discard to deck }

card "VS Seeker" if supporter in discard { choose exactly 1 supporter from discard to hand }

card "Miracle Headset" if supporter in discard {
  choose exactly 1 supporter from discard to hand
  choose 1 supporter from discard to hand }

card "Energy Retrieval" if basic-energy in discard {
  choose exactly 1 basic-energy from discard to hand
  choose 1 basic-energy from discard to hand }

card "Superior Energy Retrieval" if any >= 2 and basic-energy in discard {
  choose exactly 2 any from hand to looked; choose 4 basic-energy from discard to hand
  move all from looked to discard }

card "Energy Recycler" if basic-energy in discard {
  choose exactly 1 basic-energy from discard to deck
  choose 4 basic-energy from discard to deck }

card "Dark Patch" { attach exactly 1 darkness-energy from discard to darkness in bench }

card "Glass Trumpet" if basic-energy in discard and tera in board {
  pick 2 colorless in bench { attach exactly 1 basic-energy from discard to that } }

card "Unfair Stamp" if opponent-acts { move all from hand to deck; draw 5 }

card "Counter Catcher" if opponent-acts { }

card "Prime Catcher" if opponent-bench { switch any in bench }

## supporter

card "Boss's Orders" once supporter if opponent-acts { }

card "Professor's Research" once supporter { move all from hand to discard; draw 7 }

card Carmine once supporter if turn >= 1 { move all from hand to discard; draw 5 }

card Iono once supporter {
  move all from hand to bottom; if prizes-left = 6 { draw 6 } else { for each prizes-left { draw 1 } } }

card Marnie once supporter { move all from hand to bottom; draw 5 }

card "Lillie's Determination" once supporter {
  move all from hand to deck; if prizes-left = 6 { draw 8 } else { draw 6 } }

card Judge once supporter { move all from hand to deck; draw 4 }

card Lacey once supporter { move all from hand to deck; draw 4 }

card N once supporter {
  move all from hand to deck; if prizes-left = 6 { draw 6 } else { for each prizes-left { draw 1 } } }

card Cynthia once supporter { move all from hand to deck; draw 6 }

card Youngster once supporter { move all from hand to deck; draw 5 }

card Drasna once supporter { move all from hand to deck; flip { draw 8 } else { draw 3 } }

card Nemona once supporter { draw 3 }

card "Cynthia's Ambition" once supporter if any < 5 { draw up to 5 }

card Grusha once supporter { if energy in attached { draw up to 5 } else { draw up to 7 } }

card Miriam once supporter if pokemon in discard {
  choose exactly 1 pokemon from discard to deck; choose 4 pokemon from discard to deck; draw 3 }

card Kofu once supporter if any >= 2 { choose exactly 2 any from hand to bottom; draw 4 }

card "Iris's Fighting Spirit" once supporter if any = 1..6 {
  choose exactly 1 any from hand to discard; draw up to 6 }

card Surfer once supporter { switch any in bench; draw up to 5 }

card "Team Rocket's Ariana" once supporter {
  if "not team-rocket's" in board { draw up to 5 } else { draw up to 8 } }

card "Explorer's Guidance" once supporter {
  draw 6 to looked; choose exactly 2 any from looked to hand; move all from looked to discard }

card "Colress's Experiment" once supporter {
  draw 5 to looked; choose exactly 3 any from looked to hand; move all from looked to lost }

card Drayton once supporter {
  draw 7 to looked; choose 1 pokemon from looked to hand; choose 1 trainer from looked to hand
  move all from looked to deck }

card "Professor Sada's Vitality" once supporter if basic-energy in discard {
  pick 2 ancient in board { attach exactly 1 basic-energy from discard to that }; draw 3 }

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

card Crispin once supporter {
  choose 2 different basic-energy from deck to looked; choose exactly 1 any from looked to hand
  attach exactly 1 basic-energy from looked to any in board }

card "Janine's Secret Art" once supporter {
  pick 2 darkness in board { attach 1 darkness-energy from deck to that; if done and that in active { poison that } } }

card "Lana's Aid" once supporter if "basic-energy or (pokemon and not rule-box)" in discard {
  choose exactly 1 "basic-energy or (pokemon and not rule-box)" from discard to hand
  choose 2 "basic-energy or (pokemon and not rule-box)" from discard to hand }

card Tulip once supporter if "psychic-energy or (pokemon and psychic)" in discard {
  choose exactly 1 "psychic-energy or (pokemon and psychic)" from discard to hand
  choose 3 "psychic-energy or (pokemon and psychic)" from discard to hand }

card Penny once supporter { pick 1 basic in board { move all from that to hand } }

card "Professor Turo's Scenario" once supporter { choose exactly 1 any from board to hand }

card "Team Rocket's Archer" once supporter if opponent-acts { move all from hand to deck; draw 5 }

card "Morty's Conviction" once supporter if opponent-bench { choose exactly 1 any from hand to discard }

## stadium

action Artazon { choose 1 "basic and not rule-box" from deck to board }

action "Town Store" { choose 1 tool from deck to hand }

action "Spikemuth Gym" { choose 1 "pokemon and marnie's" from deck to hand }

action Mesagoza { flip { choose 1 pokemon from deck to hand } }

action PokéStop { draw 3 to looked; move all item from looked to hand; move all from looked to discard }

action Levincia if lightning-energy in discard {
  choose exactly 1 lightning-energy from discard to hand
  choose 1 lightning-energy from discard to hand }

action "Team Rocket's Factory" if "supporter and team-rocket's" in played { draw 2 }

action "Grand Tree" { choose 1 stage1 from deck to "board, twice" }

rule "Forest of Vitality" evolves-when-new as grass for grass in board

## tool

attack "Technical Machine: Evolution" Evolution costs C {
  pick 2 any in bench { evolve 1 evolution from deck on that at once } }
action "Technical Machine: Evolution" on end { move all tool from this to discard }

attack "Technical Machine: Turbo Energize" "Turbo Energize" costs C {
  attach 2 basic-energy from deck to any in bench }
action "Technical Machine: Turbo Energize" on end { move all tool from this to discard }

action "Forest Seal Stone" once game if v in this { choose exactly 1 any from deck to hand }

## energy

card "Enriching Energy" to attached once energy { draw 4 }
rule "Enriching Energy" provides as C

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
action "Teal Mask Ogerpon ex" { attach exactly 1 grass-energy from hand to this; draw 1 }

# Ability: Clairvoyant Sense
action Xatu { attach exactly 1 psychic-energy from hand to any in bench; draw 2 }

# Ability: Concealed Cards
action "Radiant Greninja" if energy { choose exactly 1 energy from hand to discard; draw 2 }

# Ability: Rumbling Engine
action Revavroom if energy and any <= 6 { choose exactly 1 energy from hand to discard; draw up to 6 }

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
action Dodrio { damage 1 this; draw 1 }

# Ability: Run Away Draw
action Dudunsparce { draw 3; move all from this to deck }

# Ability: Recon Directive
action Drakloak {
  draw 2 to looked; choose exactly 1 any from looked to hand; move all from looked to bottom }

# Ability: Coin Bonus
action "Gholdengo ex" { draw 1; if this in active { draw 1 } }

# Ability: Run Errand
action "Mega Kangaskhan ex" once run-errand if this in active { draw 2 }

# Ability: Fleet-Footed
action "Raikou V" if this in active { draw 1 }

# Ability: Shivery Chill
action "Chien-Pao ex" if this in active { choose 2 water-energy from deck to hand }

# Ability: Transformative Start
action Ditto if first-turn and this in active {
  choose 1 "basic and not Ditto" from deck to looked
  if any in looked { move all from this to discard; choose exactly 1 basic from looked to active } }

# Ability: Rainbow DNA
rule "Eevee ex" evolves-into as "ex and from-eevee"

# Ability: Attract Customers
action Tatsugiri if this in active { look 6 choose 1 supporter }

# Ability: Flower Selecting
action Comfey if this in active {
  draw 2 to looked; choose exactly 1 any from looked to hand; move all from looked to lost }

# Ability: Boosted Evolution
rule Eevee evolves-early if this in active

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
action "Crobat V" on play once dark-asset { either { draw up to 6 } or { } }

# Ability: Dedechange
action Dedenne-GX on play once dedechange { either { move all from hand to discard; draw 6 } or { } }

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
action "Fezandipiti ex" once flip-the-script if opponent-acts { draw 3 }
)steps";

} // namespace exodds::deck::detail
