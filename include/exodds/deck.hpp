#pragma once

// Draw odds for a deck of named cards, through any sequence of card effects.

#include <exodds/core.hpp>
#include <exodds/counting/hypergeometric.hpp>
#include <exodds/deck/answers.hpp>
#include <exodds/deck/card_facts.hpp>
#include <exodds/deck/choices.hpp>
#include <exodds/deck/compare.hpp>
#include <exodds/deck/condition.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/deck/drawn_hand.hpp>
#include <exodds/deck/effects.hpp>
#include <exodds/deck/estimation.hpp>
#include <exodds/deck/games.hpp>
#include <exodds/deck/how_to_play.hpp>
#include <exodds/deck/knowledge.hpp>
#include <exodds/deck/list_reader.hpp>
#include <exodds/deck/list_rules.hpp>
#include <exodds/deck/method.hpp>
#include <exodds/deck/missing_fact.hpp>
#include <exodds/deck/needs_turns.hpp>
#include <exodds/deck/parse.hpp>
#include <exodds/deck/parts.hpp>
#include <exodds/deck/presets.hpp>
#include <exodds/deck/question.hpp>
#include <exodds/deck/rating.hpp>
#include <exodds/deck/scenario.hpp>
#include <exodds/deck/step.hpp>
#include <exodds/deck/swaps.hpp>
#include <exodds/deck/trial.hpp>
#include <exodds/deck/tuning.hpp>
#include <exodds/deck/turns.hpp>
#include <exodds/deck/warnings.hpp>
#include <exodds/play/estimate.hpp>
#include <exodds/play/needs_estimate.hpp>
#include <exodds/play/play_guide.hpp>
