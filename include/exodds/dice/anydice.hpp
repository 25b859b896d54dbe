#pragma once

// Programs in the language of anydice.com.

#include <exodds/core/detail/printing.hpp>
#include <exodds/core/proven_distribution.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::dice {

inline constexpr std::size_t longest_program = 1'000'000; ///< In bytes.

struct anydice_output {
  std::string name;                                 ///< With no `named`, it is `output 1` and so on.
  std::optional<distribution<std::int64_t>> totals; ///< Nothing for `d{}`, the die with no faces.
  EXODDS_PRINTS_FIELDS(anydice_output, name, totals)
};

struct anydice_result {
  std::vector<anydice_output> outputs;
  std::vector<std::string> warnings; ///< Each place where AnyDice cuts off or leaves out in silence.
  EXODDS_PRINTS_FIELDS(anydice_result, outputs, warnings)
};

/// Runs a program, given as UTF-8. An error's `where()` has the line and the column.
anydice_result run_anydice(std::string_view source, const budget& limits = {});

struct anydice_options {
  std::map<std::string, int> values =
      {}; ///< For variables that the program reads, and does not assign outside its functions.
  bool must_be_exact = false;
  /// The bits that a long weight is rounded to. With none, it is exact if it can be, and otherwise has enough
  /// for 38 places.
  std::optional<unsigned> precision = std::nullopt;
  EXODDS_PRINTS_FIELDS(anydice_options, values, must_be_exact, precision)
};

struct proven_output {
  std::string name;
  std::optional<proven_distribution> totals;
  rational cut = 0; ///< At most the chance that a limit on depth has cut it short.
  EXODDS_PRINTS_FIELDS(proven_output, name, totals, cut)
};

struct anydice_proof {
  std::vector<proven_output> outputs;
  std::vector<std::string> notes; ///< Each recursion that AnyDice would have cut off.
  std::vector<std::string> warnings;
  EXODDS_PRINTS_FIELDS(anydice_proof, outputs, notes, warnings)
};

/// The same, but an output whose fractions grow too long lies between proven bounds.
anydice_proof prove_anydice(std::string_view source, const anydice_options& options = {},
                            const budget& limits = {});

} // namespace exodds::dice

#ifndef EXODDS_COMPILED
#include <exodds/dice/anydice.ipp>
#endif
