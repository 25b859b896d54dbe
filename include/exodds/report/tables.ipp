#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/report/tables.hpp>

#include <string>
#include <utility>

namespace exodds::report {

EXODDS_INLINE table odds_table(std::string id, std::string title, const odds& chances) {
  return {std::move(id),
          std::move(title),
          {"result", "probability"},
          {{"win", chance(chances.win)}, {"draw", chance(chances.draw)}, {"lose", chance(chances.lose)}}};
}

} // namespace exodds::report
