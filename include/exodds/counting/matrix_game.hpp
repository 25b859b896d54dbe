#pragma once

// A game in which two seats choose at once.

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/rational.hpp>

#include <vector>

namespace exodds {

struct matrix_solution {
  rational value;                      ///< To the seat that picks the row.
  std::vector<rational> rows, columns; ///< The chance of playing each.
  EXODDS_PRINTS_FIELDS(matrix_solution, value, rows, columns)
};

/// The exact value and a sound mix for each seat. The seat that picks the column pays `payoffs[row][column]`.
EXODDS_LAZY matrix_solution solve_matrix_game(const std::vector<std::vector<rational>>& payoffs,
                                              const budget& limits = {});

} // namespace exodds

#ifndef EXODDS_COMPILED
#include <exodds/counting/matrix_game.ipp>
#endif
