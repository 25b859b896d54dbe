#pragma once

// A pool or a deal, laid out by face for a `draw_plan`.

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/distribution.hpp>
#include <exodds/counting/detail/draw_plan.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace exodds::detail {

template <class Face>
struct like_dice {
  distribution<Face> die;
  int count;
  std::size_t hand = 0;
};

/// Its faces are in ascending order.
template <class Face, std::size_t Hands>
struct drawing {
  std::vector<Face> faces;
  std::vector<source> sources;
  std::vector<std::int64_t> copies;
};

template <class Face>
std::vector<Face> faces_of(const std::vector<like_dice<Face>>& dice) {
  if (dice.size() == 1) return dice.front().die.outcomes();
  std::vector<Face> faces;
  for (const like_dice<Face>& group : dice) {
    const std::vector<Face> before = std::exchange(faces, {});
    std::set_union(before.begin(), before.end(), group.die.outcomes().begin(), group.die.outcomes().end(),
                   std::back_inserter(faces));
  }
  return faces;
}

/// Adds dice to a source if they are its die with some faces cut off one end, the same end as any others.
EXODDS_LAZY bool nest(source& wide, const source& narrow_dice);

template <std::size_t Hands, class Face>
drawing<Face, Hands> by_face(std::vector<like_dice<Face>> dice) {
  drawing<Face, Hands> drawn{faces_of(dice), {}, {}};
  while (!dice.empty()) {
    const auto widest = std::max_element(
        dice.begin(), dice.end(), [](const auto& a, const auto& b) { return a.die.size() < b.die.size(); });
    source next{widest->hand, widest->count};
    next.weights.resize(drawn.faces.size());
    for (std::size_t own = 0, face = 0; own < widest->die.size(); ++own) {
      while (std::as_const(drawn.faces)[face] < widest->die.outcomes()[own]) ++face;
      next.weights[face] = widest->die.weight_at(own).value();
    }
    dice.erase(widest);
    if (next.size != 0 && std::none_of(drawn.sources.begin(), drawn.sources.end(),
                                       [&](source& wide) { return nest(wide, next); }))
      drawn.sources.push_back(std::move(next));
  }
  return drawn;
}

} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/counting/detail/drawing.ipp>
#endif
