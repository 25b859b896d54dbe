#pragma once

// Rules as text, and back.

#include <exodds/core/setting.hpp>
#include <exodds/sutda/rules.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace exodds::sutda {

/// The rules of one of `preset_names`.
rules preset(std::string_view name);

/// Every name that `change` takes, with its help.
std::vector<rule_option> rule_options();

/// Every rule as text. Passing each to `change` rebuilds the rules, from any start.
std::vector<setting> settings(const rules& in_force);

/// `start` with one rule changed. The names are those of `settings`.
[[nodiscard]] rules change(rules start, const setting& changed);

/// `start` with these changes, in order. All that they give for `bonus` makes one table.
[[nodiscard]] rules change_each(rules start, const std::vector<setting>& changes);

/// A rules file that the program loads with `--config`.
std::string to_string(const rules& in_force);

} // namespace exodds::sutda

#ifndef EXODDS_COMPILED
#include <exodds/sutda/settings.ipp>
#endif
