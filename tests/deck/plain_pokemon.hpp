#pragma once

// Pokémon's turns for a few cards, played by trying everything. It keeps each Pokémon in play as an object,
// where the library has counts and marks, and it shares no code with it.

#include "plain_draws.hpp"

#include <algorithm>
#include <array>
#include <compare>
#include <functional>

namespace plain_pokemon {

enum card : std::size_t { ralts, kirlia, gardevoir, pikachu, candy, nest, nemona, salvatore, blank, kinds };

inline const std::array<std::string, kinds> names{"Ralts",     "Kirlia", "Gardevoir", "Pikachu", "Rare Candy",
                                                  "Nest Ball", "Nemona", "Salvatore", "Blank"};

using pile = std::array<int, kinds>;

struct in_play {
  card top;
  bool is_new = true, has_used_ability = false;
  auto operator<=>(const in_play&) const = default;
};

struct position {
  pile deck{}, hand{};
  std::vector<in_play> board = {};
  int turn = 0;
  bool has_played_supporter = false;
  std::strong_ordering operator<=>(const position&) const = default;

  [[nodiscard]] int on_board(card wanted) const {
    return static_cast<int>(
        std::count_if(board.begin(), board.end(), [&](const in_play& one) { return one.top == wanted; }));
  }
};

class game {
public:
  game(int turns, bool second, std::function<bool(const position&)> goal)
      : turns_(turns), second_(second), goal_(std::move(goal)) {}

  /// The hand is a Ralts and `opening` other cards.
  exact value(const pile& deck, int opening) {
    return mean_of_draws(position{deck, {1}}, opening, [&](const position& now) {
      const auto with_active = [&](card basic) {
        return now.hand[basic] == 0 ? 0 : end_turn({now.deck, without(now, basic).hand, {{basic}}});
      };
      return std::max<exact>(with_active(ralts), with_active(pikachu));
    });
  }

private:
  exact draw_and_play(const position& now, int cards) {
    return mean_of_draws(now, cards, [&](const position& after) { return best(after); });
  }

  exact end_turn(position now) {
    if (now.turn++ == turns_) return goal_(now) ? 1 : 0;
    if (now.deck == pile{}) return 0;
    now.has_played_supporter = false;
    for (in_play& one : now.board) one = {one.top, now.turn == 1};
    return draw_and_play(now, 1);
  }

  static position without(position now, std::size_t played) {
    --now.hand[played];
    return now;
  }

  static position evolved(position now, std::size_t place, card top) {
    now.board[place] = {top};
    return now;
  }

  void list_basics(const position& now, std::vector<exact>& values) {
    if (now.board.size() == 6) return;
    if (now.hand[nest] > 0) values.push_back(best(without(now, nest)));
    for (const card basic : {ralts, pikachu}) {
      position benched = now;
      benched.board.push_back({basic});
      if (now.hand[basic] > 0) values.push_back(best(without(benched, basic)));
      if (now.hand[nest] > 0 && benched.deck[basic]-- > 0) values.push_back(best(without(benched, nest)));
    }
  }

  void list_uses_of(const position& now, std::size_t place, std::vector<exact>& values) {
    const in_play& one = now.board[place];
    const card next = one.top == ralts ? kirlia : gardevoir;
    if (one.top == ralts && !one.is_new && now.hand[candy] > 0 && now.hand[gardevoir] > 0)
      values.push_back(best(evolved(without(without(now, candy), gardevoir), place, gardevoir)));
    if (one.top <= kirlia && !one.is_new && now.hand[next] > 0)
      values.push_back(best(evolved(without(now, next), place, next)));
    for (std::size_t paid = 0; paid < kinds && one.top == kirlia && !one.has_used_ability; ++paid) {
      position refined = without(now, paid);
      refined.board[place].has_used_ability = true;
      if (now.hand[paid] > 0) values.push_back(draw_and_play(refined, 2));
    }
  }

  void list_supporters(position now, std::vector<exact>& values) {
    if (std::exchange(now.has_played_supporter, true) || (now.turn == 1 && !second_)) return;
    if (now.hand[nemona] > 0) values.push_back(draw_and_play(without(now, nemona), 3));
    // Salvatore finds only a Pokémon with no Ability, which Kirlia has.
    for (std::size_t place = 0; place < now.board.size() && now.hand[salvatore] > 0; ++place) {
      position found = evolved(without(now, salvatore), place, gardevoir);
      if (now.board[place].top == kirlia && found.deck[gardevoir]-- > 0) values.push_back(best(found));
    }
  }

  exact best(position now) {
    std::sort(now.board.begin(), now.board.end());
    if (const auto found = known_.find(now); found != known_.end()) return found->second;
    std::vector<exact> values{end_turn(now)};
    list_basics(now, values);
    for (std::size_t place = 0; place < now.board.size(); ++place) list_uses_of(now, place, values);
    list_supporters(now, values);
    return known_[now] = *std::max_element(values.begin(), values.end());
  }

  int turns_;
  bool second_;
  std::function<bool(const position&)> goal_;
  std::map<position, exact> known_;
};

} // namespace plain_pokemon
