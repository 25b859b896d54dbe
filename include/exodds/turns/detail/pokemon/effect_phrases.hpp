#pragma once

// How Pokémon cards say what happens. `text/phrase_book.hpp` has the notation.

#include <string_view>

namespace exodds::deck::detail::ptcg {

inline constexpr std::string_view effect_phrases = R"phrases(
@into-hand
reveal it/them [and] put it/them into your hand
show it/them to your opponent and put it/them into your hand
and put it/them into your hand

// What moves cards between piles that all can see, or draws.
@transfer
discard your hand => move all from hand to discard
shuffle your hand into your deck => move all from hand to deck
shuffle your hand and put it on the bottom of your deck => move all from hand to bottom needs any
draw {number} card/cards => draw $1
[have] each player draw/draws {number} card/cards => draw $1
draw cards until you have {n} cards in your hand => draw up to $1 needs any < $1
draw {number} card/cards for each of {many} => for each $2 { draw $1 } needs $2
draw cards until you have as many cards in your hand as you have {creature} in play => if "$1" in board >= 1 { draw up to 1 }; if "$1" in board >= 2 { draw up to 2 }; if "$1" in board >= 3 { draw up to 3 }; if "$1" in board >= 4 { draw up to 4 }; if "$1" in board >= 5 { draw up to 5 }; if "$1" in board >= 6 { draw up to 6 }; if "$1" in board >= 7 { draw up to 7 }; if "$1" in board >= 8 { draw up to 8 }; if "$1" in board >= 9 { draw up to 9 }
discard the top card of your deck => draw 1 to discard
discard the top {n} cards of your deck => draw $1 to discard
discard {number} {cards} from your hand => choose exactly $1 "$2" from hand to discard needs "$2" >= $1
put {number} {cards} from your hand on the bottom of your deck [in any order] => choose exactly $1 "$2" from hand to bottom needs "$2" >= $1
put {number} {cards} from your hand in the lost zone => choose exactly $1 "$2" from hand to lost needs "$2" >= $1
discard up to {n} {cards} from your hand => choose exactly 1 "$2" from hand to discard; choose $<1 "$2" from hand to discard needs "$2"
put {number} {cards} from your hand on top of your deck => choose exactly $1 "$2" from hand to top of deck needs "$2" >= $1
reveal {number} {cards} in/from your hand and put it into your deck => choose exactly $1 "$2" from hand to deck needs "$2" >= $1
reveal {number} {cards} in/from your hand and put it on top of your deck => choose exactly $1 "$2" from hand to top of deck needs "$2" >= $1
put/shuffle {number} {cards} from your hand into your deck => choose exactly $1 "$2" from hand to deck needs "$2" >= $1
put {number} {cards} from your discard pile into your hand => choose exactly $1 "$2" from discard to hand needs "$2" in discard
put up to {n} {cards} from your discard pile into your hand => choose exactly 1 "$2" from discard to hand; choose $<1 "$2" from discard to hand needs "$2" in discard
shuffle {number} {cards} from your discard pile [back] into your deck => choose exactly $1 "$2" from discard to deck needs "$2" in discard
shuffle up to {n} {cards} from your discard pile into your deck => choose exactly 1 "$2" from discard to deck; choose $<1 "$2" from discard to deck needs "$2" in discard
put {number} {cards} from your discard pile on top of your deck => choose exactly $1 "$2" from discard to top of deck needs "$2" in discard
discard a stadium [card] in play => move all from stadium to discard needs any in stadium

// After it, the hand has room for one more than before.
@one-card
discard a/an/another {cards} from your hand => choose exactly 1 "$1" from hand to discard needs "$1"
put a card from your hand on the bottom of your deck => choose exactly 1 any from hand to bottom needs any

@refill
[then] draw cards until you have {n} cards in your hand => draw up to $1 needs any <= $1

// What changes the board, and so says whether it was `done`.
@deed
search your deck for {finds} and put it/them onto your bench => $1[bench|from deck]
search your deck for a {cards} and attach it to 1 of {many} => attach 1 "$1" from deck to $2
search your deck for {up-to} {cards} and attach it/them to {receiver} => $3[|attach $1 "$2" from deck to]
search your deck for {finds} and attach them to {many} in any way you like => $1[attach|from deck to $2]
attach a/an {cards} from {pile} to 1 of {many} => attach exactly 1 "$1" from $2 to $3
attach {some} {cards} from {pile} to {receiver} => $4[|attach $1 "$2" from $3 to] needs "$2" in $3
search your deck for a {kind} a {kind} or 1 of each and attach them to {receiver} => $3[|attach 1 "$1" from deck to]; $3[|attach 1 "$2" from deck to]
attach a {kind} a {kind} or 1 of each from {pile} to {many} in any way you like => attach 1 "$1" from $3 to $4; attach 1 "$2" from $3 to $4 needs "($1) or ($2)" in $3
choose up to {n} of {many} and attach a/an {cards} from {pile} to each of them => pick $1 $2 { attach exactly 1 "$3" from $4 to that } needs "$3" in $4
choose up to {n} of {many} . for each of those pokemon {for-that} => pick $1 $2 { $3 }
choose up to {n} of {many} . for each of those pokemon {for-that} . if you attached energy to your active pokemon in this way it is now poisoned => pick $1 $2 { $3; if done and that in active { poison that } }
for each of {many} {for-that} => pick 9 $1 { $2 }
put {some} {cards} from your discard pile onto your bench => bench $1 "$2" from discard
each player puts a {cards} from their discard pile onto their bench => bench exactly 1 "$1" from discard
search your deck for a card that evolves from {one} and put it onto this/that pokemon [to evolve it] => evolve 1 evolution from deck on $1 at once
search your deck for a card that evolves from 1 of {many} and put it onto that pokemon to evolve it => evolve 1 evolution from deck on $1 at once
search your deck for a card that has no abilities and evolves from 1 of {many} and put it onto that pokemon to evolve it => evolve 1 "evolution and not has-ability" from deck on $1 at once
search your deck for a {creature} that evolves from 1 of {many} and put it onto that pokemon to evolve it => evolve 1 "$1" from deck on $2
search your deck for a {creature} that evolves from that pokemon and put it onto that pokemon to evolve it => evolve 1 "$1" from deck on that at once
search your deck for a/an {cards} and put it onto this {creature} to evolve it => evolve 1 "$1" from deck on this at once
switch [1 of] your active pokemon with 1 of {many} => switch $1
switch your active {creature} with 1 of {many} => if "$1" in active { switch $2 } needs "$1" in active
switch this/it [pokemon] with 1 of {many} => if this in active { switch $1 }
switch 1 of {many} with your active pokemon => switch $1
switch that pokemon with your active pokemon => if that in bench { switch that }
switch it/this [pokemon] with your active pokemon => if this in bench { switch this } needs this in bench
each player switches their active pokemon with 1 of their benched pokemon => switch any in bench
move a/an {cards} from {giver} to 1/another of {many} => attach exactly 1 "$1" from $2 to $3
move {some} {cards} from {giver} to {receiver} => $4[|attach $1 "$2" from $3 to] needs "$2" in attached
move {some} {cards} from 1 of your pokemon to another of your pokemon => pick 1 any in board if "$2" in that { attach $1 "$2" from that to any in board }
put/return 1 of {many} and all attached cards into/to your hand => pick 1 $1 { move all from that to hand }
put 1 of {many} into your hand => pick 1 $1 { move all "energy or tool" from that to discard; move all from that to hand }
shuffle 1 of {many} and all attached cards into your deck => pick 1 $1 { move all from that to deck }
put/return this/it [pokemon] and all attached cards into/to your hand => move all from this to hand
put/shuffle this/it [pokemon] and all attached cards into your deck => move all from this to deck
put this pokemon into your hand => move all "energy or tool" from this to discard; move all from this to hand
discard this/it [pokemon] and all attached cards => move all from this to discard
put {some} {cards} attached to this pokemon into your hand => choose $1 "$2" from this to hand
shuffle {some} {cards} attached to this pokemon into your deck => choose $1 "$2" from this to deck
discard {some} {cards} from this pokemon => choose $1 "$2" from this to discard needs "$2" in this
put {n} damage counter/counters on {one} => damage $1 $2

@giver
this pokemon => this
[1 of] your pokemon => board
[1 of] your other pokemon => others
[1 of] your benched pokemon => bench
your active pokemon => active

@for-that
search your deck for a card that evolves from that pokemon and put it onto that pokemon to evolve it => evolve 1 evolution from deck on that at once
search your deck for a/an {cards} and attach it to that {creature} => attach 1 "$1" from deck to that

// What is done with the cards that were looked at, and then with the others.
@taking
reveal {finds} you find there and put it/them into your hand => $1[choose|from looked to hand]
put {number} of them into your hand => choose exactly $1 any from looked to hand
put up to {n} of them into your hand => choose $1 any from looked to hand
attach {up-to} {cards} you find there to {receiver} => $3[|attach $1 "$2" from looked to]
put {up-to} {cards} you find there onto your bench => bench $1 "$2" from looked
discard any number of them => choose 60 any from looked to discard

@others
shuffle the other card/cards back into your deck => move all from looked to deck
discard the other card/cards => move all from looked to discard
shuffle the other cards and put them on the bottom of your deck => move all from looked to bottom
put the other card/cards on the bottom of your deck => move all from looked to bottom
put the other card/cards back [on top of your deck] in any order => choose exactly 60 any from looked to top of deck
put the other card/cards in the lost zone => move all from looked to lost

@and
[and]
. you may

@look
look at the top {n} cards of your deck {and} reveal {up-to} {cards} you find there and put it/them into your hand . shuffle the other cards back into your deck => look $1 choose $3 "$4"
look at the bottom {n} cards of your deck {and} reveal {up-to} {cards} you find there and put it/them into your hand . shuffle the other cards back into your deck => look bottom $1 choose $3 "$4"
look at the top {n} cards of your deck {and} {taking} . {others} => draw $1 to looked; $3; $4
look at the top {n} cards of your deck and put them back in any order => draw $1 to looked; choose exactly 60 any from looked to top of deck
look at the top {n} cards of your deck and put them back in any order or shuffle them and put them on the bottom of your deck => draw $1 to looked; either { choose exactly 60 any from looked to top of deck } or { move all from looked to bottom }
look at the top card of your deck . you may discard that card => draw 1 to looked; choose 1 any from looked to discard; move all from looked to top of deck
look at the top card of your deck . you may put that card on the bottom of your deck => draw 1 to looked; choose 1 any from looked to bottom; move all from looked to top of deck
look at the top card of your deck . you may put that card into your hand . if you don't discard that card and draw a card => draw 1 to looked; either { move all from looked to hand } or { move all from looked to discard; draw 1 }
look at the top {n} cards of your deck . you may put those cards into your hand . if you don't discard those cards and draw {n} cards => draw $1 to looked; either { move all from looked to hand } or { move all from looked to discard; draw $2 }

@act
{transfer} => $1 needs ?1
{deed} => $1 needs ?1
{look} => $1
search your deck for {finds} {into-hand} => $1[choose|from deck to hand]
search your deck for {find} or {find} {into-hand} => either { $1[choose|from deck to hand] } or { $2[choose|from deck to hand] }
search your deck for a {cards} {into-hand} . if {condition} search for up to {n} {cards} instead of 1 => if $3 { choose $4 "$5" from deck to hand } else { choose 1 "$1" from deck to hand }
search your deck for {finds} and discard it/them => $1[choose|from deck to discard]
search your deck for {n} cards shuffle your deck then put those cards on top of it in any order => choose exactly $1 any from deck to top of deck
search your deck for up to 2 {cards} of different types reveal them and put 1 of them into your hand . attach the other to 1 of {many} => choose 2 different "$1" from deck to looked; choose exactly 1 any from looked to hand; attach exactly 1 "$1" from looked to $2
search your deck and choose a {species} you find there except any {name} . if you do discard this pokemon and all attached cards and put the chosen pokemon in its place => choose 1 "$1 and not $2" from deck to looked; if any in looked { move all from this to discard; choose exactly 1 basic from looked to active }
search your deck for a {name} and switch it with this pokemon . {carried-over} . if you switched a pokemon in this way put this card into your deck => exchange 1 "$1" from deck with this
choose 1 of your basic pokemon in play . if you have a stage 2 card in your hand that evolves from that pokemon put that card on/onto the basic pokemon [to evolve it] [skipping the stage 1] . you can't use this card during your first turn or on a basic pokemon that was put into play this turn => evolve exactly 1 stage2 from hand on any in board skipping a stage
reveal up to 2 pokemon in your hand and put them into your deck . if you do search your deck for up to that many pokemon {into-hand} => choose exactly 1 pokemon from hand to deck; either { } or { if pokemon { choose exactly 1 pokemon from hand to deck; choose 1 pokemon from deck to hand } }; choose 1 pokemon from deck to hand needs pokemon
switch your active pokemon with 1 of your benched pokemon . if you do you may move any amount of energy from the pokemon you moved to your bench to the new active pokemon => pick 1 any in active { switch any in bench; attach 60 energy from that to any in active } needs any in bench
attach a {cards} from {pile} to 1 of {many} . if you attached energy to a pokemon in this way put {n} damage counters on that pokemon . you can't use this ability on a pokemon that would be knocked out => pick 1 $3 if hp-left in that > $40 { attach exactly 1 "$1" from $2 to that; damage $4 that } needs "$1" in $2
each player shuffles their hand into their deck and draws {n} cards => move all from hand to deck; draw $1
each player shuffles their hand into their deck . then you draw {n} cards and your opponent draws {n} cards => move all from hand to deck; draw $1
each player shuffles their hand into their deck . then {each-draws} => move all from hand to deck; $1
choose a player . that player shuffles their hand into their deck and draws {n} cards => move all from hand to deck; draw $1
each player shuffles their hand and puts it on the bottom of their deck . if either player put any cards on the bottom of their deck in this way {each-draws} => move all from hand to bottom; $1
each player shuffles their hand into their deck . then flip a coin . if heads you draw {n} cards and your opponent draws {n} cards . if tails you draw {n} cards and your opponent draws {n} cards => move all from hand to deck; flip { draw $1 } else { draw $3 }
count your prize cards shuffle them and put them on the bottom of your deck . then take that many cards from the top of your deck and put them face down as your prize cards => move all from prizes to bottom; draw 6 to prizes needs prizes-left = 6
look at your face down prize cards . you may reveal a {cards} you find there put it into your hand and put this {name} in its place as a face down prize card . then shuffle your face down prize cards => move all any from prizes to looked; choose 1 "$1" from looked to hand; if any in looked = 5 { move 1 "$2" from discard to looked }; move all from looked to prizes needs prizes-left = 6
choose a {species} in your discard pile that has {name} in its name and switch it with 1 of your {species} in play that has {name} in its name . {carried-over} => exchange exactly 1 "$1 and name-has-$2" from discard with "$3 and name-has-$4" in board
discard the top {n} cards of your deck . if any of those cards are {cards} put them into your hand => draw $1 to looked; move all "$2" from looked to hand; move all from looked to discard
discard {n} cards from the top of your deck . if a player discarded any {cards} in this way you put those {cards} into your hand => draw $1 to looked; move all "$2" from looked to hand; move all from looked to discard
discard the top {n} cards of your deck . if any of those cards are {cards} attach them to this pokemon => draw $1 to looked; attach exactly $1 "$2" from looked to this; move all from looked to discard
search your deck for a card . shuffle your deck then put that card on top of it => choose exactly 1 any from deck to top of deck
choose a {species} in your discard pile and switch it with 1 of {many} . {carried-over} => exchange exactly 1 "$1" from discard with $2
choose a card from your hand and switch it with the top card of your deck => choose exactly 1 any from hand to looked; draw 1; move all from looked to top of deck needs any
switch a card from your hand with the top card of your deck => choose exactly 1 any from hand to looked; draw 1; move all from looked to top of deck needs any
each player discards cards from their hand until they have {n} cards in their hand needs opponent-acts
flip a coin . if heads {outcome} . if tails {outcome} => flip { $1 } else { $2 }
flip a coin . if heads {outcome} => flip { $1 } needs ?1
flip 2 coins . if both of them are heads {outcome} => flip 1/4 { $1 }
your turn ends => end turn
during this turn your pokemon can't attack => forbid attacks
this pokemon is knocked out => knock out this
{one} is now poisoned => poison $1
this pokemon [also] does {counters} damage to itself => damage $1 this

@each-draws
you draw {n} cards and your opponent draws {n} cards => draw $1
each player draws a card for each of their remaining prize cards => if prizes-left = 6 { draw 6 } else { for each prizes-left { draw 1 } }
each player flips a coin . if heads that player draws {n} cards . if tails they draw {n} cards => flip { draw $1 } else { draw $2 }

@carried-over
any attached cards damage counters special conditions turns in play and any other effects remain on the new pokemon

@action
[you] {act} => $1 needs ?1
{act} and/then [then] {action} => ?1{ $1; $2 }? needs ?1
{act} and [then] shuffle your deck => $1 needs ?1

@outcome
{action} => $1 needs ?1
{idle}

@statement
[then] {outcome} => $1 needs ?1
[then] you may {action} => either { ?1{ $1 }? } or { }
{action} . if {condition} {action} instead => if $2 { $3 } else { $1 }
then {action} . if {condition} {action} instead => if $2 { $3 } else { $1 }
[then] if {condition} {outcome} => if $1 { $2 }
before doing damage you may {action} => either { ?1{ $1 }? } or { }
if you use this ability {outcome} => $1
if you searched your deck in this way {outcome} => $1
choose 1 {action} [.] [or] {outcome} => either { ?1{ $1 }? } or { ?2{ $2 }? }
choose 1 {transfer} . {if-done} {action} . {idle} => ?1{ $1; $3 }? needs ?1
choose 1 {action} . {idle} => $1 needs ?1
if this pokemon is on the bench switch it with your active pokemon . or if this pokemon is in the active spot switch it with 1 of your benched pokemon => switch this
look at your face down prize cards

@if-done
if you do
if you/a [player] attached [any] energy [to a pokemon] in this way
if you drew/shuffled/put/discarded any cards/pokemon [into/on/onto] [the bottom of] [your deck/bench] in this way
if you put {n} cards on the bottom of your deck in this way
if that pokemon was evolved in this way

// Each sentence with its full stop.
@effects
{one-card} . {if-done} {refill} . => ?1{ $1; $3 }? needs ?1; ?3
{transfer} . {if-done} {effects} => ?1{ $1; $3 }? needs ?1
{transfer} . if you can't this attack does nothing . {effects} => ?1{ $1; $2 }? needs ?1
{deed} . {if-done} {effects} => $1; if done { $3 } needs ?1
you may {transfer} . {if-done} {effects} => either { ?1{ $1; $3 }? } or { }
you may {deed} . {if-done} {effects} => either { $1; if done { $3 } } or { }
{idle} . {if-done} switch your active pokemon with 1 of your benched pokemon . => switch any in bench needs opponent-bench
{idle} . {if-done} {effects} needs opponent-acts
{statement} . => $1 needs ?1
{one-card} . {refill} . => ?1{ $1; $2 }? needs ?1; ?2
{transfer} . {effects} => ?1{ $1; $2 }? needs ?1
{statement} . {effects} => $1; $2 needs ?1
)phrases";

} // namespace exodds::deck::detail::ptcg
