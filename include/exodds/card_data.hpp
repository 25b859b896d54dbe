#pragma once

// The public card files of PokemonTCG, Scryfall and YGOPRODeck. It needs nlohmann/json.

#include <exodds/card_data/disk.hpp>
#include <exodds/card_data/listed_deck.hpp>
#include <exodds/card_data/look_up.hpp>
#include <exodds/card_data/look_up_setup.hpp>
#include <exodds/card_data/source.hpp>
