#pragma once

#include <exodds/core/detail/printing.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace exodds {

/// One rule of a game as text, under the name of its command-line option.
struct setting {
  std::string name;
  std::string value;
  friend bool operator==(const setting&, const setting&) = default;
  EXODDS_PRINTS_FIELDS(setting, name, value)
};

/// How a rule is offered as an option, on a command line or in a form.
struct rule_option {
  std::string_view name;
  std::string_view placeholder; ///< What a value looks like.
  std::string_view help;
  bool repeats = false; ///< Each value changes a part of the rule, so several can be given.
  EXODDS_PRINTS_FIELDS(rule_option, name, placeholder, help, repeats)
};

/// A rules file. Rule values never hold a quote or a backslash.
inline std::string to_toml(const std::vector<setting>& settings) {
  std::string text;
  for (const auto& [name, value] : settings) text.append(name).append(" = \"").append(value).append("\"\n");
  return text;
}

} // namespace exodds
