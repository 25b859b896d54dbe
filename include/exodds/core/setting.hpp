#pragma once

#include <string>
#include <vector>

namespace exodds {

/// One rule of a game as text, under the name of its command-line option.
struct setting {
  std::string name;
  std::string value;
  friend bool operator==(const setting&, const setting&) = default;
};

namespace detail {

/// A rules file. Rule values never hold a quote or a backslash.
inline std::string to_toml(const std::vector<setting>& settings) {
  std::string text;
  for (const auto& [name, value] : settings) text.append(name).append(" = \"").append(value).append("\"\n");
  return text;
}

} // namespace detail

} // namespace exodds
