#pragma once

// How Pokémon cards name cards, Pokémon in play and conditions. `text/phrase_book.hpp` has the notation.

#include <string_view>

namespace exodds::deck::detail::ptcg {

inline constexpr std::string_view noun_phrases = R"phrases(
@type
grass => grass
fire => fire
water => water
lightning => lightning
psychic => psychic
fighting => fighting
darkness => darkness
metal => metal
fairy => fairy
dragon => dragon
colorless => colorless

@quality
{type} => $1
non {type} => not $1
basic => basic
stage 1 => stage1
stage 2 => stage2
evolution/evolved => evolution
tera => tera
ancient => ancient
future => future
rapid strike => rapid-strike
single strike => single-strike
fusion strike => fusion-strike
radiant => radiant
{type} or {type} => ($1 or $2)
{owner} => $1

@species
pokemon ex => ex
mega evolution pokemon ex => mega and ex
pokemon v => v
pokemon gx => gx
pokemon => pokemon
{quality} {species} => $1 and $2

@creature
{species} => $1
{species} with {n} hp or less => $1 and hp-$2-or-less
{species} that doesn't/don't have a rule box => $1 and not rule-box
{species} with a rule box => $1 and rule-box
{species} with a retreat cost of [exactly] {n} => $1 and retreat-$2
{species} that has/have no retreat cost => $1 and retreat-0
{species} that isn't a {species} or a {species} => $1 and not ($2) and not ($3)
{species} that has/have an ability => $1 and has-ability
{species} except/excluding [for] [any] {species} => $1 and not ($2)
{species} except/excluding [for] [any] {name} => $1 and not $2
{name} => $1

@sort
[basic] {type} energy => $1-energy
basic energy => basic-energy
special energy => special-energy
energy => energy
item => item
[pokemon] tool/tools => tool
supporter => supporter
stadium => stadium
trainer => trainer
evolution => evolution
{owner} supporter => $1 and supporter
{creature} => $1

@kind
card/cards => any
{sort} [card/cards] => $1
{sort} [card/cards] that has/have {name} in its/their name/names => $1 and name-has-$2

@cards
{kind} => $1
{kind} or [a/an] {kind} => ($1) or ($2)
in any combination of {kind} and {kind} => ($1) or ($2)

// How many may be taken from a search, which can always fail.
@up-to
a/an => 1
[up to] {n} => $1
any number/amount of => 60

// The same from where all can see.
@some
a/an/another => exactly 1
up to {n} => $1
{n} [other] => exactly $1
any number/amount of => 60
all => exactly 60

@number
a/an/another => 1
{n} [other/more] => $1

// `^` is the verb, and `@` says from where to where.
@find
a card => ^ exactly 1 any @
{n} cards => ^ exactly $1 any @
{up-to} {cards} => ^ $1 "$2" @
{up-to} {cards} of different types => ^ $1 different "$2" @

@finds
{find} => $1
{find} [and] {finds} => $1; $2

@pile
your discard pile => discard
your hand => hand

@holder
this pokemon => this
the pokemon this card is attached to => this

@one
{holder} => $1
that pokemon => that
the new active/benched pokemon => that
your active pokemon => any in active
your active {creature} => "$1" in active

@many
your pokemon [in play] => any in board
your benched pokemon => any in bench
your other pokemon => any in others
your benched {creature} => "$1" in bench
your {creature} [in play] => "$1" in board

// `@` is the step, up to its `to`.
@receiver
{many} in any way [you like] => @ $1
1 of {many} => pick 1 $1 { @ that }
your {species} and {species} in any way [you like] => @ "($1) or ($2)" in board
each of {many} => pick 9 $1 { @ that }
{one} => @ $1
it => @ this

@subject
{holder} => this
it/that [pokemon] => this
the {creature} this card is attached to => "$1" in this
[all of] {many} => $1
each [of] {many} => $1
your/both active pokemon => any in active
[each] benched {creature} => "$1" in bench
[each] [player's] {creature} [in play] => "$1" in board
pokemon with a rule box in play => rule-box in board

@names
{name} and {name} => "$1", "$2"
{name-and-comma} {names} => "$1", $2

@condition
{holder} is in the active spot => this in active
{holder} is your active pokemon => this in active
{holder} is on your/the bench => this in bench
{holder} is in play => this in board
{holder} is in your hand and {about-opponent} => opponent-acts
{holder} is in your hand and you have more prize cards remaining than your opponent => opponent-acts
{holder} has any/a/an {cards} attached [to it] => "$2" in this
{holder} has no {cards} attached [to it] => "$2" in this = 0
{holder} has {n} or more {cards} attached [to it] => "$3" in this >= $2
{holder} has any damage counters on it => damage in this
{holder} doesn't have a rule box => rule-box in this = 0
this/that pokemon's remaining hp is {n} or less => (damage in this and hp-left in this <= $1)
{holder} is a/an {creature} => "$2" in this
you have {n} or more cards in the lost zone => any in lost >= $1
this card is attached to a/an {creature} => "$1" in this
you have a stadium in play => any in stadium
you have [any] [a/an] {creature} in play => "$1" in board
you have {names} in play => each($1) in board
you have {n} or more {creature} in play => "$2" in board >= $1
all of your pokemon in play are {creature} => "not ($1)" in board = 0
you have {n} or more cards in your hand => any >= $1
you have no cards in your hand => any = 0
you have {n} or fewer cards in your hand => any <= $1
it is the last card in your hand => any = 0
none of your pokemon have any energy attached => energy in attached = 0
your active pokemon has the {name} ability => "$1" in active
your active pokemon is a/an {creature} => "$1" in active
{name} is in play => ("$1" in stadium or "$1" in board)
you played [a/an] {cards} from your hand [during] this turn => "$1" in played
you go second and it's your first turn => (first-turn and going-second)
you go second and only during your first turn => (first-turn and going-second)
you go second => going-second
you have more prize cards remaining than your opponent => (opponent-prizes < 6 and prizes-left = 6)
you have more prize cards remaining than your opponent and if {condition} => (opponent-prizes < 6 and prizes-left = 6 and $1)
your opponent has {n} or fewer prize cards remaining => opponent-prizes <= $1
your opponent has exactly {n} prize card/cards remaining => opponent-prizes = $1
you have exactly {n} prize card/cards remaining => prizes-left = $1
you have {n} or fewer prize cards remaining => prizes-left <= $1
{about-opponent} => opponent-acts
)phrases";

} // namespace exodds::deck::detail::ptcg
