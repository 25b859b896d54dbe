#pragma once

// Seeded random programs with choices, each as text and as a brute force.

#include "plain_player.hpp"

#include <exodds/deck.hpp>

namespace plain {

enum class shape {
  fixed_policy,
  choices,
  /// Cards are shuffled back while the prizes are unknown, and then the player may try for a prize or draw.
  doubt
};

class random_game {
public:
  random_game(unsigned seed, shape wanted) : random_(seed), has_choices_(wanted != shape::fixed_policy) {
    for (int size = random_.between(5, 6); size > 0; --size)
      cards_ += static_cast<char>('a' + random_.between(0, 4));
    for (const char* name : {"g1", "g2"}) {
      std::string members = "abcde";
      random_.shuffle(members);
      groups_[name] = members.substr(0, 2);
    }
    // These fill every pile, so that any step may read one.
    add({"draw 0 to bench; draw 0 to discard; draw 0 to hidden face down", nothing});
    const std::size_t hand = 1 + random_.index(2), prizes = wanted == shape::doubt ? 2 : random_.index(3);
    add({text::concat("draw ", hand, "; draw ", prizes, " to prizes"),
         in_turn(draw(hand, "hand", true), draw(prizes, "prizes", false))});
    wanted == shape::doubt ? add_doubt() : add_steps();
  }

  [[nodiscard]] std::string describe() const {
    return text::concat(cards_, ' ', groups_, ": ", steps_.text, " ? ", question_);
  }
  [[nodiscard]] deck::question question() const { return deck::parse_question(question_); }

  [[nodiscard]] deck::scenario scenario() const {
    std::vector<deck::card> listed;
    for (const char* name : {"a", "b", "c", "d", "e"})
      listed.push_back({name, static_cast<int>(among(cards_, name).size())});
    deck::decklist list(listed);
    for (const char* name : {"g1", "g2"})
      list = list.with_group(name, {groups_.at(name).substr(0, 1), groups_.at(name).substr(1)});
    return deck::scenario(list, deck::parse_steps(steps_.text));
  }

  [[nodiscard]] rational brute_force() const {
    return from_exact(steps_.does(shuffled({{{{"deck", cards_}}, 1}}, "deck"), [&](const worlds& ends) {
      exact sum = 0;
      for (const auto& [world, p] : ends) sum += p * score_(world);
      return sum;
    }));
  }

private:
  struct written {
    std::string text;
    effect does;
  };

  struct written_test {
    std::string text;
    test holds;
  };

  static exact nothing(const worlds& all, const future& rest) { return rest(all); }

  void add(const written& next) {
    steps_ = {steps_.text + next.text + "; ", in_turn(steps_.does, next.does)};
  }
  std::string group() { return random_.among(std::array{"a", "b", "c", "g1", "g2", "any", "any"}); }

  std::string destination(const std::string& from) {
    std::string to = from;
    while (to == from)
      to = random_.among(std::array{"hand", "hand", "hand", "bench", "discard", "deck", "deck", "bottom",
                                    "top of deck", "prizes"});
    return to;
  }

  written_test comparison(const std::string& zone) {
    const std::string name = group();
    const std::size_t bound = 1 + random_.index(name == "any" ? 3 : 1);
    const bool is_floor = !random_.one_in(4);
    return {text::concat(name, " in ", zone, is_floor ? " >= " : " < ", bound),
            [=, members = groups_[name]](zones world) {
              return (among(world[zone], members).size() >= bound) == is_floor;
            }};
  }

  written_test visible_test() {
    return comparison(random_.among(std::array{"hand", "hand", "bench", "discard"}));
  }

  void ask() {
    const auto zone = [&] {
      return random_.among(std::array{"hand", "hand", "hand", "hand", "bench", "deck", "prizes"});
    };
    const written_test a = comparison(zone()), b = comparison(zone());
    const int form = random_.between(0, 5);
    question_ = form <= 2   ? a.text + " and " + b.text
                : form == 3 ? a.text + " or " + b.text
                : form == 4 ? a.text
                            : "count g1";
    score_ = [=, counted = groups_["g1"]](zones world) {
      if (form == 5) return static_cast<int>(among(world["hand"], counted).size());
      const bool holds =
          form <= 2 ? a.holds(world) && b.holds(world) : a.holds(world) || (form == 3 && b.holds(world));
      return holds ? 1 : 0;
    };
  }

  void add_steps() {
    const bool plays = has_choices_ && !random_.one_in(3);
    if (plays) declare();
    for (int left = plays ? 2 : random_.between(3, 4); left > 0; --left) {
      if (plays && (left == 2 || random_.one_in(3)))
        add({"play", [declared = declared_](const worlds& all, const future& rest) {
               return play(declared, "", all, rest);
             }});
      add(step(0));
    }
    ask();
  }

  void add_doubt() {
    add({"move all from hand to deck", move(9, "abcde", "hand", "deck")});
    const std::size_t cards = 1 + random_.index(2);
    add({text::concat("draw ", cards), draw(cards, "hand", true)});
    if (random_.one_in(2)) add(step(1));
    // The odds of the flip bring the two moves close, so that a hint about the prizes can tip the choice.
    const written prize =
        flip(random_.between(5, 9), {"{ move 1 random from prizes to hand }", take_blind("prizes", "hand")},
             {"{ }", nothing});
    add(either({"{ " + prize.text + " }", prize.does}, {"{ draw 1 }", draw(1, "hand", true)}));
    question_ = "a";
    score_ = [](zones world) { return among(world["hand"], "a").empty() ? 0 : 1; };
  }

  static written flip(int tenths, const written& heads, const written& tails) {
    return {text::concat("flip ", tenths, "/10 ", heads.text, " else ", tails.text),
            [=](const worlds& all, const future& rest) -> exact {
              return (tenths * heads.does(all, rest) + (10 - tenths) * tails.does(all, rest)) / 10;
            }};
  }

  static written either(const written& a, const written& b) {
    return {text::concat("either ", a.text, " or ", b.text), [=](const worlds& all, const future& rest) {
              return std::max(a.does(all, rest), b.does(all, rest));
            }};
  }

  /// Only a card that draws and then lies in the discard pile may go without a tag, so no game is endless.
  void declare() {
    for (const std::string name : {"a", "b", ""}) {
      if (name != "a" && random_.one_in(2)) continue;
      const bool is_cantrip = !name.empty() && random_.one_in(4);
      const std::string to =
          name.empty() || is_cantrip || !random_.one_in(4) ? "discard" : destination("hand");
      const std::string tag = is_cantrip ? "" : random_.among(std::array{"s", "t"});
      const written_test allowed =
          random_.one_in(4) ? visible_test() : written_test{"", [](const zones& /*world*/) { return true; }};
      const written body =
          is_cantrip ? written{"{ draw 1 }", draw(1, "hand", true)} : block(1, random_.between(1, 2));
      add({text::concat(name.empty() ? "action act" : text::concat("card ", name, " to ", to),
                        tag.empty() ? "" : " once " + tag, allowed.text.empty() ? "" : " if " + allowed.text,
                        ' ', body.text),
           nothing});
      declared_.push_back({name, to, tag, allowed.holds, body.does});
    }
  }

  written block(int depth, int steps) {
    written all{"{ ", nothing};
    for (; steps > 0; --steps) {
      const written next = step(depth);
      all = {all.text + next.text + "; ", in_turn(all.does, next.does)};
    }
    return {all.text + '}', all.does};
  }

  written branching_step() {
    const written a = block(1, 1), b = block(1, random_.between(0, 1));
    const int form = random_.between(0, has_choices_ ? 3 : 1);
    if (form == 0) return flip(random_.between(0, 10), a, b);
    if (form > 1) return either(a, b);
    const written_test when = visible_test();
    return {text::concat("if ", when.text, ' ', a.text, " else ", b.text),
            [=](const worlds& all, const future& rest) {
              return (when.holds(any_of(all)) ? a : b).does(all, rest);
            }};
  }

  written choice_step(std::size_t cards, const std::string& name) {
    if (random_.one_in(2)) {
      const std::string rest = random_.one_in(2) ? "deck" : destination("hand");
      return {text::concat("look ", cards + 1, " choose ", cards, ' ', name, " rest to ", rest),
              look(cards + 1, cards, groups_[name], rest)};
    }
    const std::string from = random_.among(std::array{"hand", "hand", "deck", "discard"});
    const std::string to = destination(from);
    const bool is_exact = random_.one_in(2);
    return {text::concat("choose ", is_exact ? "exactly " : "", cards, ' ', name, " from ", from, " to ", to),
            choose(cards, is_exact, groups_[name], from, to)};
  }

  written step(int depth) {
    const std::size_t cards = random_.one_in(3) ? 2 : 1;
    const std::string name = group();
    const int form = random_.between(depth == 0 ? 0 : 3, has_choices_ ? 18 : 12);
    if (form <= 2) return branching_step();
    if (form <= 5) return {text::concat("draw ", cards), draw(cards, "hand", true)};
    if (form == 6) return {text::concat("draw up to ", cards + 1), draw_up_to(cards + 1)};
    if (form == 7) {
      const std::string to = random_.among(std::array{"hidden", "bottom"});
      const bool is_seen = random_.one_in(3);
      return {text::concat("draw 1 to ", to, is_seen ? "" : " face down"), draw(1, to, is_seen)};
    }
    if (form == 8) {
      const std::string to = destination("prizes");
      return {"move 1 random from prizes to " + to, take_blind("prizes", to)};
    }
    if (form == 9) return {"move all from hand to deck", move(9, "abcde", "hand", "deck")};
    if (form > 12) return choice_step(cards, name);
    const std::string from = random_.among(std::array{"hand", "hand", "hand", "deck", "deck", "prizes"});
    const std::string to = destination(from);
    return {text::concat("move ", cards, ' ', name, " from ", from, " to ", to),
            move(cards, groups_[name], from, to)};
  }

  seeded random_;
  bool has_choices_;
  std::string cards_;
  std::map<std::string, std::string> groups_{{"a", "a"}, {"b", "b"}, {"c", "c"}, {"any", "abcde"}};
  std::vector<declaration> declared_;
  written steps_{"", nothing};
  std::string question_;
  std::function<int(zones)> score_;
};

} // namespace plain
