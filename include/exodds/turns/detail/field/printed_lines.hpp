#pragma once

// The lines of one card: those read from its text, or else a built-in entry.

#include <exodds/deck/effects.hpp>
#include <exodds/turns/detail/field/readers.hpp>

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace exodds::deck::detail::field {

struct printed_lines {
  step_list lines = {};
  std::vector<text_reading> unread = {};
  std::string simplified = {};
  bool is_built_in = false;
};

class line_reader {
public:
  explicit line_reader(card_game game) : game_(game) {
    for (card_effect& entry : built_in_effects(game))
      built_in_.emplace(card_key(entry.card), std::move(entry));
  }

  /// An entry stands in for a text that is missing, or that is not understood in full.
  [[nodiscard]] printed_lines lines_of(const card_facts& facts) const {
    printed_lines found;
    if (facts.is_blank) return found;
    std::string steps;
    for (text_reading& one : readings_of(facts, facts.name, game_)) {
      steps += one.read.steps + '\n';
      if (one.read.may_help || one.read.may_hinder) found.unread.push_back(std::move(one));
    }
    const auto entry = built_in_.find(card_key(facts.printed_name.empty() ? facts.name : facts.printed_name));
    if (entry != built_in_.end() && (facts.text.rules.empty() || !found.unread.empty())) {
      found = {.simplified = entry->second.simplified, .is_built_in = true};
      steps = entry->second.text;
    }
    found.lines = nodes_of(step_parser(steps, "the effect of " + facts.name).read_steps());
    return found;
  }

private:
  card_game game_;
  std::map<std::string, card_effect> built_in_;
};

} // namespace exodds::deck::detail::field
