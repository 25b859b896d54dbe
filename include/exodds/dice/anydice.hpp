#pragma once

// Programs in the language of anydice.com.

#include <exodds/core/distribution.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::dice {

inline constexpr std::size_t longest_program = 1'000'000; ///< In bytes.

struct anydice_output {
  std::string name;                                 ///< With no `named`, it is `output 1` and so on.
  std::optional<distribution<std::int64_t>> totals; ///< Nothing for `d{}`, the die with no faces.
};

struct anydice_result {
  std::vector<anydice_output> outputs;
  std::vector<std::string> warnings; ///< Each place where AnyDice cuts off or leaves out in silence.
};

/// Runs a program, given as UTF-8. An error's `where()` has the line and the column.
anydice_result run_anydice(std::string_view source, const budget& limits = {});

} // namespace exodds::dice

#ifndef EXODDS_COMPILED
#include <exodds/dice/anydice.ipp>
#endif
