#pragma once

// Estimates a question by playing real shuffled games. Where there are choices it first learns a plan, on
// other shuffles, so the games that are counted are independent of it and their mean is a floor for best
// play.

#include <exodds/deck/detail/estimate/score_sums.hpp>
#include <exodds/deck/detail/estimate/training.hpp>
#include <exodds/deck/detail/machine/wording.hpp>
#include <exodds/deck/play_guide.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

inline constexpr std::int64_t most_games = 1'000'000'000;

/// One question. The deck and the steps must outlive it.
class estimator {
public:
  estimator(const decklist& cards, const step_list& played, const question& asked, const sampling& setup,
            const budget& limits)
      : meter_(limits, "the estimate", "play fewer games"), deck_(&cards), setup_(setup),
        given_(asked.given) {
    require_range("the number of games",
                  static_cast<std::int64_t>((std::min)(setup.games, std::uint64_t{INT64_MAX})), 1,
                  most_games);
    const goal& scored = has_choice(played) ? goal_of(asked) : asked.asked;
    // A given condition is no part of the program, so it may tell apart cards that the program does not.
    compiler compiled(
        cards, played,
        given_ ? all_cards(cards) : kinds_in(compile_by_name(cards, played, scored, meter_), meter_), meter_);
    if (given_) is_given_ = compiled.test_of(*given_);
    rules_ = std::move(compiled).finish(scored);
    const feature_map features(rules_, ahead_.for_any_hand(rules_.empty_table()));
    meter_.allocate(cost(features.size()) * network::bytes_per_feature);
    plan_.emplace(
        plan{&rules_, features, network(features.size(), rules_.code.size(), {setup.seed, UINT64_MAX})});
    if (has_choice(played)) train(*plan_, practice_games(), setup.seed, setup.threads, meter_);
  }
  estimator(const estimator&) = delete;
  estimator& operator=(const estimator&) = delete;

  [[nodiscard]] const plan& learned() const { return *plan_; }

  /// With up to that many of the likeliest first decisions.
  play_guide<estimate> solve(std::size_t decisions) {
    const score_sums sums = play_out(setup_.games, [&](game& played, std::uint64_t number) {
      played.start({setup_.seed, number});
    });
    if (sums.games == 0)
      throw impossible(concat("the given condition ", quote(to_string(*given_)), " never held in ",
                              setup_.games, " games"));
    play_guide<estimate> guide{sums.summary(rules_.goal().highest)};
    if (decisions == 0 || !ahead_.for_any_hand(rules_.empty_table()).has_decision) return guide;
    const std::uint64_t deals = (std::min)(setup_.games, std::uint64_t{20'000});
    std::vector<position_sample> found = first_decisions(deals);
    found.resize((std::min)(decisions, found.size()));
    for (const position_sample& one : found) guide.decisions.push_back(rate_moves(one, deals, found.size()));
    return guide;
  }

private:
  /// The games that met one position at their first decision.
  using position_sample = std::vector<std::uint64_t>;

  /// More kinds of card take longer to learn; with twenty, a plan practises on as many games as are counted.
  [[nodiscard]] std::uint64_t practice_games() const {
    return std::clamp<std::uint64_t>(setup_.games * (std::min)(rules_.copies.size(), std::size_t{30}) / 20,
                                     20'000, 1'000'000);
  }

  /// `start(game, number)` sets each game up.
  template <class Start>
  score_sums play_out(std::uint64_t games, const Start& start) {
    constexpr std::size_t jobs = 64;
    score_sums all;
    // Rounds start small, so that a budget stops even very long games soon.
    for (std::uint64_t done = 0, per_job = 1; done < games;
         done += jobs * std::exchange(per_job, (std::min)(2 * per_job, std::uint64_t{256}))) {
      std::vector<std::pair<score_sums, std::uint64_t>> results(jobs);
      in_parallel(jobs, setup_.threads, [&](std::size_t job) {
        game played(rules_);
        player following(*plan_);
        move_list moves;
        score_sums sums;
        for (std::uint64_t number = done + job * per_job;
             number < (std::min)(games, done + (job + 1) * per_job); ++number) {
          start(played, number);
          following.forget_line();
          for (played.run(moves); !moves.empty(); played.run(moves))
            played.make(following.choose(played, moves));
          if (!given_ || is_given_.holds(played.cards)) sums.add(rules_.goal().score(played.cards));
        }
        results[job] = {sums, played.take_work() + following.take_work()};
      });
      const std::uint64_t spent_before = meter_.spent();
      for (const auto& [sums, work] : results) {
        all += sums;
        meter_.spend(work);
      }
      const std::uint64_t played = (std::min)(games, done + jobs * per_job);
      meter_.foresee(cost((meter_.spent() - spent_before) / (played - done) / 2) * (games - played));
    }
    return all;
  }

  /// A game at its first decision, or else at its end.
  game dealt(std::uint64_t number, move_list& moves) {
    game played(rules_);
    played.start({setup_.seed, number});
    played.run(moves);
    meter_.spend(played.take_work() + 1000);
    return played;
  }

  /// The face-up cards, without what can no longer matter.
  view visible_part(const game& played) {
    view seen{played.cards};
    played.show(seen);
    clear(seen.cards[deck_row]);
    ahead_.for_any_hand(seen.cards).forget(seen.cards);
    return seen;
  }

  /// Likeliest first.
  std::vector<position_sample> first_decisions(std::uint64_t deals) {
    std::map<std::tuple<std::size_t, std::vector<cell>, decltype(view::top)>, position_sample> by_position;
    move_list moves;
    for (std::uint64_t number = 0; number < deals; ++number) {
      const game played = dealt(number, moves);
      if (moves.empty()) continue;
      const view seen = visible_part(played);
      meter_.store(by_position.size(), 150 + 2 * seen.cards.cells().size());
      by_position[{seen.cards.next, seen.cards.cells(), seen.top}].push_back(number);
    }
    std::vector<position_sample> found;
    found.reserve(by_position.size());
    for (auto& item : by_position) found.push_back(std::move(item.second));
    std::stable_sort(found.begin(), found.end(),
                     [](const auto& a, const auto& b) { return a.size() > b.size(); });
    return found;
  }

  /// Every move is tried on the same deals. All positions together get about a fifth of the games.
  first_decision<estimate> rate_moves(const position_sample& numbers, std::uint64_t deals,
                                      std::size_t positions) {
    move_list moves;
    std::vector<game> starts;
    for (std::size_t i = 0; i < (std::min)(numbers.size(), std::size_t{256}); ++i)
      starts.push_back(dealt(numbers[i], moves));
    table shown = visible_part(starts.front()).cards;
    const partition& stand_in = ahead_.for_any_hand(shown).stand_in;
    const wording words(*deck_, rules_, stand_in);
    first_decision<estimate> rated{words.position(shown),
                                   score_sums{deals, numbers.size(), numbers.size()}.summary(1)};
    list_moves(rules_, shown, moves);
    const std::uint64_t games = (std::max)(setup_.games / (5 * positions * moves.size()), std::uint64_t{100});
    for (const player_move& first : moves) {
      const auto start = [&](game& played, std::uint64_t number) {
        played = starts[static_cast<std::size_t>(number % starts.size())];
        played.redeal({setup_.seed, setup_.games + number});
        played.make(like(first, played.cards, stand_in));
      };
      rated.moves.push_back({words.move(shown, first), play_out(games, start).summary(rules_.goal().highest),
                             line_after(starts.front(), first, stand_in)});
    }
    std::stable_sort(rated.moves.begin(), rated.moves.end(),
                     [](const auto& a, const auto& b) { return a.value.value > b.value.value; });
    return rated;
  }

  static player_move merged(const player_move& chosen, const partition& stand_in) {
    return {chosen.option, chosen.kind == player_move::none ? chosen.kind : stand_in[chosen.kind]};
  }

  /// The legal move that `wanted` stands for.
  [[nodiscard]] player_move like(const player_move& wanted, table& now, const partition& stand_in) const {
    move_list moves;
    list_moves(rules_, now, moves);
    return *std::find_if(moves.begin(), moves.end(),
                         [&](const player_move& one) { return merged(one, stand_in) == wanted; });
  }

  std::vector<std::string> line_after(game played, const player_move& first, const partition& stand_in) {
    const wording words(*deck_, rules_, stand_in);
    player following(*plan_);
    std::vector<std::string> line;
    move_list moves;
    played.make(like(first, played.cards, stand_in));
    for (advance(rules_, played, moves); !moves.empty() && line.size() < longest_line;
         advance(rules_, played, moves)) {
      const player_move best = following.choose(played, moves);
      line.push_back(words.move(played.cards, merged(best, stand_in)));
      played.make(best);
    }
    return line;
  }

  work_meter meter_;
  const decklist* deck_;
  sampling setup_;
  std::optional<condition> given_;
  table_test is_given_;
  program rules_;
  relevance_cache ahead_{rules_, meter_};
  std::optional<plan> plan_;
};

} // namespace exodds::deck::detail
