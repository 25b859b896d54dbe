#include "advice.hpp"

#include <map>
#include <span>
#include <tuple>

namespace commands::sutda {
namespace {

namespace game = exodds::sutda;
namespace report = exodds::report;
using exodds::rational;

/// Whether it is special, how weak it is, and its name. A lone card is listed by its month.
using hand_place = std::tuple<bool, int, std::string>;

hand_place place_of(const game::rules& in_force, const std::vector<game::card>& held) {
  if (held.size() == 1) return {false, held[0].index(), to_string(held[0])};
  const game::cards pair(held.begin(), held.end());
  return {special_of(in_force, pair) != game::special::none, -static_cast<int>(classify(pair)),
          name_of(in_force, pair, game::language::english)};
}

/// Each counts as often as it is reached, or equally if none is. Any that is reached has its worths.
move_mix mean_of(std::span<const move_mix> mixes) {
  move_mix mean;
  for (const move_mix& one : mixes) mean.reached += one.reached;
  for (const auto& first : mixes.front().moves) mean.moves.push_back({first.move, 0, rational()});
  for (const move_mix& one : mixes) {
    const rational share = mean.reached == 0 ? rational(1, mixes.size()) : one.reached / mean.reached;
    for (std::size_t i = 0; i < mean.moves.size() && share != 0; ++i) {
      auto& total = mean.moves[i];
      const std::optional<rational>& worth = one.moves[i].worth;
      total.probability += share * one.moves[i].probability;
      total.worth = total.worth && worth ? std::optional(*total.worth + share * *worth) : std::nullopt;
    }
  }
  return mean;
}

std::string whole_percent(const rational& share) { return to_decimal(100 * share, 0); }

/// `half 62%, check 38%`, with the boldest move first.
std::string mix_in_words(const move_mix& mix) {
  std::vector<std::string> parts;
  for (auto one = mix.moves.rbegin(); one != mix.moves.rend(); ++one) {
    const std::string percent = whole_percent(one->probability);
    if (percent != "0") parts.push_back(concat(to_string(one->move), ' ', percent, '%'));
  }
  return parts.size() == 1 ? parts[0].substr(0, parts[0].find(' ')) : text::join(parts, ", ");
}

/// The moves that a row's mix leaves out, though they are a toss-up for each of its hands.
std::string toss_ups_in_words(std::span<const move_mix> hands, const move_mix& mean) {
  std::map<game::bet_move, std::size_t> hands_for;
  for (const move_mix& hand : hands)
    for (const auto& close : toss_up(hand, {1, toss_up_parts})) ++hands_for[close.move];
  std::vector<game::bet_move> moves;
  for (const auto& one : mean.moves)
    if (whole_percent(one.probability) == "0" && hands_for[one.move] == hands.size())
      moves.push_back(one.move);
  return moves.empty() ? "" : concat("; a toss-up with ", text::join(moves, " or "));
}

std::string advice_in_words(std::span<const move_mix> hands) {
  const move_mix mean = mean_of(hands);
  return mix_in_words(mean) + toss_ups_in_words(hands, mean);
}

/// Only to decide which hands share a row.
struct rough_hand {
  std::string words;
  double weight = 0;
  std::vector<double> chances = {}, worths = {};
  /// One of three or more in a row with the same advice, which is easy to learn as it is.
  bool is_clear = false;
};

std::vector<rough_hand> rough_hands(const position_advice& advice) {
  constexpr double least_weight = 1e-30; // so that hands that never come here count equally
  std::vector<rough_hand> hands;
  for (const hand_advice& one : advice.hands) {
    if (one.is_special) break;
    hands.push_back({advice_in_words({&one.mix, 1}), to_double(one.mix.reached) + least_weight});
    for (const auto& move : one.mix.moves) {
      hands.back().chances.push_back(to_double(move.probability));
      if (move.worth) hands.back().worths.push_back(to_double(*move.worth));
    }
  }
  for (std::size_t i = 2; i < hands.size(); ++i)
    if (hands[i - 2].words == hands[i].words && hands[i - 1].words == hands[i].words)
      hands[i - 2].is_clear = hands[i - 1].is_clear = hands[i].is_clear = true;
  return hands;
}

bool may_share_a_row(std::span<const rough_hand> run, joining how) {
  if (std::all_of(run.begin(), run.end(), [&](const rough_hand& one) { return one.words == run[0].words; }))
    return true;
  std::vector<double> mean(run[0].chances.size());
  double total = 0;
  for (const rough_hand& one : run) {
    if (how == joining::same_advice || one.is_clear || one.worths.empty()) return false;
    total += one.weight;
    for (std::size_t i = 0; i < mean.size(); ++i) mean[i] += one.weight * one.chances[i];
  }
  return std::all_of(run.begin(), run.end(), [&](const rough_hand& one) {
    double lost = 0;
    for (std::size_t i = 0; i < mean.size(); ++i) lost += (one.chances[i] - mean[i] / total) * one.worths[i];
    return lost * close_call_parts <= 1;
  });
}

std::string amount_in_words(const rational& amount) {
  constexpr int most_places = 6;
  rational shifted = amount;
  for (int places = 0; places <= most_places; ++places, shifted *= 10)
    if (shifted.denominator() == 1) return to_decimal(amount, places);
  return to_string(amount);
}

} // namespace

position_advice advice_after(const game::betting_rules& in_force, const game::betting_solution& solved,
                             const std::vector<game::bet_move>& moves) {
  position_advice advice{position_after(in_force, moves)};
  const auto& all = solved.of(advice.position.seat).spots;
  std::map<hand_place, std::vector<move_mix>> by_hand;
  for (auto at = all.lower_bound({{}, advice.position.after});
       at != all.end() && at->first.after == advice.position.after; ++at) {
    by_hand[place_of(in_force.showdown, at->first.held)].push_back(at->second);
    advice.reached += at->second.reached;
  }
  for (const auto& [place, alike] : by_hand)
    advice.hands.push_back({std::get<2>(place), std::get<0>(place), mean_of(alike)});
  return advice;
}

std::string describe(const game::betting_position& position, const std::string& holding) {
  return concat("Seat ", static_cast<int>(position.seat) + 1,
                position.after.empty() ? " to open" : " after " + text::join(position.after, " "), ", with ",
                position.owed == 0 ? "" : amount_in_words(position.owed) + " to call and ",
                amount_in_words(position.pot), " in the pot", holding,
                position.all_in ? concat("; ", to_string(*position.all_in), " is all-in") : "");
}

report::table runs_table(const position_advice& advice, joining how) {
  const std::vector<rough_hand> plain = rough_hands(advice);
  report::table runs{"advice", describe(advice.position), {"holding", "play"}};
  for (std::size_t first = 0, length = 0; first < advice.hands.size(); first += length) {
    length = first < plain.size() ? plain.size() - first : 1;
    while (length > 1 && !may_share_a_row(std::span(plain).subspan(first, length), how)) --length;
    std::vector<move_mix> mixes;
    for (std::size_t i = first; i < first + length; ++i) mixes.push_back(advice.hands[i].mix);
    const std::string last = (length == 2 ? ", " : " to ") + advice.hands[first + length - 1].hand;
    runs.rows.push_back({advice.hands[first].hand + (length == 1 ? "" : last), advice_in_words(mixes)});
  }
  return runs;
}

report::bar_chart mix_chart(const position_advice& advice, const std::string& subtitle) {
  report::bar_chart picture{describe(advice.position), subtitle, {}, {}, true};
  for (const hand_advice& one : advice.hands) picture.labels.push_back(one.hand);
  for (std::size_t i = advice.position.moves.size(); i-- > 0;) {
    picture.series.push_back({to_string(advice.position.moves[i]), {}});
    for (const hand_advice& one : advice.hands)
      picture.series.back().chances.push_back(one.mix.moves[i].probability);
  }
  return picture;
}

} // namespace commands::sutda
