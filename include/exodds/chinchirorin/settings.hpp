#pragma once

// Rules as text, and back.

#include <exodds/chinchirorin/rules.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/setting.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace exodds::chinchirorin {

/// The rules of one of `preset_names`.
rules preset(std::string_view name);

/// Scores that are equal in strength.
struct tier {
  std::string name;
  std::vector<score> scores;
  EXODDS_PRINTS_FIELDS(tier, name, scores)
};

/// The fewest names that cover `scores`, which must be strongest first: `triple` stands for all five.
std::vector<std::string> names_of(const std::vector<score>& scores);

/// The scores in order of strength under `in_force`, strongest first.
std::vector<tier> ranking(const rules& in_force);

/// Every name that `change` takes, with its help.
std::vector<rule_option> rule_options();

/// Every rule as text. Passing each to `change` rebuilds the rules, from any start.
std::vector<setting> settings(const rules& in_force);

/// `start` with one rule changed. The names are those of `settings`, and `pay` for both multipliers.
[[nodiscard]] rules change(rules start, const setting& changed);

/// `start` with these changes, in order, except that one for `all` hands does not undo one for `111`.
[[nodiscard]] rules change_each(rules start, const std::vector<setting>& changes);

/// A rules file that the program loads with `--config`.
std::string to_string(const rules& in_force);

} // namespace exodds::chinchirorin

#ifndef EXODDS_COMPILED
#include <exodds/chinchirorin/settings.ipp>
#endif
