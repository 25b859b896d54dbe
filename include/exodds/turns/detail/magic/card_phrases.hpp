#pragma once

// The shapes of a whole ability in Magic. `reader.hpp` fills in the words in capitals.

#include <string_view>

namespace exodds::deck::detail::mtg {

inline constexpr std::string_view card_phrases = R"phrases(
@act
{tap} => $1
sacrifice ~ => {sacrifice}
exert ~ => {exert}
pay {energy-symbols} => $1
remove a/an {word} counter from ~ => {counter}

@life
pay {n} life
pay life equal to the number of colors in your commanders' color identity

@acts
{act} => $1
{act} {life} => $1
{life} {acts} => $2
{act} {acts} => $1$2

@price
{mana} => $1
{mana} {life} => $1
{acts} => $1
{mana} {acts} => $1$2

@paid
sacrifice {n} {types} => choose exactly $1 "$2" from board to discard needs "$2" in board >= $1
sacrifice another {types} => choose exactly 1 "$1" from others to discard needs "$1" in others
discard {n} {cards} => choose exactly $1 "$2" from hand to discard needs "$2" >= $1
tap an untapped {types} you control => tap "$1" in untapped needs "$1" in untapped
return a/an {types} you control to its owner's hand => choose exactly 1 "$1" from board to hand needs "$1" in board
remove {n} {word} counters from ~ => spend $1 counters needs counters >= $1
[and] sacrifice ~/it => move all from this to discard
exile ~ => move all from this to exile
return ~ to its owner's hand => move all from this to hand

// A cost that is no symbol. To pay the mana may use up what it needs.
@outlay
{paid} => $1; if not done { forfeit } needs ?1
{paid} {outlay} => $1; if not done { forfeit }; $2 needs ?1; ?2
mill a card => draw 1 to discard
discard your hand {outlay} => move all from hand to discard; $1 needs ?1

@spells
creature spell/spells of the chosen type => chosen-type
{types-and} spell/spells => $1
{types} spells and {types} spells => (($1) or ($2))
spell/spells => not land

@restriction
[nothing]
spend this mana only to cast [a/an] {spells} . => only "$1"
spend this mana only to cast [a/an] {spells} or/and {abilities} . => only "$1"
spend this mana only to cast your commander . => only commander

@abilities
[to] activate {anything}
that spell can't be countered

@trifles
[nothing]
{trifle} . {trifles}

@trifle
~ deals {n} damage to you
you gain/lose {n} life
if you spend this mana to cast your commander it enters with {anything}
when you spend this mana to cast your commander scry x {anything}
if that mana is spent on a creature spell it gains haste until end of turn

@limit
[nothing]
activate only if {condition} . needs $1

@mana-ability
{price} colon add {making} . {trifles} {restriction} {limit} => rule CARD makes $2[as|] $4 costs "$1" % needs ?5
{price} colon add one mana of any color that a land an opponent controls could produce . => rule CARD makes as "{1}" costs "$1" if turn >= 2
{price} colon add {made} . if {condition} [instead] add {making} [instead] . => rule CARD makes as "$2" costs "$1" if not ($3); rule CARD makes $4[as|] costs "$1" if $3
{tap} remove a depletion/mining counter from ~ colon add {making} . if there are no depletion/mining counters on ~ sacrifice it . => rule CARD makes $2[as|] costs "{T}{depletion}"
{tap} colon add {making} . when that mana is spent to cast a creature spell that shares a creature type with your commander {deed} . => rule CARD makes $2[as|]; action CARD on spending of like-the-commander { $3 }

// `^` is whom it is for.
@grant
quote {price} colon add {one-sort} . {restriction} quote . => rule CARD makes $2[as|] for ^ $3 costs "$1"

@one-sort
{made-or} => 1 ^ "$1"
{n} mana of any [one] color => $1 ^ "{W} or {U} or {B} or {R} or {G}"

@holders
enchanted {types} has => any in enchanted
[all] {types-and} [you control] have => "$1" in board
other {types-and} you control have => "$1" in others
each {types} you control has => "$1" in board

@extra-mana
{made} => 1 as "$1"
one mana of any color => 1 as "{W/U/B/R/G}"
{n} mana in any combination of colors => $1 as "{W/U/B/R/G}"
one mana of the chosen color => 1 as "{chosen}"

@choice
choose a color => name "{W/U/B/R/G}"
choose a color other than white => name "{U/B/R/G}"
choose a color other than blue => name "{W/B/R/G}"
choose a color other than black => name "{W/U/R/G}"
choose a color other than red => name "{W/U/B/G}"
choose a color other than green => name "{W/U/B/R}"
choose a creature type => name type

@land-type
plains => {W}
island => {U}
swamp => {B}
mountain => {R}
forest => {G}

@event
when ~ enters => on play
when ~ dies => on loss
when ~ is put into a graveyard from the battlefield => on loss
at the beginning of your/each upkeep => on upkeep
at the beginning of your precombat/first main phase => on main
at the beginning of your/the end step => on end
whenever a/an/another {types} enters under your control => on arrival of "$1"
whenever a/an/another {types} you control enters => on arrival of "$1"
whenever you cast [or copy] a/an {types-and} spell => on casting of "($1) and (not land or back-face-land)"
whenever you cast [or copy] a spell => on casting of "not land"
when you play another land => on casting of land

@attack
whenever ~ attacks
whenever ~ deals combat damage to a player

// Those that a card has wherever it is.
@line-in-hand
cycling {mana} . => action CARD from hand to discard costs "$1" { draw 1 }
cycling {life} . => action CARD from hand to discard { draw 1 }
{types} cycling {mana} . => action CARD from hand to discard costs "$2" { choose 1 "$1" from deck to hand }
transmute {mana} . => action CARD from hand to discard costs "$1" { choose 1 VALUE from deck to hand }
exile ~ from your hand colon add {making} . => action CARD from hand to exile { add $1[|] }
{mana} discard ~ colon {effects} => action CARD from hand to discard costs "$1" % { $2 } needs ?2
{mana} colon put ~ from your hand onto the battlefield . => action CARD from hand to board costs "$1" { }
{mana} colon return ~ from your graveyard to the battlefield tapped . => action CARD from discard to "board, tapped" costs "$1" { }
affinity for {types} . => rule CARD costs-less 1 per "$1" in board
~ costs {generic} less to cast for each {count} . => rule CARD costs-less $1 per $2
~ costs {generic} less to cast if {condition} . => rule CARD costs-less $1 if $2

@additional-cost
as an additional cost to cast ~ {outlay} . => $1 needs ?1
as an additional cost to cast ~ {life} .
if ~ would enter you may {outlay} instead . if you do put ~ onto the battlefield . if you don't put it into its owner's graveyard . => $1 needs ?1

@line
{line-in-hand} => $1
{additional-cost} => card CARD to "board, afterwards" % { $1 } needs ?1
{mana-ability} => $1
{price} colon {effects} {limit} => action CARD OFTEN costs "$1" % { $2 } needs ?2; ?3
{price} {outlay} colon {effects} {limit} => action CARD OFTEN costs "$1" % { $2; $3 } needs ?2; ?3; ?4
{outlay} colon {effects} {limit} => action CARD OFTEN % { $1; $2 } needs ?1; ?2; ?3
{price} remove x/any [number of] storage counters from ~ colon add {stored} . => action CARD costs "$1" if counters { for each counters { either { spend counters; add "$2" } or { } } }
loyalty colon {effects} => action CARD once CARD % { $1 } needs ?1
~ enters tapped . => rule CARD enters-tapped
~ enters tapped unless {condition} . => rule CARD enters-tapped if not ($1)
if {condition} ~ enters tapped . => rule CARD enters-tapped if $1
~ enters tapped . as it enters {choice} . => rule CARD enters-tapped; action CARD on play { $1 }
as ~ enters {choice} . => action CARD on play { $1 }
~ enters tapped with {n} {word} counter/counters on it . => rule CARD enters-tapped; action CARD on play { gain $1 counters }
~ enters with {n} {word} counter/counters on it . => action CARD on play { gain $1 counters }
as ~ enters you may {life} . if you don't it/~ enters tapped .
as ~ enters you may reveal a/an {cards} from your hand . if you don't it/~ enters tapped . => rule CARD enters-tapped if not "$1"
when ~ enters sacrifice it/~ unless you pay {mana} . => action CARD on play { if can pay "$1" { either { pay "$1" } or { move all from this to discard } } else { move all from this to discard } }
when ~ enters sacrifice it/~ unless you return an untapped {types} you control to its owner's hand . => action CARD on play { choose 1 "$1" from untapped to hand; if not done { move all from this to discard } }
when ~ enters sacrifice it . when you do {effects} => action CARD on play { move all from this to discard; $1 }
when ~ enters or is put into a graveyard from the battlefield {effects} => action CARD on play % { $1 }; action CARD on loss % { $1 } needs ?1
when ~ enters untapped {effects} => action CARD on play % { $1 } needs this in untapped; ?1
{event} {effects} => action CARD $1 % { $2 } needs ?2
{attack} {effects} => action CARD costs "{attack}" % { $2 } needs ?2
hideaway {n} . => action CARD on play { draw $1 to looked; choose exactly 1 any from looked to exile; move all from looked to bottom }
enchant {types} [you control] . => card CARD to board if (targets or "$1" in board) { enchant "$1" in board }
~ doesn't untap during your untap step . => rule CARD stays-tapped
{holders} {grant} => $2[$1|]
as long as {condition} {holders} {grant} => $3[$2|] if $1
each land is a/an {land-type} in addition to its other land types . => rule CARD makes as "$1" for land in board; PARTLY
{holders} haste . => rule CARD haste for $1
equipped creature has [hexproof and] haste [and shroud] . => rule CARD haste for any in enchanted
equip {mana} . => action CARD OFTEN costs "$1" { enchant creature in board }
each spell you cast that's {types} costs {generic} less to cast . => rule CARD costs-less $2 as "$1"
whenever enchanted {types} is tapped for mana its controller adds an additional {extra-mana} . => rule CARD makes-more $2 for any in enchanted
whenever you tap a/an {types} for mana add an additional {extra-mana} . => rule CARD makes-more $2 for "$1" in board
{spells} [you cast] cost {generic} less to cast . => rule CARD costs-less $2 as "$1"
creature spells you cast of the chosen type cost {generic} less to cast . => rule CARD costs-less $1 as chosen-type
you may play {n} additional land/lands on each of your turns . => rule CARD extra-land $1

@stored
x mana in any combination of colors => {W/U/B/R/G}
x mana in any combination of {colour} or {colour} => {$1/$2}
{made} for each storage counter removed this way => $1
)phrases";

} // namespace exodds::deck::detail::mtg
