#pragma once

// Sutda with betting, as a game tree.
//
// The betting is listed once, since it does not depend on the cards. Two cards of a month that make the same
// hands with every other card are twins. Swapping them changes nothing in the game, so some sound strategy
// treats them alike, and the solver deals them as one kind. That leaves a quarter of the deals.

#include <exodds/sutda/betting_spot.hpp>
#include <exodds/sutda/detail/betting_state.hpp>
#include <exodds/sutda/showdown.hpp>

#include <compare>
#include <set>
#include <tuple>

namespace exodds::sutda::detail {

/// The indexes of a seat's cards, in the order of a `betting_spot`.
using holding = std::array<std::uint8_t, 2>;
inline constexpr std::uint8_t undealt = UINT8_MAX;

struct seat_view {
  std::uint32_t line;
  holding held;

  friend bool operator<(const seat_view& a, const seat_view& b) {
    return std::tie(a.line, a.held[0], a.held[1]) < std::tie(b.line, b.held[0], b.held[1]);
  }
};

struct table_state {
  std::uint32_t line = 0;
  std::array<holding, 2> held{{{undealt, undealt}, {undealt, undealt}}};

  // With the result named it falls back on <, since before version 17 libc++ has no <=> for arrays.
  friend std::strong_ordering operator<=>(const table_state&, const table_state&) = default;
};

enum class twins { merged, apart };

template <class = on_demand>
class betting_game {
public:
  /// `node_work` is what the caller is sure to spend on each node of the tree.
  betting_game(const betting_rules& in_force, twins dealing, std::uint64_t node_work, const work_meter& meter)
      : rules_(in_force) {
    validate(in_force);
    for (const card one : all_cards) {
      const bool is_merged =
          dealing == twins::merged && one.index() % 2 == 1 && is_twin(card(one.index() - 1), one);
      kind_of_.push_back(static_cast<std::uint8_t>(one.index() - (is_merged ? 1 : 0)));
    }
    list_lines(node_work, meter);
  }

  game_node<seat_view, bet_move, table_state> operator()(const table_state& state) const {
    const line& at = lines_[state.line];
    for (std::size_t seat = 0; seat < 2; ++seat)
      if (state.held[seat][cards_held(at) - 1] == undealt) return deal(state, seat);
    if (at.state.now == betting_state::stage::died)
      return at.state.seat == 0 ? -at.state.paid[0] : at.state.paid[1];
    if (at.state.now == betting_state::stage::showdown) return settle(state, at.state.paid[0]);
    game_turn<seat_view, bet_move, table_state> turn{
        static_cast<game_seat>(at.state.seat), {state.line, as_kinds(state.held[at.state.seat])}, {}};
    turn.moves.reserve(at.moves.size());
    for (std::uint32_t i = 0; i < at.moves.size(); ++i)
      turn.moves.emplace_back(at.moves[i], table_state{at.first_sequel + i, state.held});
    return turn;
  }

  /// The real spots that a view stands for.
  [[nodiscard]] std::vector<betting_spot> spots_of(const seat_view& sees) const {
    std::vector<betting_spot> spots;
    const std::vector<bet_move>& after = lines_[sees.line].after;
    for (const card first : cards_of_kind(sees.held[0])) {
      if (sees.held[1] == undealt) spots.push_back({{first}, after});
      for (const card second : cards_of_kind(sees.held[1]))
        if (rules_.rounds == 1 ? first < second : first != second) spots.push_back({{first, second}, after});
    }
    return spots;
  }

  /// A strategy's mix with each size under its name here. Throws `bad_input` for a move that is not allowed.
  [[nodiscard]] distribution<bet_move> checked(const seat_view& sees,
                                               const distribution<bet_move>& mix) const {
    const line& at = lines_[sees.line];
    return mix.transform([&](bet_move move) {
      const bet_move name = at.state.name_for(rules_, move);
      if (std::find(at.moves.begin(), at.moves.end(), name) != at.moves.end()) return name;
      throw bad_input(concat("the strategy plays ", quote(to_string(move)), " with ",
                             to_string(spots_of(sees).front()), ", but may only play ",
                             join(at.moves, ", ")));
    });
  }

private:
  /// A line of betting.
  struct line {
    betting_state state = {};
    std::vector<bet_move> after = {}, moves = {};
    std::uint32_t first_sequel = 0;
  };

  [[nodiscard]] bool is_twin(card a, card b) const {
    const cards others = all_cards - cards{a, b};
    return std::all_of(others.begin(), others.end(), [&](card other) {
      return strength_of(rules_.showdown, {a, other}) == strength_of(rules_.showdown, {b, other}) &&
             special_of(rules_.showdown, {a, other}) == special_of(rules_.showdown, {b, other});
    });
  }

  /// Refuses as soon as the lines listed are too many to walk for every deal.
  void list_lines(std::uint64_t node_work, const work_meter& meter) {
    const std::uint64_t unlike = std::set(kind_of_.begin(), kind_of_.end()).size();
    const std::uint64_t holdings = unlike * unlike / (rules_.rounds == 1 ? 2 : 1);
    const std::uint64_t fewest_deals = holdings * holdings * 3 / 4; // the rest share a card
    lines_.emplace_back();
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      meter.foresee(cost(lines_.size()) * fewest_deals * node_work);
      lines_[i].moves = lines_[i].state.moves(rules_);
      lines_[i].first_sequel = static_cast<std::uint32_t>(lines_.size());
      const line before = lines_[i];
      for (const bet_move move : before.moves) {
        lines_.push_back({before.state.after(rules_, move), before.after});
        lines_.back().after.push_back(move);
      }
    }
  }

  [[nodiscard]] std::size_t cards_held(const line& at) const {
    return at.state.round < rules_.rounds ? 1 : 2;
  }

  [[nodiscard]] holding as_kinds(holding held) const {
    for (std::uint8_t& index : held)
      if (index != undealt) index = kind_of_[index];
    return held;
  }

  [[nodiscard]] std::vector<card> cards_of_kind(std::uint8_t kind) const {
    std::vector<card> found;
    for (const card one : all_cards)
      if (kind_of_[static_cast<std::size_t>(one.index())] == kind) found.push_back(one);
    return found;
  }

  /// Adds each way to give the seat its next `count` cards. Of two twins, the first always goes first.
  void add_deals(const table_state& state, std::size_t seat, int count,
                 std::vector<table_state>& deals) const {
    if (count == 0) return deals.push_back(state);
    const auto is_out = [&](std::uint8_t index) {
      return std::any_of(state.held.begin(), state.held.end(),
                         [&](holding held) { return held[0] == index || held[1] == index; });
    };
    for (const card dealt : all_cards) {
      const auto index = static_cast<std::uint8_t>(dealt.index());
      if (is_out(index)) continue;
      table_state next = state;
      holding& held = next.held[seat];
      held[held[0] == undealt ? 0 : 1] = is_out(kind_of_[index]) ? index : kind_of_[index];
      if (rules_.rounds == 1 && held[1] < held[0]) std::swap(held[0], held[1]);
      add_deals(next, seat, count - 1, deals);
    }
  }

  [[nodiscard]] distribution<table_state> deal(const table_state& state, std::size_t seat) const {
    std::vector<table_state> deals;
    add_deals(state, seat, rules_.rounds == 1 ? 2 : 1, deals);
    return uniform(deals);
  }

  [[nodiscard]] rational settle(const table_state& state, const rational& stake) const {
    const auto hand_of = [&](std::size_t seat) {
      return cards{card(state.held[seat][0]), card(state.held[seat][1])};
    };
    const ending result = showdown(rules_.showdown, {hand_of(0), hand_of(1)}).of(0);
    if (result != ending::win && result != ending::lose) return 0;
    const small_rational bonus = rules_.showdown.bonus[classify(hand_of(result == ending::win ? 0 : 1))];
    const rational won = bonus == 0 ? stake : stake + bonus;
    return result == ending::win ? won : -won;
  }

  betting_rules rules_;
  std::vector<std::uint8_t> kind_of_; // for each card, the first of its twins
  std::vector<line> lines_;
};

} // namespace exodds::sutda::detail
