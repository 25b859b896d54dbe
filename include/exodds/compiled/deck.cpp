// Lists, steps and turns: all of a deck but its engines.

#include <exodds/core.hpp>

#include <exodds/deck/answers.ipp>
#include <exodds/deck/card_facts.ipp>
#include <exodds/deck/choices.ipp>
#include <exodds/deck/compare.ipp>
#include <exodds/deck/condition.ipp>
#include <exodds/deck/decklist.ipp>
#include <exodds/deck/detail/language/spelling.ipp>
#include <exodds/deck/effects.ipp>
#include <exodds/deck/games.ipp>
#include <exodds/deck/knowledge.ipp>
#include <exodds/deck/list_reader.ipp>
#include <exodds/deck/list_rules.ipp>
#include <exodds/deck/method.ipp>
#include <exodds/deck/missing_fact.ipp>
#include <exodds/deck/parse.ipp>
#include <exodds/deck/presets.ipp>
#include <exodds/deck/question.ipp>
#include <exodds/deck/step.ipp>
#include <exodds/deck/swaps.ipp>
#include <exodds/deck/trial.ipp>
#include <exodds/deck/tuning.ipp>
#include <exodds/deck/turns.ipp>
#include <exodds/deck/warnings.ipp>
