#pragma once

// What each built-in effect must do, worked out from the card's text. A row is `card | cards | answers`.
//
// The card is in hand with one blank, and the deck holds 20 cards, so drawing n of them finds a lone `gem`
// n times in 20. If the hand is shuffled in first, it is n in 21. In Pokémon a plain Basic is the Active.
// `cards` says what else is where: `2 basic+hp70` is two cards with these facts, and blanks fill the deck.
// No card that is `wrong` may ever leave its place. `pay` gives the lands, each of which must be needed.
// An answer is the best chance of a condition, or the best mean of a count.

#include <string_view>

namespace effect_cases {

inline constexpr std::string_view pokemon = R"(
Ultra Ball | hand 1 blank; deck 2 stage1+gem, 1 item+wrong | count gem => 1; gem and any in discard = 3 => 1
Ultra Ball | deck 1 basic+gem | gem => 0
Nest Ball | deck 2 basic+gem, 1 stage1+wrong | count gem in board => 1; gem => 0
Nest Ball | board 5 basic; deck 1 basic+gem | gem in board => 0
Buddy-Buddy Poffin | deck 3 basic+hp70+gem, 1 basic+hp80+wrong, 1 stage1+hp70+wrong | count gem in board => 2
Buddy-Buddy Poffin | board 4 basic; deck 3 basic+hp70+gem | count gem in board => 1
Battle VIP Pass | deck 3 basic+gem, 1 stage1+wrong | count gem in board => 2
Precious Trolley | deck 7 basic+gem, 1 stage1+wrong | count gem in board => 5
Hop's Bag | deck 3 basic+hop's+gem, 1 basic+wrong, 1 stage1+hop's+wrong | count gem in board => 2
Quick Ball | deck 2 basic+gem, 1 stage1+wrong | count gem => 1; gem and any = 1 => 1
Level Ball | deck 2 stage1+hp90+gem, 1 basic+hp100+wrong | count gem => 1
Master Ball | deck 2 stage2+gem, 1 item+wrong | count gem => 1
Poké Ball | deck 2 stage2+gem, 1 item+wrong | count gem => 1/2
Poké Pad | deck 2 stage1+gem, 1 basic+rule-box+wrong | count gem => 1
Great Ball | deck 1 stage1+gem, 1 item+wrong | gem => 7/20
Dusk Ball | deck 1 stage1+gem, 1 item+wrong | gem => 7/20
Dusk Ball | under 1 stage1+gem; first move all from under to bottom | gem => 1
Hisuian Heavy Ball | deck 1 basic+gem, 1 stage1+wrong; first draw 6 to prizes | gem => 6/20; any in prizes != 6 => 0; "Hisuian Heavy Ball" in prizes => 6/20
Redeemable Ticket | deck 1 gem; first draw 6 to prizes | gem in deck => 14/20; gem in bottom => 6/20
Capturing Aroma | deck 2 basic+gem, 2 stage1 | count gem => 1/2; count pokemon => 1
Evolution Incense | deck 2 stage2+gem, 1 basic+wrong | count gem => 1
Hyper Aroma | deck 4 stage1+gem, 1 stage2+wrong | count gem => 3
Mysterious Treasure | deck 1 stage1+psychic+gem, 1 basic+dragon, 1 basic+wrong | gem and any = 1 => 1; dragon => 1
Pokémon Communication | hand 1 stage2; deck 2 stage1+gem | count gem => 1; gem and stage2 in deck => 1
Tera Orb | deck 2 stage2+tera+gem, 1 basic+wrong | count gem => 1
Mega Signal | deck 2 stage1+mega+ex+gem, 1 basic+ex+wrong | count gem => 1
Fighting Gong | deck 2 basic+fighting+gem, 1 basic-energy+fighting-energy, 1 stage1+fighting+wrong | count gem => 1; energy => 1; count any => 2
Techno Radar | deck 3 basic+future+gem, 1 item+future+wrong | count gem => 2; gem and any in discard = 2 => 1
Bug Catching Set | deck 1 stage1+grass+gem, 1 basic-energy+grass-energy, 1 basic+wrong | gem and energy => 42/380
Rare Candy | hand 1 stage2+gem; turn 2 | gem in board and any in board = 1 => 1
Rare Candy | hand 1 stage2+gem | gem in board => 0
Switch | board 1 basic+gem | gem in active => 1
Switch | | Switch in discard => 0
Pokégear 3.0 | deck 2 supporter+gem, 1 item+wrong | count gem => 112/190
Roto-Stick | deck 5 supporter+gem, 1 item+wrong | count gem => 1
Team Rocket's Transceiver | deck 2 supporter+team-rocket's+gem, 1 supporter+wrong, 1 item+team-rocket's+wrong | count gem => 1
Secret Box | hand 2 blank; deck 2 item+gem, 2 tool+gem, 2 supporter+gem, 2 stadium+gem | count gem => 4; gem and any in discard = 4 => 1
Computer Search | hand 1 blank; deck 2 gem | count gem => 1; gem and any = 1 => 1
Trekking Shoes | deck 1 gem | gem => 2/20; gem in discard => 1/20
Acro Bike | deck 1 gem | gem and any in discard = 2 => 2/20
Treasure Tracker | deck 6 tool+gem, 1 item+wrong | count gem => 5
Brilliant Blender | deck 6 gem | count gem in discard => 5
Earthen Vessel | deck 3 basic-energy+gem, 1 energy+wrong | count gem => 2; gem and any in discard = 2 => 1
Energy Search | deck 2 basic-energy+gem, 1 energy+wrong | count gem => 1
Energy Loto | deck 1 energy+gem, 1 item+wrong | gem => 7/20
Electric Generator | board 1 basic+lightning; deck 1 basic-energy+lightning-energy+gem, 1 basic-energy+wrong | gem in attached => 5/20
Night Stretcher | discard 2 stage1+gem, 1 basic-energy, 1 energy+wrong | count gem => 1; basic-energy => 1
Super Rod | discard 2 stage1+gem, 2 basic-energy+gem, 1 item+wrong | count gem in deck => 3; "Super Rod" in discard and not gem in deck => 0
Max Rod | discard 3 stage1+gem, 3 basic-energy+gem, 1 item+wrong | count gem => 5
Sacred Ash | discard 6 stage1+gem, 1 basic-energy+wrong | count gem in deck => 5
Rescue Stretcher | discard 4 stage1+gem, 1 basic-energy+wrong | count gem => 1; count gem in deck => 3; gem and gem in deck => 0
Pal Pad | discard 3 supporter+gem, 1 item+wrong | count gem in deck => 2
VS Seeker | discard 2 supporter+gem, 1 item+wrong | count gem => 1
Miracle Headset | discard 3 supporter+gem, 1 item+wrong | count gem => 2
Energy Retrieval | discard 3 basic-energy+gem, 1 energy+wrong | count gem => 2
Superior Energy Retrieval | hand 1 blank; discard 5 basic-energy+gem | count gem => 4; gem = 4 and any = 4 => 1
Superior Energy Retrieval | hand 2 basic-energy+gem; discard 1 basic-energy+gem | count gem => 2
Energy Recycler | discard 6 basic-energy+gem, 1 energy+wrong | count gem in deck => 5
Dark Patch | active darkness; board 1 basic; discard 1 basic-energy+darkness-energy+gem | gem in attached => 0
Dark Patch | board 1 basic+darkness; discard 2 basic-energy+darkness-energy+gem, 1 basic-energy+wrong | count gem in attached => 1
Glass Trumpet | board 1 basic+tera, 2 basic+colorless; discard 3 basic-energy+gem | count gem in attached => 2
Glass Trumpet | board 2 basic+colorless; discard 3 basic-energy+gem | gem in attached => 0
Unfair Stamp | deck 1 gem | gem => 0
Counter Catcher | | item in discard => 0
Prime Catcher | board 1 basic | item in discard => 0
Boss's Orders | | supporter in discard => 0
Professor's Research | deck 1 gem | gem and any in discard = 2 => 7/20
Carmine | deck 1 gem | gem and any in discard = 2 => 5/20
Iono | deck 1 gem | gem and any in bottom = 1 => 6/20
Marnie | deck 1 gem | gem and any in bottom = 1 => 5/20
Lillie's Determination | deck 1 gem | gem => 8/21
Judge | deck 1 gem | gem => 4/21
Lacey | deck 1 gem | gem => 4/21
N | deck 1 gem | gem => 6/21
Cynthia | deck 1 gem | gem => 6/21
Youngster | deck 1 gem | gem => 5/21
Drasna | deck 1 gem | gem => 11/42
Nemona | deck 1 gem | gem and any = 4 => 3/20
Cynthia's Ambition | deck 1 gem | gem => 4/20
Grusha | deck 1 gem | gem => 6/20
Grusha | attached 1 energy; deck 1 gem | gem => 4/20
Miriam | discard 6 stage1; deck 1 gem | gem => 3/21; any in discard = 2 => 1; any in discard = 1 => 0
Kofu | hand 1 blank; deck 1 gem | gem and any in bottom = 2 => 4/20
Iris's Fighting Spirit | hand 1 blank; deck 1 gem | gem and any in discard = 2 => 5/20
Surfer | board 1 basic+fire; deck 1 gem | gem => 4/20; gem and starter in active => 0
Surfer | deck 1 gem | gem => 0
Team Rocket's Ariana | deck 1 gem | gem => 4/20
Team Rocket's Ariana | active team-rocket's; deck 1 gem | gem => 7/20
Explorer's Guidance | deck 1 gem | gem and any = 3 and any in discard = 5 => 6/20
Colress's Experiment | deck 1 gem | gem and any = 4 and any in lost = 2 => 5/20
Drayton | deck 1 stage1+gem, 1 item, 1 energy+wrong | gem and item => 42/380
Professor Sada's Vitality | board 2 basic+ancient; discard 3 basic-energy; deck 1 gem | gem and energy in attached = 2 => 3/20
Professor Sada's Vitality | discard 3 basic-energy; deck 1 gem | gem => 0
Arven | deck 2 item+gem, 2 tool+gem, 1 supporter+wrong | count gem => 2; count item => 1
Irida | deck 2 item+gem, 2 stage1+water+gem, 1 basic+wrong, 1 tool+wrong | count gem => 2; count item => 1
Hilda | deck 2 stage2+gem, 2 energy+gem, 1 basic+wrong | count gem => 2; count energy => 1
Dawn | deck 2 basic+gem, 2 stage1+gem, 2 stage2+gem | count gem => 3; count stage2 => 1
Jacq | deck 3 stage1+gem, 1 basic+wrong | count gem => 2
Arezu | deck 4 stage1+gem, 1 basic+wrong, 1 stage1+rule-box+wrong | count gem => 3
Clavell | deck 4 basic+hp120+gem, 1 basic+hp130+wrong | count gem => 3
Cyrano | deck 4 stage1+ex+gem, 1 basic+wrong | count gem => 3
Lance | deck 4 stage1+dragon+gem, 1 basic+wrong | count gem => 3
Brock's Scouting | deck 3 basic, 2 stage1 | count basic => 2; count stage1 => 1; basic and stage1 => 0
Colress's Tenacity | deck 2 stadium+gem, 2 energy+gem, 1 item+wrong | count gem => 2; count energy => 1
Ethan's Adventure | deck 2 stage1+ethan's+gem, 2 basic-energy+fire-energy+gem, 1 basic+wrong | count gem => 3
Team Rocket's Petrel | deck 2 tool+gem, 1 basic+wrong | count gem => 1
Team Rocket's Proton | deck 4 basic+team-rocket's+gem, 1 stage1+team-rocket's+wrong | count gem => 3
Ciphermaniac's Codebreaking | deck 3 gem; then draw 2 | count gem => 2
Salvatore | deck 1 stage1+gem, 1 stage1+has-ability+wrong | gem in board and any in board = 1 => 1
Crispin | deck 2 basic-energy+fire-energy+gem, 1 basic-energy+water-energy+gem, 1 energy+wrong | gem and gem in attached => 1; gem in deck = 0 => 0
Crispin | deck 3 basic-energy+fire-energy+gem | count gem in attached => 1
Janine's Secret Art | board 3 basic+darkness; deck 3 basic-energy+darkness-energy+gem | count gem in attached => 2
Lana's Aid | discard 2 stage1+gem, 2 basic-energy+gem, 1 basic+rule-box+wrong | count gem => 3
Tulip | discard 3 stage1+psychic+gem, 2 basic-energy+psychic-energy+gem, 1 basic+wrong | count gem => 4
Penny | board 2 basic+gem, 1 stage1+wrong | count gem => 1
Professor Turo's Scenario | board 2 basic+gem | count gem => 1
Team Rocket's Archer | deck 1 gem | gem => 0
Morty's Conviction | deck 1 gem | gem => 0
Artazon | deck 3 basic+gem, 1 basic+rule-box+wrong | count gem in board => 1
Artazon | deck 3 basic+gem; turn 2 | gem in board >= 2 => 1
Town Store | deck 2 tool+gem, 1 item+wrong | count gem => 1
Spikemuth Gym | deck 2 stage2+marnie's+gem, 1 basic+wrong | count gem => 1
Mesagoza | deck 2 stage2+gem | count gem => 1/2
PokéStop | deck 1 item+gem, 1 tool | gem => 3/20; tool => 0; tool in discard => 3/20
Levincia | discard 3 basic-energy+lightning-energy+gem, 1 basic-energy+wrong | count gem => 2
Team Rocket's Factory | hand 1 supporter+team-rocket's; deck 1 gem; then card supporter { } | gem => 2/20
Team Rocket's Factory | hand 1 supporter; deck 1 gem; then card supporter { } | gem => 0
Grand Tree | deck 1 stage1, 1 stage2+gem; turn 2 | gem in board and any in beneath = 2 => 1
Grand Tree | deck 1 stage1+gem, 1 stage2+gem | gem in board => 0
Forest of Vitality | hand 1 stage1+grass, 1 stage2+grass+gem; turn 2 | gem in board => 1
Forest of Vitality | hand 1 stage1+grass+gem | gem in board => 0
Technical Machine: Evolution | hand 1 basic-energy+fire-energy, 3 starter; deck 3 stage1+gem | count gem in board => 2
Technical Machine: Evolution | hand 1 basic-energy+fire-energy; deck 3 stage1+gem | gem in board => 0
Technical Machine: Evolution | hand 3 starter; deck 3 stage1+gem | gem in board => 0
Technical Machine: Turbo Energize | hand 1 basic-energy+fire-energy, 1 starter; deck 3 basic-energy+gem | count gem in attached => 2; gem in attached and tool in attached => 0
Forest Seal Stone | board 1 basic+v; deck 2 gem | count gem => 1
Forest Seal Stone | deck 2 gem | gem => 0
Enriching Energy | deck 1 gem | gem and energy in attached => 4/20
Squawkabilly ex | deck 1 gem | gem and any in discard = 1 => 6/20
Fan Rotom | deck 4 stage1+colorless+hp100+gem, 1 basic+colorless+hp110+wrong, 1 basic+hp60+wrong | count gem => 3
Mew ex | deck 1 gem | gem => 2/20
Bibarel | deck 1 gem | gem => 4/20
Teal Mask Ogerpon ex | hand 1 basic-energy+grass-energy; deck 1 gem | gem and energy in attached => 1/20
Xatu | hand 1 basic-energy+psychic-energy; deck 1 gem | gem and energy in attached => 2/20
Radiant Greninja | hand 2 energy; deck 1 gem | gem and energy in discard => 2/20
Revavroom | hand 1 energy; deck 1 gem | gem and energy in discard => 5/20
Lunatone | board 1 solrock; hand 1 basic-energy+fighting-energy; deck 1 gem | gem and energy in discard => 3/20
Lunatone | hand 1 basic-energy+fighting-energy; deck 1 gem | gem => 0
N's Zoroark ex | deck 1 gem | gem and any in discard = 1 => 2/20
Kirlia | deck 1 gem | gem and any in discard = 1 => 2/20
Tinkaton | deck 1 gem | gem and any in discard = 1 => 3/20
Chandelure | deck 1 gem | gem => 1/20
Dodrio | deck 1 gem | gem => 1/20
Dudunsparce | deck 1 gem | gem and Dudunsparce in deck => 3/20
Drakloak | deck 1 gem | gem and any in bottom = 1 => 2/20
Gholdengo ex | deck 1 gem | gem => 2/20; gem and starter in active => 1/20
Mega Kangaskhan ex | deck 1 gem | gem => 2/20; gem and starter in active => 0
Raikou V | deck 1 gem | gem => 1/20; gem and starter in active => 0
Chien-Pao ex | deck 3 basic-energy+water-energy+gem, 1 basic-energy+wrong | count gem => 2; gem and starter in active => 0
Ditto | deck 2 basic+gem, 1 stage1+wrong | gem in board = 1 and Ditto in discard => 1; gem in board and starter in active => 0
Eevee ex | hand 1 stage1+of-eevee+ex+gem, 1 stage1+of-eevee+wrong; turn 2 | gem in board => 1
Tatsugiri | deck 1 supporter+gem, 1 item+wrong | gem => 6/20; gem and starter in active => 0
Comfey | deck 1 gem | gem and any in lost = 1 => 2/20; gem and starter in active => 0
Eevee | hand 1 stage1+of-eevee+gem | gem in active => 1; gem in board and starter in active => 0
Rotom V | deck 1 gem | gem => 3/20
Pidgeot ex | deck 2 gem | count gem => 1
Miraidon ex | deck 3 basic+lightning+gem, 1 basic+wrong | count gem in board => 2
Genesect ex | deck 3 stage1+metal+gem, 1 basic+metal+wrong | count gem => 2
Mamoswine ex | deck 2 stage1+gem, 1 item+wrong | count gem => 1
Cynthia's Gabite | deck 2 stage2+cynthia's+gem, 1 basic+wrong | count gem => 1
Ethan's Quilava | deck 2 adventure, 1 supporter+wrong | count "Ethan's Adventure" => 1
Metang | deck 1 basic-energy+metal-energy+gem, 1 basic-energy+wrong | gem in attached and any in bottom = 3 => 4/20
Lumineon V | deck 2 supporter+gem, 1 item+wrong | count gem => 1; gem and "Lumineon V" in active => 0
Tapu Lele-GX | deck 2 supporter+gem, 1 item+wrong | count gem => 1
Crobat V | deck 1 gem | gem => 5/20
Dedenne-GX | deck 1 gem | gem and any in discard = 1 => 6/20
Noctowl | board 1 basic+tera; deck 3 item+gem, 1 basic+wrong | count gem => 2
Noctowl | deck 3 item+gem | gem => 0
Kadabra | deck 1 gem | gem => 2/20
Alakazam | deck 1 gem | gem => 3/20
Charizard ex | deck 4 basic-energy+fire-energy+gem, 1 basic-energy+wrong | count gem in attached => 3
Marnie's Grimmsnarl ex | deck 6 basic-energy+darkness-energy+gem, 1 basic-energy+wrong | count gem in attached => 5
Fezandipiti ex | deck 1 gem | gem => 0
)";

inline constexpr std::string_view magic = R"(
Opt | pay U; deck 1 gem | gem => 2/20; gem in bottom => 1/20
Consider | pay U; deck 1 gem | gem => 2/20; gem in discard => 1/20
Preordain | pay U; deck 1 gem | gem => 3/20
Serum Visions | pay U; deck 1 gem | gem => 1/20
Serum Visions | pay U; deck 1 gem; then draw 1 | gem => 4/20
Ponder | pay U; deck 1 gem | gem => 77/400
Brainstorm | pay U; deck 1 gem | gem and any = 2 => 3/20
Sleight of Hand | pay U; deck 1 gem | gem and any in bottom = 1 => 2/20
Impulse | pay UC; deck 1 gem | gem and any in bottom = 3 => 4/20
Anticipate | pay UC; deck 1 gem | gem and any in bottom = 2 => 3/20
Stock Up | pay UCC; deck 1 gem | gem and any = 3 => 5/20
Thought Scour | pay U; deck 1 gem | gem => 1/20; gem in discard => 2/20
Gitaxian Probe | deck 1 gem | gem => 1/20
Street Wraith | deck 1 gem | gem => 1/20
Divination | pay UCC; deck 1 gem | gem => 2/20
Night's Whisper | pay BC; deck 1 gem | gem => 2/20
Sign in Blood | pay BB; deck 1 gem | gem => 2/20
Faithless Looting | pay R; deck 1 gem | gem and any = 1 => 2/20
Adventurous Impulse | pay G; deck 1 creature+gem, 1 land, 1 instant+wrong | gem => 3/20; land => 3/20
Demonic Tutor | pay BC; deck 2 gem | count gem => 1
Grim Tutor | pay BBC; deck 2 gem | count gem => 1
Diabolic Tutor | pay BBCC; deck 2 gem | count gem => 1
Gamble | pay R; deck 1 gem | gem => 1/2
Entomb | pay B; deck 2 gem | count gem in discard => 1
Vampiric Tutor | pay B; deck 1 gem; then draw 1 | gem and any = 2 and any in discard => 1
Imperial Seal | pay B; deck 1 gem; then draw 1 | gem and any = 2 and any in discard => 1
Mystical Tutor | pay U; deck 1 instant, 1 sorcery, 1 gem; then draw 1 | instant => 1; sorcery => 1; gem => 1/20
Enlightened Tutor | pay W; deck 1 artifact, 1 enchantment, 1 gem; then draw 1 | artifact => 1; enchantment => 1; gem => 1/20
Worldly Tutor | pay G; deck 1 creature, 1 gem; then draw 1 | creature => 1; gem => 1/20
Idyllic Tutor | pay WCC; deck 2 enchantment+gem, 1 artifact+wrong | count gem => 1
Fabricate | pay UCC; deck 2 artifact+gem, 1 creature+wrong | count gem => 1
Solve the Equation | pay UCC; deck 2 instant+gem, 1 sorcery, 1 creature+wrong | count gem => 1; sorcery => 1
Eladamri's Call | pay GW; deck 2 creature+gem, 1 artifact+wrong | count gem => 1
Sylvan Scrying | pay GC; deck 2 land+gem, 1 land+back-face-land+wrong | count gem => 1
Lay of the Land | pay G; deck 2 land+basic-land+gem, 1 land+wrong | count gem => 1
Rampant Growth | pay GC; deck 2 land+basic-land+gem, 1 land+wrong | count gem in board => 1; gem in untapped => 0
Farseek | pay GC; deck 2 land+swamp-type+gem, 1 land+forest-type+wrong | count gem in board => 1; gem in untapped => 0
Nature's Lore | pay GC; deck 2 land+forest-type+gem, 1 land+basic-land+wrong | count gem in untapped => 1
Three Visits | pay GC; deck 2 land+forest-type+gem, 1 land+basic-land+wrong | count gem in untapped => 1
Cultivate | pay GCC; deck 3 land+basic-land+gem, 1 land+wrong | gem = 1 and gem in board = 1 and not gem in untapped => 1
Kodama's Reach | pay GCC; deck 3 land+basic-land+gem, 1 land+wrong | gem = 1 and gem in board = 1 and not gem in untapped => 1
Flooded Strand | deck 1 land+plains-type+gem, 1 land+island-type+gem, 1 land+swamp-type+wrong | count gem in board => 1; plains-type in board => 1; island-type in board => 1
Polluted Delta | deck 1 land+island-type, 1 land+swamp-type, 1 land+forest-type+wrong | island-type in board => 1; swamp-type in board => 1
Bloodstained Mire | deck 1 land+swamp-type, 1 land+mountain-type, 1 land+forest-type+wrong | swamp-type in board => 1; mountain-type in board => 1
Wooded Foothills | deck 1 land+mountain-type, 1 land+forest-type, 1 land+plains-type+wrong | mountain-type in board => 1; forest-type in board => 1
Windswept Heath | deck 1 land+forest-type, 1 land+plains-type, 1 land+island-type+wrong | forest-type in board => 1; plains-type in board => 1
Marsh Flats | deck 1 land+plains-type, 1 land+swamp-type, 1 land+island-type+wrong | plains-type in board => 1; swamp-type in board => 1
Scalding Tarn | deck 1 land+island-type, 1 land+mountain-type, 1 land+swamp-type+wrong | island-type in board => 1; mountain-type in board => 1
Verdant Catacombs | deck 1 land+swamp-type, 1 land+forest-type, 1 land+mountain-type+wrong | swamp-type in board => 1; forest-type in board => 1
Arid Mesa | deck 1 land+mountain-type, 1 land+plains-type, 1 land+forest-type+wrong | mountain-type in board => 1; plains-type in board => 1
Misty Rainforest | deck 1 land+forest-type, 1 land+island-type, 1 land+plains-type+wrong | forest-type in board => 1; island-type in board => 1
Prismatic Vista | deck 2 land+basic-land+gem, 1 land+island-type+wrong | count gem in board => 1
Evolving Wilds | deck 2 land+basic-land+gem, 1 land+island-type+wrong | count gem in board => 1
Terramorphic Expanse | deck 2 land+basic-land+gem, 1 land+island-type+wrong | count gem in board => 1
)";

inline constexpr std::string_view yugioh = R"(
Pot of Greed | hand 1 itself; deck 1 gem | gem => 4/20
Pot of Desires | hand 1 itself; deck 1 gem | gem and any in deck = 8 => 2/20
Pot of Duality | hand 1 itself; deck 1 gem | gem and any in deck = 19 => 3/20
Pot of Extravagance | hand 1 itself; deck 1 gem | gem => 2/20
Pot of Prosperity | hand 1 itself; deck 1 gem | gem and any in bottom = 5 => 6/20
Pot of Avarice | discard 5 monster; deck 1 gem | gem => 2/25
Pot of Avarice | discard 4 monster; deck 1 gem | gem => 0
Upstart Goblin | hand 1 itself; deck 1 gem | gem => 2/20
One Day of Peace | deck 1 gem | gem => 1/20
Graceful Charity | deck 1 gem | gem and any = 2 => 3/20
Dark World Dealings | deck 1 gem | gem and any = 1 => 1/20
Hand Destruction | hand 1 blank; deck 1 gem | gem and any = 2 => 2/20
Allure of Darkness | hand 1 monster+dark; deck 1 gem | gem and dark in banished => 2/20
Allure of Darkness | deck 1 gem | gem => 0; gem in discard => 2/20
Trade-In | hand 1 monster+level8, 1 monster+level7+wrong; deck 1 gem | gem and monster in discard => 2/20
Cards of Consonance | hand 1 dragon+tuner+atk1000, 1 dragon+tuner+atk1100+wrong; deck 1 gem | gem and tuner in discard => 2/20
Destiny Draw | hand 1 monster+named-destiny-hero, 1 monster+wrong; deck 1 gem | gem and monster in discard => 2/20
Terraforming | deck 2 field-spell+gem, 1 spell+wrong | count gem => 1
Reinforcement of the Army | deck 2 warrior+level4+gem, 1 warrior+level5+wrong, 1 pyro+level4+wrong | count gem => 1
Fossil Dig | deck 2 dinosaur+level6+gem, 1 dinosaur+level7+wrong | count gem => 1
Bonfire | hand 1 itself; deck 2 pyro+level4+gem, 1 pyro+level5+wrong | count gem => 1
E - Emergency Call | deck 2 monster+named-elemental-hero+gem, 1 monster+wrong | count gem => 1
Summoner's Art | deck 2 normal-monster+level5+gem, 1 normal-monster+level4+wrong | count gem => 1
Toon Table of Contents | deck 2 named-toon+gem, 1 monster+wrong | count gem => 1
Foolish Burial | deck 2 monster+gem, 1 spell+wrong | count gem in discard => 1
Gold Sarcophagus | deck 2 gem | count gem in banished => 1
)";

} // namespace effect_cases
