#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/deck/question.hpp>

#include <string>
#include <variant>
#include <vector>

namespace exodds::deck {

EXODDS_INLINE std::string to_string(const question& whole) {
  const count* counted = std::get_if<count>(&whole.asked);
  return (counted != nullptr ? "count " + to_string(*counted) : to_string(std::get<condition>(whole.asked))) +
         (whole.given ? " given " + to_string(*whole.given) : "");
}

namespace detail {

EXODDS_INLINE std::vector<count> counts_in(const question& whole) {
  std::vector<count> all;
  const auto add = [&](const count& counted) { all.push_back(counted); };
  if (const auto* counted = std::get_if<count>(&whole.asked)) add(*counted);
  if (const auto* test = std::get_if<condition>(&whole.asked)) for_each_count(test->node(), add);
  if (whole.given) for_each_count(whole.given->node(), add);
  return all;
}

} // namespace detail

} // namespace exodds::deck
