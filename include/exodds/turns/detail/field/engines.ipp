#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/turns/detail/engines.hpp>
#include <exodds/turns/detail/field/compiler.hpp>
#include <exodds/turns/detail/field/engines.hpp>
#include <exodds/turns/detail/field/game.hpp>

#include <memory>
#include <utility>

namespace exodds::deck::detail::field {

EXODDS_INLINE std::shared_ptr<const whole_turns> engines_for(game_plan plan) {
  return std::make_shared<const engines<game, book_compiler, game_plan>>(std::move(plan));
}

} // namespace exodds::deck::detail::field
