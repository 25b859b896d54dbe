#pragma once

// Best play by brute force. It holds every ordering of a tiny deck that fits what has been seen, and tries
// every move for all of them at once. A card is a letter and a zone a string. Nothing is merged or
// remembered.

#include "support.hpp"

#include <functional>
#include <set>

namespace plain {

/// `seen` is what the last step showed, beyond the face-up zones.
using zones = std::map<std::string, std::string>;
using worlds = chances<zones>;
/// What the rest of the game is worth, summed over the worlds.
using future = std::function<exact(const worlds&)>;
using effect = std::function<exact(const worlds&, const future&)>;
using change = std::function<void(zones&)>;
using test = std::function<bool(zones)>;

inline std::string sorted(std::string cards) {
  std::sort(cards.begin(), cards.end());
  return cards;
}

inline std::string among(std::string cards, const std::string& group) {
  std::erase_if(cards, [&](char card) { return group.find(card) == std::string::npos; });
  return cards;
}

inline worlds changed(const worlds& before, const change& edit) {
  worlds after;
  for (const auto& item : before) {
    zones world = item.first;
    edit(world);
    for (const char* pile : {"hand", "bench", "discard", "prizes", "hidden"})
      world[pile] = sorted(world[pile]);
    after[world] += item.second;
  }
  return after;
}

inline worlds shuffled(const worlds& before, const std::string& zone) {
  worlds after;
  for (const auto& item : changed(before, [&](zones& world) { world[zone] = sorted(world[zone]); })) {
    std::vector<zones> orders;
    zones world = item.first;
    do orders.push_back(world);
    while (std::next_permutation(world[zone].begin(), world[zone].end()));
    for (const zones& order : orders) after[order] += item.second / orders.size();
  }
  return after;
}

/// The player goes on separately from each thing that can be seen.
inline exact observe(const worlds& all, const future& rest) {
  std::map<std::string, worlds> by_sight;
  for (const auto& item : all) {
    zones world = item.first;
    const std::string seen = std::exchange(world["seen"], "");
    by_sight[text::concat(world["hand"], '|', world["bench"], '|', world["discard"], '|', seen)][world] +=
        item.second;
  }
  exact sum = 0;
  for (const auto& item : by_sight) sum += rest(item.second);
  return sum;
}

inline zones any_of(const worlds& all) { return all.begin()->first; }

inline void lift(zones& world, const std::string& from, const std::string& cards) {
  for (const char card : cards) world[from].erase(world[from].find(card), 1);
  world["moving"] += cards;
}

inline void lift_first(zones& world, const std::string& from, std::size_t cards) {
  lift(world, from, world[from].substr(0, cards));
}

/// Puts down the cards in "moving". Those that go on top keep their order.
inline worlds put_down(const worlds& before, const std::string& to) {
  const worlds after = changed(to == "bottom" ? shuffled(before, "moving") : before, [&](zones& world) {
    const std::string cards = std::exchange(world["moving"], "");
    if (to == "top of deck")
      world["deck"].insert(0, cards);
    else
      world[to == "bottom" ? "deck" : to] += cards;
  });
  return to == "deck" ? shuffled(after, "deck") : after;
}

/// Every sequence of `least` to `most` of the cards; unless `is_ordered`, in one order only.
inline std::set<std::string> selections(std::string cards, std::size_t least, std::size_t most,
                                        bool is_ordered) {
  std::set<std::string> all;
  cards = sorted(cards);
  do
    for (std::size_t size = least; size <= most; ++size)
      all.insert(is_ordered ? cards.substr(0, size) : sorted(cards.substr(0, size)));
  while (std::next_permutation(cards.begin(), cards.end()));
  return all;
}

inline bool is_hidden(const std::string& zone) {
  return zone == "deck" || zone == "prizes" || zone == "hidden";
}

/// Shows a zone that is searched.
inline exact look_through(const worlds& all, const std::string& zone, const future& rest) {
  return observe(
      changed(all, [&](zones& world) { world["seen"] = is_hidden(zone) ? sorted(world[zone]) : ""; }), rest);
}

inline effect draw(std::size_t cards, const std::string& to, bool is_seen) {
  return [=](const worlds& all, const future& rest) {
    return observe(put_down(changed(all,
                                    [&](zones& world) {
                                      lift_first(world, "deck", cards);
                                      world["seen"] = is_seen ? sorted(world["moving"]) : "";
                                    }),
                            to),
                   rest);
  };
}

inline effect draw_up_to(std::size_t cards) {
  return [=](const worlds& all, const future& rest) {
    return draw(cards - std::min(cards, any_of(all)["hand"].size()), "hand", true)(all, rest);
  };
}

inline effect choose(std::size_t cards, bool is_exact, const std::string& group, const std::string& from,
                     const std::string& to) {
  return [=](const worlds& start, const future& rest) {
    return look_through(start, from, [&](const worlds& all) {
      const std::string offered = among(any_of(all)[from], group);
      const std::size_t most = std::min(cards, offered.size());
      exact best = 0;
      for (const std::string& taken : selections(offered, is_exact ? most : 0, most, to == "top of deck")) {
        const worlds lifted = changed(all, [&](zones& world) { lift(world, from, taken); });
        best = std::max(best, rest(put_down(from == "deck" ? shuffled(lifted, "deck") : lifted, to)));
      }
      return best;
    });
  };
}

inline effect look(std::size_t cards, std::size_t taken, const std::string& group, const std::string& to) {
  return [=](const worlds& start, const future& rest) {
    const worlds looking = changed(start, [&](zones& world) {
      lift_first(world, "deck", cards);
      world["seen"] = world["look"] = sorted(std::exchange(world["moving"], ""));
    });
    return observe(looking, [&](const worlds& all) {
      return choose(taken, false, group, "look", "hand")(
          all, [&](const worlds& left) { return choose(9, true, "abcde", "look", to)(left, rest); });
    });
  };
}

/// In the group's order.
inline effect move(std::size_t cards, const std::string& group, const std::string& from,
                   const std::string& to) {
  return [=](const worlds& start, const future& rest) {
    return look_through(start, from, [&](const worlds& all) {
      std::string taken;
      for (const char card : group) taken += among(any_of(all)[from], {card});
      worlds lifted = changed(all, [&](zones& world) { lift(world, from, taken.substr(0, cards)); });
      if (from == "deck") lifted = shuffled(lifted, "deck");
      if (to == "top of deck")
        lifted = changed(shuffled(lifted, "moving"), [](zones& world) { world["seen"] = world["moving"]; });
      return observe(put_down(lifted, to), rest);
    });
  };
}

/// From a face-down pile, unseen unless it turns up.
inline effect take_blind(const std::string& from, const std::string& to) {
  return [=](const worlds& all, const future& rest) {
    worlds lifted;
    for (const auto& [world, p] : all) {
      const std::string pile = zones(world)[from];
      for (const char card : pile)
        for (const auto& item :
             changed({{world, p / pile.size()}}, [&](zones& next) { lift(next, from, {card}); }))
          lifted[item.first] += item.second;
      if (pile.empty()) lifted[world] += p;
    }
    return observe(put_down(lifted, to), rest);
  };
}

inline effect in_turn(const effect& first, const effect& second) {
  return [=](const worlds& all, const future& rest) {
    return first(all, [&](const worlds& next) { return second(next, rest); });
  };
}

struct declaration {
  std::string group; ///< Empty for an action.
  std::string to, tag;
  test is_allowed;
  effect does;
};

inline exact play(const std::vector<declaration>& declared, const std::string& tags_used, const worlds& all,
                  const future& rest) {
  exact best = rest(all);
  for (const declaration& one : declared) {
    if (!among(tags_used, one.tag).empty()) continue;
    const std::size_t cards = one.group.empty() ? 0 : 1;
    const std::string held = among(any_of(all)["hand"], one.group);
    if (held.size() < cards) continue;
    for (const std::string& card : selections(held, cards, cards, false)) {
      const worlds played = put_down(changed(all, [&](zones& world) { lift(world, "hand", card); }), one.to);
      if (!one.is_allowed(any_of(played))) continue;
      best = std::max(best, one.does(played, [&](const worlds& next) {
        return play(declared, tags_used + one.tag, next, rest);
      }));
    }
  }
  return best;
}

} // namespace plain
