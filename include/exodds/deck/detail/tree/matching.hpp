#pragma once

// Whether some cards can fill several roles at once, by bipartite matching with augmenting paths (Kuhn).
//
// Roles are filled in turn. One that finds every suitable card taken asks an earlier role to move to another.
// Invariant: the roles so far all stay filled. Cost: roles^2 x kinds at worst.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace exodds::deck::detail {

/// `roles[i]` lists the kinds of card that suit role i, and `copies(kind)` says how many there are.
template <class Copies>
bool has_a_card_for_each(std::span<const std::vector<std::size_t>> roles, std::size_t kinds, Copies copies) {
  constexpr std::size_t unfilled = SIZE_MAX;
  std::vector<std::size_t> filled_from(roles.size(), unfilled);
  std::vector<bool> tried;
  const auto fill = [&](const auto& self, std::size_t role) -> bool {
    for (const std::size_t kind : roles[role]) {
      if (tried[kind]) continue;
      tried[kind] = true;
      bool has_room = std::count(filled_from.begin(), filled_from.end(), kind) < copies(kind);
      for (std::size_t other = 0; !has_room && other < roles.size(); ++other)
        has_room = filled_from[other] == kind && self(self, other);
      if (!has_room) continue;
      filled_from[role] = kind;
      return true;
    }
    return false;
  };
  for (std::size_t role = 0; role < roles.size(); ++role) {
    tried.assign(kinds, false);
    if (!fill(fill, role)) return false;
  }
  return true;
}

} // namespace exodds::deck::detail
