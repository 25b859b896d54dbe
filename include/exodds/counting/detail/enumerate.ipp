#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/enumerate.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace exodds::detail {

EXODDS_LAZY std::vector<face_moves> plan_every_path(const draw_plan& plan, cost work_per_path,
                                                    const work_meter& meter) {
  std::vector<face_moves> by_face;
  std::vector<cost> paths(plan.cells(), 0);
  paths[0] = 1;
  cost bytes = 0;
  for (std::size_t face = 0; face < plan.faces(); ++face) {
    face_moves& moves = by_face.emplace_back(plan, face, meter);
    std::vector<cost> next(plan.cells(), 0);
    cost all = 0;
    for (std::uint32_t cell = 0; cell < plan.cells(); ++cell) {
      if (paths[cell].value() == 0) continue;
      for (const face_moves::move& move : moves.from(cell)) {
        next[move.cell] = next[move.cell] + paths[cell];
        all = all + paths[cell];
      }
      meter.foresee(all * work_per_path);
    }
    meter.allocate(bytes = bytes + moves.bytes());
    paths = std::move(next);
  }
  return by_face;
}

} // namespace exodds::detail
