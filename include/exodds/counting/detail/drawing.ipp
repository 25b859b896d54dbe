#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/counting/detail/drawing.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <vector>

namespace exodds::detail {

EXODDS_LAZY bool nest(source& wide, const source& narrow_dice) {
  const auto shows = [](const integer& weight) { return weight != 0; };
  const std::vector<integer>& own = narrow_dice.weights;
  const auto first = std::find_if(own.begin(), own.end(), shows) - own.begin();
  const auto last = own.rend() - std::find_if(own.rbegin(), own.rend(), shows);
  const auto shared = wide.weights.begin();
  if (wide.hand != narrow_dice.hand || !std::equal(own.begin() + first, own.begin() + last, shared + first))
    return false;
  const bool is_cut_below = std::any_of(shared, shared + first, shows),
             is_cut_above = std::any_of(shared + last, wide.weights.end(), shows);
  if (is_cut_below == is_cut_above || (!wide.absent.empty() && wide.joins() != is_cut_below)) return false;
  wide.size = narrow<int>(integer(wide.size) + narrow_dice.size);
  wide.absent.resize(own.size());
  for (std::ptrdiff_t face = 0; face < std::ssize(own); ++face)
    if (is_cut_below ? face < first : face >= last)
      wide.absent[static_cast<std::size_t>(face)] += narrow_dice.size;
  return true;
}

} // namespace exodds::detail
