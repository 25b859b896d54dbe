#pragma once

#include <exodds/counting/detail/drawing.hpp>
#include <exodds/counting/detail/enumerate.hpp>
#include <exodds/counting/detail/fold.hpp>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace exodds::detail {

/// A ready-made evaluator may know a faster way for one pool; `shortcut` returns nothing when it does not.
template <class Evaluator, class Face>
concept has_shortcut = requires(const Evaluator& function, const std::vector<like_dice<Face>>& dice,
                                const budget& limits) {
  shortcut(function, dice, limits).has_value();
};

/// Its `shortcut` serves every pool, so no fold need be compiled.
template <class Evaluator, class Face>
concept has_whole_shortcut = requires(const Evaluator& function, const std::vector<like_dice<Face>>& dice,
                                      const budget& limits) {
  shortcut(function, dice, limits).total();
};

template <class Face, std::size_t Hands, class Evaluator>
auto evaluate(drawing<Face, Hands> drawn, Evaluator& function, const budget& limits) {
  constexpr bool folded = fold_evaluator<Evaluator, Face, Hands> || !hand_evaluator<Evaluator, Face, Hands>;
  if constexpr (folded) check_fold<Evaluator, Face>(std::make_index_sequence<Hands>{});
  const work_meter meter(limits, folded ? "the fold" : "listing every hand",
                         !folded                 ? "use a fold evaluator"
                         : ready_made<Evaluator> ? "use fewer dice or cards"
                                                 : "use a smaller state");
  if constexpr (folded && !goes_lowest_first<Evaluator>) {
    std::reverse(drawn.faces.begin(), drawn.faces.end());
    std::reverse(drawn.copies.begin(), drawn.copies.end());
    for (source& from : drawn.sources) {
      std::reverse(from.weights.begin(), from.weights.end());
      std::reverse(from.absent.begin(), from.absent.end());
    }
  }
  const draw_plan plan(drawn.faces.size(), Hands, std::move(drawn.sources), std::move(drawn.copies), meter);
  if constexpr (folded && !fold_evaluator<Evaluator, Face, Hands>) {
    return 0; // check_fold has said why, and further errors would bury that
  } else if constexpr (folded) {
    return fold_faces(plan, drawn.faces, function, meter, std::make_index_sequence<Hands>{});
  } else {
    using result =
        decltype(std::apply(function, std::declval<const std::array<std::span<const Face>, Hands>&>()));
    return enumeration<Face, Hands, Evaluator, std::remove_cvref_t<result>>(plan, drawn.faces, function,
                                                                            meter)
        .run();
  }
}

} // namespace exodds::detail
