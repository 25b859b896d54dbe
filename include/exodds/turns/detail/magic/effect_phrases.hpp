#pragma once

// What the sentences of a Magic card do. `text/phrase_book.hpp` has the notation, and `~` is the card itself.

#include <string_view>

namespace exodds::deck::detail::mtg {

inline constexpr std::string_view effect_phrases = R"phrases(
@cards
{types} card/cards with mana value {n} or less => $1 and mv-$2-or-less
{types} card/cards with mana value {n} or greater => $1 and mv-$2-or-more
{types} card/cards with mana value {n} => $1 and mv-$2
{types} card/cards with mana cost {generic} or {generic} => $1 and (cost-$2 or cost-$3)
{types} card/cards or [a/an] {types} card/cards => (($1) or ($2))
{types} card/cards => $1
card/cards => any

@many
up to {n} => $1
{n} => $1

@count
{types} you control => "$1" in board
other {types} you control => "$1" in others
{types} on the battlefield => "$1" in board
{cards} in your graveyard => "$1" in discard
card named ~ in each graveyard => SELF in discard
{word} counter/counters on ~/it => counters

@one-of-mine
a/an {types} => "$1" in board
another {types} => "$1" in others

@condition
you control {n} or more other {types} => "$2" in others >= $1
you control {n} or fewer other {types} => "$2" in others <= $1
you control {n} or more {types} => "$2" in board >= $1
you control at least {n} other {types} => "$2" in others >= $1
you control {n} or fewer {types} => "$2" in board <= $1
you control {one-of-mine} => $1
you control {one-of-mine} or {one-of-mine} => ($1 or $2)
you control {one-of-mine} and {one-of-mine} => ($1 and $2)
you have two or more opponents => opponents >= 2
you have no cards in hand => any = 0
it's your first second or third turn of the game => turn <= 3
{n} or more cards are in your graveyard => any in discard >= $1
there are {n} or more cards in your graveyard => any in discard >= $1
a card is exiled with ~ => counters
~ has a {word} counter on it => counters
a/an/your {about-opponent} => opponent-acts

// `^` is where a rule says "as".
@making
{made-or} => 1 ^ "$1"
{made} for each {count} => 1 ^ "$1" per $2
{n} mana of any [one] color => $1 ^ "{W} or {U} or {B} or {R} or {G}"
{n} mana in any combination of colors => $1 ^ "{W/U/B/R/G}"
{n} mana of the chosen color => $1 ^ "{chosen}"
{made} or one mana of the chosen color => 1 ^ "$1 or {chosen}"
one mana of any of the exiled card's colors => 1 ^ "{chosen}"
one mana of any color in your commander's color identity => 1 ^ "{identity}"
one mana of any type that a {types} you control could produce => 1 ^ "{among}" per "$1" in others
one mana of any color among {types-and} you control => 1 ^ "{among}" per "$1" in board
x mana of any one color where x is the number of {count} => 1 ^ "{W} or {U} or {B} or {R} or {G}" per $1
x mana in any combination of colors where x is the number of {count} => 1 ^ "{W/U/B/R/G}" per $1

@made-or
{made} => $1
{made} [or] {made-or} => $1 or $2

@revealing
[reveal it/them/that/those] [card/cards] [and]

@putting
put it/them/that/those [card/cards] onto the battlefield tapped => board, tapped
put it/them/that/those [card/cards] onto the battlefield => board
put it/them/that/those [card/cards] into your hand => hand
put it/them/that/those [card/cards] into your graveyard => discard

@shuffling
[.] then shuffle [your library]

@search
search your library for a card [and] {putting} {shuffling} => choose exactly 1 any from deck to "$1"
search your library for a card then shuffle and put that/the card on top => choose exactly 1 any from deck to top of deck
search your library for {many} {cards} [and] {revealing} {putting} {shuffling} => choose $1 "$2" from deck to "$4"
search your library for a/an {cards} {revealing} then shuffle and put that/the card on top => choose 1 "$1" from deck to top of deck
search your library for up to two {cards} that share a land type {putting} {shuffling} => choose 2 "$1" from deck to "$2, alike"
search your library for a/an {cards} and a/an {cards} {revealing} {putting} {shuffling} => choose 1 "$1" from deck to "$4"; choose 1 "$2" from deck to "$4"
search your library for up to two {cards} {revealing} put one onto the battlefield tapped and the other/rest into your hand {shuffling} => choose 1 "$1" from deck to "board, tapped"; if done { choose 1 "$1" from deck to hand }

@rest
[and] [then] [put] the rest/other on the bottom [of your library] [in a random order] [in any order] => move all from looked to bottom
[and] [then] [put] the rest/other into your graveyard => move all from looked to discard

@from-among
put {n} of them/those [cards] into your hand [.] {rest} => choose exactly $1 any from looked to hand; $2
you may reveal a/an {cards} from among them and put it/that [card] into your hand . {rest} => choose 1 "$1" from looked to hand; $2
you may put a/an {cards} from among them into your hand . {rest} => choose 1 "$1" from looked to hand; $2
you may put a/an {cards} from among them onto the battlefield tapped . {rest} => choose 1 "$1" from looked to "board, tapped"; $2

@token
treasure token/tokens => "Treasure token"
food token/tokens => "Food token"
clue token/tokens => "Clue token"
{word} colorless eldrazi spawn/scion creature token/tokens . it/they has/have quote sacrifice ~ colon add {made} . quote => "Eldrazi token"
{body} {types-and} creature token/tokens [with flying/vigilance/haste/lifelink/trample/menace/deathtouch/reach] => "Creature token"

@deed
{search} => $1
you may {search} => $1
you may put a/an {cards} from your hand onto the battlefield tapped => choose 1 "$1" from hand to "board, tapped"
you may put a/an {cards} from your hand onto the battlefield => choose 1 "$1" from hand to board
you may play an additional land this turn => allow land
you may play {many} additional lands this turn => allow land $1
you may exile a/an {cards} from your hand => choose 1 "$1" from hand to "exile, imprinted"
[you] draw {n} card/cards => draw $1
target/each player draws {n} card/cards => draw $1
[you] discard/discards {n} card/cards => choose exactly $1 any from hand to discard
discard a card at random => move 1 random from hand to discard
discard your hand => move all from hand to discard
each player discards their hand [and] [then] draws {n} cards => move all from hand to discard; draw $1
each player shuffles their hand and graveyard into their library then draws {n} cards => move all from hand to deck; move all from discard to deck; shuffle; draw $1
reveal the top card of your library . if it's a/an {cards} put it onto the battlefield . otherwise put that/it [card] into your hand => draw 1 to looked; choose exactly 1 "$1" from looked to board; move all from looked to hand
an/target opponent gains control of ~ => move all from this to given-away
scry {n} => draw $1 to looked; choose $1 any from looked to bottom; choose exactly $1 any from looked to top of deck
surveil {n} => draw $1 to looked; choose $1 any from looked to discard; choose exactly $1 any from looked to top of deck
[you] mill {n} card/cards => draw $1 to discard
target player mills {n} card/cards => either { draw $1 to discard } or { }
look/reveal [at] the top {n} cards of your library . {from-among} => draw $1 to looked; $2
look at the top {n} cards of your library then put them back in any order => draw $1 to looked; choose exactly $1 any from looked to top of deck
look at target player's hand
put {n} card/cards from your hand on top of your library [in any order] => choose exactly $1 any from hand to top of deck
shuffle [your library] => shuffle
[you] add {making} => add $1[|]
[you] create {n} {token} => create $1 $2
create a food token or a treasure token => either { create "Food token" } or { create "Treasure token" }
investigate => create "Clue token"
you get {energy} => gain $1 energy
put {n} charge/quest/storage counter/counters on ~ => gain $1 counters
return target {cards} from your graveyard to your hand => choose exactly 1 "$1" from discard to hand needs (targets or "$1" in discard)
return target {cards} from your graveyard to the battlefield => choose exactly 1 "$1" from discard to board needs (targets or "$1" in discard)
put target {cards} from your graveyard on top of your library => choose exactly 1 "$1" from discard to top of deck needs (targets or "$1" in discard)
return a/an {types} you control to its owner's hand => choose exactly 1 "$1" from board to hand
sacrifice {n} {types} => choose exactly $1 "$2" from board to discard
sacrifice ~ => move all from this to discard
untap ~ => untap this
untap that land => untap that
untap target {types} [you control] => untap "$1" in board needs (targets or "$1" in board)
untap another target {types} [you control] => untap "$1" in others needs "$1" in others
you gain/lose {n} life
you lose life equal to the number of cards in your hand
exile target {types} card from a graveyard => choose exactly 1 "$1" from discard to exile needs (targets or "$1" in discard)
destroy target {types} . its controller may {search} => choose exactly 1 "$1" from board to discard; if done { $2 } needs (targets or "$1" in board)
exile target {types} . its controller may {search} => choose exactly 1 "$1" from board to exile; if done { $2 } needs (targets or "$1" in board)
target player {search} => $1
exile the top card of that player's library [. until end of turn you may cast that card]
~/it deals {n} damage to you

// What does not matter must be joined by a word, or it might be a limit on the deed before it.
@chain
{deed} => $1 needs ?1
{deed} [and] [then] {chain} => $1; $2 needs ?1; ?2
{deed} and/then {idle} => $1 needs ?1; ?2

@deeds
{chain} => $1 needs ?1
{idle} needs ?1

@sentence
[then] {deeds} => $1 needs ?1
you may {deeds} => either { $1 } or { } needs ?1
you may {deed} . if/when you do {deeds} => either { $1; if done { $2 } } or { } needs ?1; ?2
[then] if {condition} {sentence} => if $1 { $2 } needs ?2
draw a card if {condition} => if $1 { draw 1 }
if ~ was kicked {anything}

@effects
{sentence} . => $1 needs ?1
{sentence} . {effects} => $1; $2 needs ?1; ?2
choose one {modes} => either $1

// Its need is when it takes the place of the effect before it.
@upgrade
if {condition} instead {effects} => $2 needs $1
{deeds} instead if {condition} . => $1 needs $2

// A mode that is not understood is never chosen.
@mode
bullet {effects} => { ?1{ $1 } else { forfeit }? }
bullet {helpful} . => { forfeit PARTLY }
bullet {anything} . => { forfeit }

@modes
{mode} {mode} => $1 or $2
{mode} {modes} => $1 or $2
)phrases";

} // namespace exodds::deck::detail::mtg
