// The engine against every ordering of a tiny deck, under random programs. A card is a letter and a zone a
// string.

#include "support.hpp"

#include <exodds/deck.hpp>

#include <functional>

namespace {

using zones = std::map<std::string, std::string>;
using worlds = chances<zones>;

struct plain_test {
  std::string text;
  std::function<bool(zones)> holds;
};

template <class Function>
worlds each_world(const worlds& before, const Function& function) {
  worlds after;
  for (const auto& [world, p] : before)
    for (const auto& [next, r] : function(world)) after[next] += p * r;
  return after;
}

struct plain_step {
  std::string text;
  std::function<worlds(const worlds&)> run;
};

plain_step in_each_world(const std::string& text, const std::function<worlds(zones)>& run) {
  return {text, [=](const worlds& before) { return each_world(before, run); }};
}

worlds each_order(zones world, const std::string& zone) {
  worlds all;
  std::string& cards = world[zone];
  std::sort(cards.begin(), cards.end());
  do all[world] = 1;
  while (std::next_permutation(cards.begin(), cards.end()));
  for (auto& item : all) item.second /= all.size();
  return all;
}

/// Puts down the cards in the zone "moving".
worlds put_down(const zones& start, const std::string& to) {
  return each_world(to == "bottom" || to == "top of deck" ? each_order(start, "moving") : worlds{{start, 1}},
                    [&](zones world) {
                      if (to == "top of deck") world["deck"].insert(0, std::exchange(world["moving"], ""));
                      world[to == "bottom" || to == "top of deck" ? "deck" : to] +=
                          std::exchange(world["moving"], "");
                      for (const char* pile : {"hand", "prizes", "discard"})
                        std::sort(world[pile].begin(), world[pile].end());
                      return to == "deck" ? each_order(world, "deck") : worlds{{world, 1}};
                    });
}

void take_top(zones& world, const std::string& from, std::size_t cards) {
  world["moving"] += world[from].substr(0, cards);
  world[from].erase(0, cards);
}

int count_in(const std::string& cards, const std::string& group) {
  return static_cast<int>(std::count_if(cards.begin(), cards.end(),
                                        [&](char card) { return group.find(card) != std::string::npos; }));
}

class random_program {
public:
  explicit random_program(unsigned seed) : random_(seed) {
    for (int size = random_.one_in(8) ? 6 : random_.between(3, 5); size > 0; --size)
      cards += static_cast<char>('a' + random_.between(0, 3));
    for (const char* name : {"g1", "g2"}) {
      std::string members = "abcd";
      random_.shuffle(members);
      groups[name] = members.substr(0, 2 + random_.index(2));
    }
  }

  plain_test test(int depth = 0) {
    const int form = random_.between(depth < 2 ? 0 : 3, 8);
    if (form <= 2) {
      const plain_test a = test(depth + 1);
      const plain_test b = test(depth + 1);
      if (form == 0) return {"not " + a.text, [=](const zones& world) { return !a.holds(world); }};
      return {text::concat('(', a.text, form == 1 ? " and " : " or ", b.text, ')'), [=](const zones& world) {
                return form == 1 ? a.holds(world) && b.holds(world) : a.holds(world) || b.holds(world);
              }};
    }
    if (form == 3) return each_test();
    if (form == 8) return sum_test();
    const std::string name = group();
    const std::string zone = random_.one_in(2) ? "hand" : random_.among(filled_);
    const int wanted = random_.between(0, 2);
    return {text::concat(name, " in ", zone, form == 4 ? text::concat(" = ", wanted) : ""),
            [=, members = groups[name]](zones world) {
              return form == 4 ? count_in(world[zone], members) == wanted
                               : count_in(world[zone], members) > 0;
            }};
  }

  plain_step steps(int count, int depth = 0) {
    plain_step all{"", [](const worlds& before) { return before; }};
    for (; count > 0; --count) {
      const plain_step next = step(depth);
      all = {all.text + next.text + "; ",
             [earlier = all.run, next](const worlds& before) { return next.run(earlier(before)); }};
    }
    return all;
  }

  std::string cards;
  std::map<std::string, std::string> groups{{"a", "a"}, {"b", "b"}, {"c", "c"}, {"any", "abcd"}};

private:
  std::string group() { return random_.among(std::array{"a", "b", "c", "g1", "g2", "any"}); }

  std::string destination(const std::string& from) {
    std::string to = from;
    while (to == from) to = random_.among(std::array{"hand", "hand", "prizes", "discard", "deck", "bottom"});
    if (to != "bottom") filled_.push_back(to);
    return to;
  }

  plain_test each_test() {
    const std::array names{group(), group(), group()};
    return {"each(" + text::join(names, ", ") + ')', [names, members = groups](zones world) {
              std::string hand = world["hand"] + "zzz";
              std::sort(hand.begin(), hand.end());
              const auto fills = [&](std::size_t i) {
                return members.at(names.at(i)).find(hand[i]) != std::string::npos;
              };
              do
                if (fills(0) && fills(1) && fills(2)) return true;
              while (std::next_permutation(hand.begin(), hand.end()));
              return false;
            }};
  }

  plain_test sum_test() {
    const std::string first = group(), second = group(), zone = random_.among(filled_);
    const int factor = random_.between(1, 3), bound = random_.between(-1, 4);
    const bool subtracts = random_.one_in(3), is_least = random_.one_in(2);
    return {text::concat(first, subtracts ? " in hand - " : " in hand + ", factor, " * ", second, " in ",
                         zone, is_least ? " >= " : " < ", bound),
            [=, one = groups[first], other = groups[second]](zones world) {
              const auto sum = count_in(world["hand"], one) +
                               (subtracts ? -factor : factor) * count_in(world[zone], other);
              return (sum >= bound) == is_least;
            }};
  }

  plain_step move_step() {
    const std::string from = random_.among(filled_);
    const std::string to = random_.one_in(6) ? "top of deck" : destination(from);
    const std::string name = group();
    const int form = random_.between(0, 4); // all, all of a group, then at random, or plain
    const std::size_t most = form <= 1 ? 9 : 1 + random_.index(2);
    const std::string what = form == 0   ? "all"
                             : form == 1 ? "all " + name
                                         : text::concat(most, ' ', name, form == 2 ? ", random" : "");
    return in_each_world(text::concat("move ", what, " from ", from, " to ", to),
                         [=, order = groups[form == 0 ? "any" : name]](zones start) {
                           for (const char card : order)
                             while (start["moving"].size() < most &&
                                    start[from].find(card) != std::string::npos) {
                               start[from].erase(start[from].find(card), 1);
                               start["moving"] += card;
                             }
                           return each_world(each_order(start, from), [&](zones world) {
                             if (form == 2) take_top(world, from, most - world["moving"].size());
                             return put_down(world, to);
                           });
                         });
  }

  plain_step look_step(std::size_t seen) {
    const std::string name = group();
    return in_each_world(text::concat("look ", seen, " take ", name), [=, order = groups[name]](zones world) {
      for (const char card : order) {
        if (world["deck"].find(card) >= seen) continue;
        world["deck"].erase(world["deck"].find(card), 1);
        world["hand"] += card;
        break;
      }
      return put_down(world, "deck");
    });
  }

  plain_step redraw_step(std::size_t count) {
    const plain_test keep = test(1);
    return in_each_world(text::concat("draw ", count, " until ", keep.text), [=](const zones& start) {
      worlds kept = each_world(each_order(start, "deck"), [&](zones world) {
        take_top(world, "deck", count);
        return put_down(world, "hand");
      });
      std::erase_if(kept, [&](const auto& item) { return !keep.holds(item.first); });
      if (kept.empty()) throw impossible("never");
      exact total = 0;
      for (const auto& item : kept) total += item.second;
      for (auto& item : kept) item.second /= total;
      return kept;
    });
  }

  plain_step step(int depth) {
    const int form = random_.between(0, depth < 2 ? 13 : 10);
    const std::size_t count = 1 + random_.index(3);
    if (form == 0 && random_.one_in(2))
      return in_each_world(text::concat("draw up to ", count), [=](zones world) {
        take_top(world, "deck", count - std::min(count, world["hand"].size()));
        return put_down(world, "hand");
      });
    if (form <= 3) {
      const std::string to = destination("deck");
      return in_each_world(text::concat("draw ", count, " to ", to), [=](zones world) {
        take_top(world, "deck", count);
        return put_down(world, to);
      });
    }
    if (form <= 7) return move_step();
    if (form <= 9) return look_step(count);
    if (form == 10)
      return random_.one_in(2)
                 ? redraw_step(count)
                 : in_each_world("shuffle", [](const zones& world) { return each_order(world, "deck"); });
    const plain_test when = test(1);
    const plain_step body = steps(2, depth + 1);
    if (form == 11)
      return {"repeat 2 { " + body.text + '}',
              [=](const worlds& before) { return body.run(body.run(before)); }};
    const plain_step otherwise = steps(form - 12, depth + 1);
    return {text::concat("if ", when.text, " { ", body.text, "} else { ", otherwise.text, '}'),
            [=](const worlds& before) {
              worlds yes, no;
              for (const auto& item : before) (when.holds(item.first) ? yes : no).insert(item);
              worlds after = body.run(yes);
              for (const auto& [world, p] : otherwise.run(no)) after[world] += p;
              return after;
            }};
  }

  seeded random_;
  std::vector<std::string> filled_{"hand", "deck"};
};

deck::decklist deck_of(const random_program& made) {
  std::vector<deck::card> cards;
  for (const char* name : {"a", "b", "c", "d"}) cards.push_back({name, count_in(made.cards, name)});
  deck::decklist list(cards);
  for (const char* name : {"g1", "g2"}) {
    std::vector<std::string> members;
    for (const char card : made.groups.at(name)) members.emplace_back(1, card);
    list = list.with_group(name, members);
  }
  return list;
}

} // namespace

TEST_CASE("random programs match every ordering of the deck") {
  int uncertain = 0;
  for (unsigned seed = 0; seed < 1200; ++seed) {
    random_program made(seed);
    const plain_step program = made.steps(2 + static_cast<int>(seed % 5));
    INFO("seed " << seed << ", deck " << made.cards << ": " << program.text);
    const deck::steps parsed = deck::parse_steps(program.text);
    REQUIRE(to_string(deck::parse_steps(to_string(parsed))) == to_string(parsed));
    const deck::scenario played(deck_of(made), parsed);
    worlds ends;
    try {
      ends = program.run(each_order({{"deck", made.cards}}, "deck"));
    } catch (const impossible&) {
      REQUIRE_REFUSED(impossible, "never", played.chance(deck::has("a")));
      continue;
    }
    for (int question = 0; question < 10; ++question) {
      const plain_test asked = made.test();
      exact expected = 0;
      for (const auto& [world, p] : ends) expected += asked.holds(world) ? p : exact(0);
      INFO(asked.text);
      REQUIRE(played.chance(deck::parse_condition(asked.text)) == from_exact(expected));
      uncertain += expected * (1 - expected) > 0 ? 1 : 0;
      if (question != 0) continue;
      const deck::estimate sampled = estimate_of(played, {deck::parse_condition(asked.text)}, {2'000, seed});
      REQUIRE(std::abs(sampled.value - expected.convert_to<double>()) <= sampled.high - sampled.low);
    }
  }
  REQUIRE(uncertain > 1000);
}
