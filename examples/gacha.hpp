#pragma once

// A gacha banner with a pity counter. A pull wins 0.6% of the time, 6 points more for each pull from the
// 74th, and surely on the 90th. A win is the wanted item half the time, or surely after a miss.

#include <exodds/counting.hpp>

#include <algorithm>

namespace gacha {

struct account {
  int copies = 0;
  int dry_pulls = 0;
  bool has_missed = false;
  auto operator<=>(const account&) const = default;
};

inline exodds::rational win_chance(int dry_pulls) {
  return {std::min(1000, 6 + 60 * std::max(0, dry_pulls - 72)), 1000};
}

inline exodds::distribution<account> pull(const account& now) {
  const exodds::rational win = win_chance(now.dry_pulls), wanted = now.has_missed ? win : win / 2;
  return exodds::weighted<account>({{{now.copies + 1, 0, false}, wanted},
                                    {{now.copies, 0, true}, win - wanted},
                                    {{now.copies, now.dry_pulls + 1, now.has_missed}, 1 - win}});
}

inline exodds::distribution<int> copies_after(int pulls, const exodds::budget& limits = {}) {
  return after_steps(account{}, pull, pulls, limits).transform(&account::copies);
}

} // namespace gacha
