#pragma once

// Two plans whose exact best replies differ by at most a given gap.
//
// The guide runs for longer and longer. After each spell, the game is cut down to the moves that the guide
// plays, and solved exactly. If a best reply in the whole game does better, its moves are let in, and so on
// until none does: the double oracle method (McMahan, Gordon and Blum, 2003). A try starts only if it seems
// no dearer than the spell. If the guide comes within the gap first, its own mix is rounded to fractions and
// measured, and one last try is made to close the gap.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/games/sequence_form.hpp>

#include <array>
#include <vector>

namespace exodds::detail::games {

struct measured_plans {
  std::array<plan, 2> plans;
  std::array<scaled_values, 2> replies;       ///< Each seat's, to the other's plan.
  std::array<std::vector<double>, 2> hunches; ///< The guide's mixes, to break ties.

  [[nodiscard]] rational gap() const { return whole_game(replies[0]) + whole_game(replies[1]); }
};

EXODDS_LAZY measured_plans find_equilibrium(const sequence_form& game, const rational& gap,
                                            const work_meter& meter);

} // namespace exodds::detail::games

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/games/equilibrium.ipp>
#endif
