#pragma once

// Options for a game's rules, from the game's own table of them.

#include "arguments.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace commands {

inline options options_for(const std::vector<exodds::rule_option>& rules) {
  options offered;
  for (const auto& [name, placeholder, help, repeats] : rules)
    offered.push_back({concat("--", name), std::string(placeholder), std::string(help),
                       repeats ? takes::many : takes::one});
  return offered;
}

/// Those of `values` that are rules, under the rules' own names.
inline std::vector<exodds::setting> rules_among(const std::vector<exodds::setting>& values,
                                                const std::vector<exodds::rule_option>& table) {
  std::vector<exodds::setting> found;
  for (const exodds::setting& one : values)
    for (const exodds::rule_option& rule : table)
      if (one.name == concat("--", rule.name)) found.push_back({std::string(rule.name), one.value});
  return found;
}

template <class Rules>
struct named_rules {
  Rules in_force;
  std::string preset;               ///< The one that they started from.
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

/// The preset, then the saved rules, then the given ones. A preset that is typed beats the saved rules, but
/// for those in `not_in_presets`.
template <class Rules, class Names>
named_rules<Rules> choose_rules(const arguments& given, const std::string& name,
                                const std::vector<exodds::rule_option>& table,
                                Rules (*preset)(std::string_view), const Names& preset_names,
                                const std::set<std::string>& not_in_presets = {}) {
  const Rules start = preset(name);
  const std::string preset_name(preset_names[text::find_name("rules", name, preset_names)]);
  // A file's keys come in the order of their names, so `pay-win` follows `pay` and refines it.
  std::vector<exodds::setting> saved = rules_among(given.saved(), table);
  const auto in_force = [&] {
    return change_each(change_each(start, saved), rules_among(given.given(), table));
  };
  Rules chosen = in_force();
  if (given.is_typed("--rules")) {
    std::erase_if(saved, [&](const exodds::setting& one) { return !not_in_presets.contains(one.name); });
    const Rules with_all_saved = std::exchange(chosen, in_force());
    if (const std::vector<std::string> unused = differences(with_all_saved, chosen); !unused.empty())
      given.warn(concat("--rules ", preset_name, " replaces these saved rules: ", text::join(unused, ", ")));
  }
  validate(chosen);
  return {chosen, preset_name, differences(chosen, start)};
}

} // namespace commands
