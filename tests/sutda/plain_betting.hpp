#pragma once

// The best reply in a betting game, by recursion over every real card. It is written from the rules' wording,
// and shares nothing with the solver.

#include "plain_table.hpp"

#include <functional>

namespace plain {

using holding = std::vector<sutda::card>;
using betting_strategy = std::function<distribution<sutda::bet_move>(const sutda::betting_spot&)>;

class best_reply {
public:
  best_reply(sutda::betting_rules in_force, std::size_t seat, betting_strategy opponent)
      : rules_(std::move(in_force)), seat_(seat), opponent_(std::move(opponent)) {
    for (const auto& [held, ways] : sutda::all_pairs()) hands_[held] = read_hand(rules_.showdown, held);
  }

  /// What it wins a game.
  rational winnings() {
    const bool is_one_round = rules_.rounds == 1;
    return from_exact(deal({}, {}, {{{}, 1}}) / (is_one_round ? 190 * 153 : 20 * 19 * 18 * 17));
  }

  /// What each move wins on average, for each of the replying seat's spots that the opponent can lead to.
  std::map<sutda::betting_spot, std::map<sutda::bet_move, rational>> worths;

private:
  using move = sutda::bet_move;
  using range = std::vector<std::pair<holding, exact>>; // the opponent's cards, and its chance of playing so

  struct table {
    std::array<exact, 2> paid{1, 1};
    std::vector<move> after = {};
    std::size_t round_start = 0;
    int round = 1, bets = 0;
  };

  /// Each way to add the round's cards to `held`, from those not `out`.
  [[nodiscard]] std::vector<holding> dealt_on(const holding& held, const holding& out) const {
    const sutda::cards left =
        sutda::all_cards - sutda::cards(held.begin(), held.end()) - sutda::cards(out.begin(), out.end());
    std::vector<holding> all;
    for (const sutda::card one : left) {
      if (rules_.rounds == 2) all.emplace_back(held).push_back(one);
      for (const sutda::card other : left)
        if (rules_.rounds == 1 && one < other) all.push_back({one, other});
    }
    return all;
  }

  exact deal(const table& now, const holding& mine, const range& theirs) {
    exact total = 0;
    for (const holding& held : dealt_on(mine, {})) {
      range next;
      for (const auto& [cards, share] : theirs)
        if (std::find(cards.begin(), cards.end(), held.back()) == cards.end())
          for (const holding& more : dealt_on(cards, held)) next.emplace_back(more, share);
      total += play(now, held, next);
    }
    return total;
  }

  /// Each move, with what it adds on top of the call.
  [[nodiscard]] std::map<move, exact> options(const table& now, std::size_t seat) const {
    const exact owed = now.paid[1 - seat] - now.paid[seat], pot = now.paid[0] + now.paid[1] + owed;
    std::map<move, exact> all{{owed == 0 ? move::check : move::call, 0}};
    if (owed != 0) all[move::die] = 0;
    const bool has_checked =
        seat == 0 && now.after.size() > now.round_start && now.after[now.round_start] == move::check;
    if (now.bets == rules_.cap || (has_checked && !rules_.check_raise)) return all;
    std::set<exact> taken{0};
    for (const auto& [size, amount] : std::vector<std::pair<move, exact>>{{move::pping, owed == 0 ? 1 : 0},
                                                                          {move::ttadang, owed},
                                                                          {move::quarter, pot / 4},
                                                                          {move::half, pot / 2},
                                                                          {move::full, pot}}) {
      const exact past_stack = rules_.stack ? now.paid[seat] + owed + amount - to_exact(*rules_.stack) : 0;
      const exact cut = past_stack > 0 ? amount - past_stack : amount;
      if (std::count(rules_.sizes.begin(), rules_.sizes.end(), size) != 0 && taken.insert(cut).second)
        all[size] = cut;
    }
    return all;
  }

  static exact total_of(const range& theirs) {
    exact total = 0;
    for (const auto& item : theirs) total += item.second;
    return total;
  }

  exact play(const table& now, const holding& mine, const range& theirs) {
    if (theirs.empty()) return 0;
    const std::size_t seat = (now.after.size() - now.round_start) % 2;
    const int deals_to_come = now.round < rules_.rounds ? 18 * 17 : 1;
    std::vector<exact> results;
    for (const auto& [made, amount] : options(now, seat)) {
      const range left = seat == seat_ ? theirs : those_playing(made, now, theirs);
      table next = now;
      next.after.push_back(made);
      next.paid[seat] = now.paid[1 - seat] + amount;
      next.bets += amount > 0 ? 1 : 0;
      if (made == move::die)
        results.push_back(now.paid[seat] * total_of(left) * (seat == seat_ ? -deals_to_come : deals_to_come));
      else if (amount > 0 || (made == move::check && seat == 0))
        results.push_back(play(next, mine, left));
      else if (now.round < rules_.rounds)
        results.push_back(deal({next.paid, next.after, next.after.size(), 2, 0}, mine, left));
      else
        results.push_back(showdown(next.paid[0], mine, left));
      if (seat == seat_)
        worths[{mine, now.after}][made] = from_exact(results.back() / total_of(theirs) / deals_to_come);
    }
    return seat == seat_ ? *std::max_element(results.begin(), results.end())
                         : std::accumulate(results.begin(), results.end(), exact());
  }

  range those_playing(move made, const table& now, const range& theirs) {
    range left;
    for (const auto& [cards, share] : theirs) {
      const auto [mix, is_new] = mixes_.try_emplace({cards, now.after});
      if (is_new) mix->second = chances_of(opponent_(mix->first));
      if (const exact& chance = mix->second[made]; chance != 0) left.emplace_back(cards, share * chance);
    }
    return left;
  }

  [[nodiscard]] exact showdown(const exact& stake, const holding& mine, const range& theirs) const {
    exact total = 0;
    for (const auto& [cards, share] : theirs) {
      const std::vector<seat_hand> seats{hands_.at({mine[0], mine[1]}), hands_.at({cards[0], cards[1]})};
      const std::set<std::size_t> won = winners(rules_.showdown, seats);
      if (won.size() == 1) total += (stake + seats[*won.begin()].bonus) * (won.contains(0) ? share : -share);
    }
    return total;
  }

  sutda::betting_rules rules_;
  std::size_t seat_;
  betting_strategy opponent_;
  std::map<sutda::cards, seat_hand> hands_;
  std::map<sutda::betting_spot, chances<move>> mixes_;
};

} // namespace plain
