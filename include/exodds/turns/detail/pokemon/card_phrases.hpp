#pragma once

// The shapes of a whole Trainer, Ability or attack. `text/phrase_book.hpp` has the notation, and `reader.hpp`
// fills in the words in capitals.

#include <string_view>

namespace exodds::deck::detail::ptcg {

inline constexpr std::string_view card_phrases = R"phrases(
@trainer
// What is discarded to pay cannot be taken back at once.
you can use/play this card only if you discard {number} cards from your hand . put up to {n} {cards} from your discard pile into your hand . [you can't choose a card you discarded with the effect of this card .] => card CARD % { choose exactly $1 any from hand to looked; choose exactly 1 "$3" from discard to hand; choose $<2 "$3" from discard to hand; move all from looked to discard } needs any >= $1; "$3" in discard
you can use/play this card only if you {one-card} . {refill} . => card CARD % { $1; $2 } needs ?1; ?2
you can use/play this card only if you {transfer} . {effects} => card CARD % { $1; $2 } needs ?1; ?2
you can use/play this card only if/when {condition} . {effects} => card CARD % { $2 } needs $1; ?2
you can use/play this card only during your first turn . {effects} => card CARD % { $1 } needs first-turn; ?1
if you go first you may use this card during your first turn . {effects} => card CARD % { $1 } needs turn >= 1; ?1
play this card as if it were a {n} hp basic [colorless] pokemon . {fossil} => rule CARD plays-as-basic $1; $2
if this card is in your hand when you are setting up to play you may put it face down in the active spot or on your bench as if it were a {n} hp basic colorless pokemon . {fossil} => rule CARD starts; $2
{effects} => card CARD % { $1 } needs ?1

@fossil-rule
this card can't be affected by any special conditions and can't retreat => rule CARD cannot-retreat
this card can't retreat => rule CARD cannot-retreat
at any time during your turn you may discard this card from play => action CARD often { move all from this to discard }
if this card is knocked out {anything}

@fossil
{fossil-rule} . => $1
{fossil-rule} . {fossil} => $1; $2

// When an action is used. Its needs are the conditions of its use.
@when
once during your turn
once during each player's turn
once during your first turn needs first-turn
as often as you like during your turn => often
[once] at the end of your turn => on end
{played} [during your turn] => on play
once during your turn {played} => on play
once during your turn when this pokemon moves from your bench to the active spot => on promotion
once during your turn when this pokemon moves from the active spot to the/your bench => on withdrawal
once during your turn if this pokemon is on your bench when you attach an energy card from your hand to this pokemon => on attachment needs this in bench

@played
when you play this pokemon from your hand to evolve 1 of your pokemon
when you play this pokemon from your hand onto your bench

@occasion
{when} => $1 needs ?1
{when} if {condition} => $1 needs ?1; $2

@chosen
you may use this ability . {effects} => $1 needs ?1
you may {transfer} in order to use this ability . {effects} => $1; $2 needs ?1; ?2
you may {transfer} in order to {effects} => $1; $2 needs ?1; ?2
you may {effects} => $1 needs ?1

// CHOICE asks first, if the action is set off and not used at will.
@action-line
{occasion} {chosen} => action CARD $1 ONCE % { CHOICE $2 CHOSEN } needs ?1; ?2
you must {one-card} in order to use this ability . {occasion} you may {refill} . => action CARD $2 ONCE % { CHOICE $1; $3 CHOSEN } needs ?1; ?2; ?3
you must {transfer} in order to use this ability . {occasion} {chosen} => action CARD $2 ONCE % { CHOICE $1; $3 CHOSEN } needs ?1; ?2; ?3
you must {deed} in order to use this ability . {occasion} {chosen} => action CARD $2 ONCE % { CHOICE $1; $3 CHOSEN } needs ?1; ?2; ?3
{occasion} you must {effects} => action CARD $1 % { $2 } needs ?1
once during your turn if {about-opponent} you may {anything} . => action CARD if opponent-acts { }
once during your turn if this pokemon is in your hand and {anything} . => action CARD if opponent-acts { }
when you attach this card from your hand to 1 of your benched pokemon switch that pokemon with your active pokemon . => card CARD to attached once energy { if this in bench { switch this } }
when you attach this card from your hand to a/1 [of your] pokemon {effects} => card CARD to attached once energy { $1 }

// `@` is its condition.
@rule
{subject} has/have no retreat cost => rule CARD retreat-less 9 for $1 @
{subject} has/have no retreat cost and {idle} => rule CARD retreat-less 9 for $1 @
the retreat cost of {subject} is {colorless} less => rule CARD retreat-less $2 for $1 @
your active pokemon's retreat cost is {colorless} less => rule CARD retreat-less $1 for any in active @
the retreat cost of {subject} is {colorless} more => rule CARD retreat-more $2 for $1 @
attacks used by {subject} cost/costs {colorless} less => rule CARD attack-less $2 for $1 @
attacks used by {subject} cost/costs {colorless} less and {idle} => rule CARD attack-less $2 for $1 @
attacks used by {subject} cost/costs {colorless} more => rule CARD attack-more $2 for $1 @
attacks used by {subject} cost/costs {colorless} less for each {cards} in your discard pile => rule CARD attack-less $2 for $1 per "$3" in discard @
attacks used by {subject} cost/costs {colorless} less for each prize card your opponent has taken => rule CARD attack-less $2 for $1 per prizes-given @
this pokemon's attacks cost {colorless} less for each prize card your opponent has taken => rule CARD attack-less $1 per prizes-given @
when {subject} uses an attack that attack costs {n} energy less => rule CARD attack-any-less $2 for $1 @
ignore all energy in the cost/costs of attacks used by {subject} => rule CARD attack-any-less 9 for $1 @
ignore all energy in this pokemon's attack costs => rule CARD attack-any-less 9 @
ignore all colorless energy in the cost/costs of attacks used by {subject} => rule CARD attack-less 9 for $1 @
{subject} gets/get {more} hp => rule CARD hp-more $2 for $1 @
{subject} gets/get {more} hp and/recovers {idle} => rule CARD hp-more $2 for $1 @
{subject} gets/get {less} hp => rule CARD hp-less $2 for $1 @
{subject} can evolve during your first turn or the turn you play it => rule CARD evolves-early for $1 @
{subject} can evolve during your first turn => rule CARD evolves-on-first-turn for $1 @
{subject} can evolve into {creature} during the turn they play those pokemon except during their first turn => rule CARD evolves-when-new as "$2" for $1 @
this pokemon can evolve into any {species} that evolves from {name} if you play it from your hand onto this pokemon [. this pokemon can't evolve during your first turn or the turn you play it] => rule CARD evolves-into as "$1 and from-$2" @
each {cards} attached to all of your pokemon provides {twice} energy => rule CARD doubles as "$1" for any in board @
if you go first this pokemon can use attacks during your first turn => rule CARD attacks-early @
[mega evolution] [primal reversion] rule when 1 of your pokemon becomes {anything} your turn ends => rule CARD ends-the-turn @
{subject} can't attack => rule CARD cannot-attack for $1 @
{subject} can't attack unless {condition} => rule CARD cannot-attack for $1 if not ($2)
{subject} can't retreat => rule CARD cannot-retreat for $1 @
pokemon tools attached to each pokemon have no effect => rule CARD no-tools for any in board @
{creature} in play has/have no abilities except for {species} => rule CARD no-abilities for "$1 and not ($2)" in board @
{creature} in play has/have no abilities except for {name} => rule CARD no-abilities for "$1 and not $2" in board @
{subject} has/have no abilities => rule CARD no-abilities for $1 @
it/this [card] provides {provided} [instead] => rule CARD provides $1 @

@provided
{units} energy => $1
{n} in any combination of {symbols} energy and {symbols} energy => $1 as $2$3
every type of energy but provides only {n} energy at a time => $1 as any

@standing
{rule} => $1[|]
as long as this card is attached to a pokemon {rule} => $1[|]
if the pokemon this card is attached to has any other special energy attached {rule} => $1[|if special-energy in this >= 2]
if your opponent has no {anything} in play {rule} => $2[|]
as long as {condition} {rule} => $2[|if $1]
if {condition} {rule} => $2[|if $1]
if {condition} this pokemon can use the {name} attack for {symbols} => attack CARD "$2" costs $3 if $1 { }
if {condition} it gets {more} hp and {anything} => rule CARD hp-more $2 if $1
if {about-opponent} {anything}
all of {many} that have [any] {cards} attached have no retreat cost => rule CARD retreat-less 9 for $1 if "$2" in that
each player can have {n} pokemon on their bench => rule CARD bench $1 for any in board
each player who has any {creature} in play can have up to {n} pokemon on their bench => rule CARD bench $2 for any in board if "$1" in board
each player can't have more than {n} benched pokemon => rule CARD bench $1 for any in board
if this card is attached to 1 of your pokemon discard it at the end of your/the turn => action CARD on end { move all CARD from this to discard }
if this pokemon is in your hand when you are setting up to play you may put it face down in the active spot => rule CARD starts
put this pokemon into play only with {anything} => rule CARD enters-by-effect
{idle}

@lines
this card can only be attached to a {creature} . if this card is attached to anything other than a {creature} discard this card . {lines} => rule CARD only-on as "$1"; $3
{action-line} => $1
{standing} . => $1
{standing} . {lines} => $1; $2

// Sentences that only repeat the rules of the game, or speak of what never happens here.
@reminder
[then] [you] shuffle your deck [afterward] .
you may play only 1 supporter/stadium card during your turn .
you may play any number of item cards during your turn .
you may play as many item cards as you like during your turn .
you can play only one supporter card each turn .
you may attach any number of pokemon tools to your pokemon during your turn .
you may attach only 1 pokemon tool to each pokemon and it stays attached .
attach a pokemon tool to 1 of your pokemon that doesn't already have a pokemon tool attached [to it] .
put it next to the active spot and discard it if another stadium comes into play .
put it into the active spot and discard it if another stadium comes into play .
a stadium with the same name can't be played .
this stadium/card stays in play when you play it .
discard it/this [card] if another stadium [card] comes into play .
if a/another stadium/card with the same name is in play you can't play this card .
when you play this card put it next to your active pokemon .
when your turn ends discard this card .
[ace spec] you can't have more than 1 ace spec card in your deck .
the pokemon this card is attached to can use the attack on this card .
you can use this card on a pokemon you put down when you were setting up to play or on a pokemon that was put into play this turn .
this card can't be put into your hand or deck from the discard pile .
if a player no longer has any {creature} in play that player discards pokemon from their bench until they have 5 .
when this card leaves play both players discard pokemon from their bench until they have 5 and the player who played this card discards first .
this power can't be used if {anything} .
if you don't reveal a basic pokemon put this card in the discard pile .
this effect of your {anything} .
your opponent discards/switches first .
if a player has {n} or more benched pokemon they discard benched pokemon until they have {n} pokemon on the bench .
the player who played this card discards first .
if more than one effect changes the number of benched pokemon allowed use the smaller number .
the pokemon v this card is attached to can use the vstar power on this card .
this effect can't be applied more than {anything} .
you can't apply more than 1 {anything} .
if {anything} during your last turn this attack can't be used .

// The sentences of an attack that say when it may be used, and for what.
@attack-limit
you can use this attack only if/when {condition} . needs $1
if you go first you can use this attack during/on your first turn . needs turn >= 1
if you go second you can't use this attack during your first turn . needs not (first-turn and going-second)

@attack-price
if {condition} this attack can be used for {symbols} . => $2 needs $1
if {condition} ignore all energy in this attack's cost . needs $1
)phrases";

} // namespace exodds::deck::detail::ptcg
