#pragma once

#include <exodds/deck/condition.hpp>

#include <optional>
#include <string>
#include <variant>

namespace exodds::deck {

struct question {
  std::variant<condition, count> asked; ///< A chance, or the distribution of a count.
  std::optional<condition> given = std::nullopt;
};

inline std::string to_string(const question& whole) {
  const count* counted = std::get_if<count>(&whole.asked);
  return (counted != nullptr ? "count " + to_string(*counted) : to_string(std::get<condition>(whole.asked))) +
         (whole.given ? " given " + to_string(*whole.given) : "");
}

} // namespace exodds::deck
