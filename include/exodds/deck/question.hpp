#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/deck/condition.hpp>
#include <exodds/deck/count_sum.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck {

struct question {
  std::variant<condition, count> asked; ///< A chance, or the distribution of a count.
  std::optional<condition> given = std::nullopt;
};

std::string to_string(const question& whole);
EXODDS_PRINTS_AS_STRING(question)

namespace detail {
/// All that it counts, in what is given too.
std::vector<count> counts_in(const question& whole);
} // namespace detail

} // namespace exodds::deck

#ifndef EXODDS_COMPILED
#include <exodds/deck/question.ipp>
#endif
