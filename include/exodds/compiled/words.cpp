// All that only reads, words or arranges: rules as text, parsers, deck lists, turns and reports. It gains
// little from optimisation, so it gets little.

#include <exodds/core.hpp>

#include <exodds/chinchirorin/settings.ipp>
#include <exodds/deck/answers.ipp>
#include <exodds/deck/card_facts.ipp>
#include <exodds/deck/choices.ipp>
#include <exodds/deck/compare.ipp>
#include <exodds/deck/condition.ipp>
#include <exodds/deck/count_sum.ipp>
#include <exodds/deck/decklist.ipp>
#include <exodds/deck/detail/language/spelling.ipp>
#include <exodds/deck/effects.ipp>
#include <exodds/deck/games.ipp>
#include <exodds/deck/knowledge.ipp>
#include <exodds/deck/list_reader.ipp>
#include <exodds/deck/list_rules.ipp>
#include <exodds/deck/method.ipp>
#include <exodds/deck/missing_fact.ipp>
#include <exodds/deck/overview.ipp>
#include <exodds/deck/parse.ipp>
#include <exodds/deck/presets.ipp>
#include <exodds/deck/question.ipp>
#include <exodds/deck/step.ipp>
#include <exodds/deck/swaps.ipp>
#include <exodds/deck/trial.ipp>
#include <exodds/deck/tuning.ipp>
#include <exodds/deck/turns.ipp>
#include <exodds/deck/warnings.ipp>
#include <exodds/dice/detail/anydice/parser.ipp>
#include <exodds/dice/detail/notation/agreement.ipp>
#include <exodds/report/bar_chart.ipp>
#include <exodds/report/change_chart.ipp>
#include <exodds/report/heat_map.ipp>
#include <exodds/report/is_chart.ipp>
#include <exodds/report/line_chart.ipp>
#include <exodds/report/render.ipp>
#include <exodds/report/save.ipp>
#include <exodds/report/tables.ipp>
#include <exodds/sutda/betting_rules.ipp>
#include <exodds/sutda/betting_spot.ipp>
#include <exodds/sutda/parse_hand.ipp>
#include <exodds/sutda/settings.ipp>
