#pragma once

// Options for a game's rules, from the game's own table of them.

#include "arguments.hpp"

#include <algorithm>

namespace commands {

inline options options_for(const std::vector<exodds::rule_option>& rules) {
  options offered;
  for (const auto& [name, placeholder, help, repeats] : rules)
    offered.push_back({concat("--", name), std::string(placeholder), std::string(help),
                       repeats ? takes::many : takes::one});
  return offered;
}

/// `rules` with the saved settings applied in the table's order, since a TOML file's keys have none.
template <class Rules>
Rules with_saved(Rules rules, const std::vector<exodds::rule_option>& table, const arguments& given) {
  for (const exodds::rule_option& rule : table)
    for (const exodds::setting& one : given.saved())
      if (one.name == concat("--", rule.name)) rules = change(rules, {std::string(rule.name), one.value});
  return rules;
}

/// `rules` with the given settings applied in the order given.
template <class Rules>
Rules with_given(Rules rules, const std::vector<exodds::rule_option>& table, const arguments& given) {
  for (const exodds::setting& one : given.given())
    for (const exodds::rule_option& rule : table)
      if (one.name == concat("--", rule.name)) rules = change(rules, {std::string(rule.name), one.value});
  return rules;
}

template <class Rules>
struct named_rules {
  Rules in_force;
  std::string preset;               ///< The one that they are, or else the one that they started from.
  std::vector<std::string> changed; ///< The rules in which they differ from it.

  [[nodiscard]] std::string label() const { return changed.empty() ? preset : preset + " (changed)"; }

  /// What is printed with an answer. It can be saved, and loaded with --config.
  [[nodiscard]] std::vector<exodds::setting> with(const std::vector<exodds::setting>& more) const {
    std::vector<exodds::setting> all = settings(in_force);
    all.insert(all.begin(), {"rules", preset});
    all.insert(all.end(), more.begin(), more.end());
    return all;
  }
};

template <class Rules>
std::vector<std::string> differences(const Rules& a, const Rules& b) {
  const std::vector<exodds::setting> others = settings(b);
  std::vector<std::string> names;
  for (const exodds::setting& one : settings(a))
    if (std::find(others.begin(), others.end(), one) == others.end()) names.push_back(one.name);
  return names;
}

/// The preset, then the saved settings, then the given ones.
template <class Rules, class Names>
named_rules<Rules> choose_rules(const arguments& given, const std::string& name,
                                const std::vector<exodds::rule_option>& table,
                                Rules (*preset)(std::string_view), const Names& preset_names) {
  const Rules start = preset(name);
  const Rules in_force = with_given(with_saved(start, table, given), table, given);
  validate(in_force);
  named_rules<Rules> chosen{in_force, std::string(preset_names[text::find_name("rules", name, preset_names)]),
                            differences(in_force, start)};

  // A saved rule set spells out every rule, so it undoes a preset that is named on top of it.
  const auto names_preset = [](const exodds::setting& one) { return one.name == "--rules"; };
  const std::vector<std::string> overridden = differences(in_force, with_given(start, table, given));
  if (overridden.empty() || std::none_of(given.given().begin(), given.given().end(), names_preset))
    return chosen;
  given.warn(
      concat("the saved options change these rules of ", chosen.preset, ": ", text::join(overridden, ", ")));
  for (const std::string_view other : preset_names)
    if (std::vector<std::string> changed = differences(in_force, preset(other));
        changed.size() < chosen.changed.size())
      chosen = {in_force, std::string(other), std::move(changed)};
  return chosen;
}

} // namespace commands
