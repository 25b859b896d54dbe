#pragma once

#include <exodds/play/detail/estimate/estimator.hpp>
#include <exodds/play/play_guide.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Rates first moves by playing games out from them. The estimator must outlive it.
template <playable Game>
class estimated_guide {
public:
  using game = shuffled_game<Game>;

  explicit estimated_guide(const estimator<Game>& games)
      : games_(&games), start_(&games.learned().start), setup_(games.setup()),
        ahead_(start_->foresight(games.meter())) {}

  /// Up to that many, likeliest first.
  std::vector<first_decision<estimate>> likeliest(std::size_t most) {
    std::vector<first_decision<estimate>> rated;
    if (most == 0 || !ahead_.for_any_hand(start_->cards).has_decision) return rated;
    const std::uint64_t deals = (std::min)(setup_.games, std::uint64_t{20'000});
    std::vector<position_sample> found = first_decisions(deals);
    found.resize((std::min)(most, found.size()));
    rated.reserve(found.size());
    for (const position_sample& one : found) rated.push_back(rate_moves(one, deals, found.size()));
    return rated;
  }

private:
  /// The games that met one position at their first decision.
  using position_sample = std::vector<std::uint64_t>;

  /// A game at its first decision, or else at its end.
  game dealt(std::uint64_t number, move_list& moves) {
    game played(*start_);
    played.start(games_->decks().front(), {setup_.seed, number});
    played.run(moves);
    games_->meter().spend(played.take_work() + 1000);
    return played;
  }

  /// The face-up cards, without what can no longer matter.
  view<Game> visible_part(const game& played) {
    view<Game> seen{played.game};
    played.show(seen);
    clear(seen.game.cards[deck_row]);
    ahead_.for_any_hand(seen.game.cards).forget(seen.game.cards);
    return seen;
  }

  /// Likeliest first.
  std::vector<position_sample> first_decisions(std::uint64_t deals) {
    std::map<
        std::tuple<std::size_t, std::vector<cell>, decltype(deck_memory::top), std::vector<std::uint8_t>>,
        position_sample>
        by_position;
    move_list moves;
    for (std::uint64_t number = 0; number < deals; ++number) {
      const game played = dealt(number, moves);
      if (moves.empty()) continue;
      const view<Game> seen = visible_part(played);
      games_->meter().store(by_position.size(), 150 + 2 * seen.game.cards.cells().size());
      std::vector<std::uint8_t> rest;
      seen.game.write_key(rest);
      by_position[{seen.game.cards.next, seen.game.cards.cells(), seen.memory.top, rest}].push_back(number);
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
    Game shown = visible_part(starts.front()).game;
    const partition& stand_in = ahead_.for_any_hand(shown.cards).stand_in;
    const auto words = start_->words(stand_in, true);
    first_decision<estimate> rated{words.position(shown),
                                   score_sums{deals, numbers.size(), numbers.size()}.summary(1)};
    shown.list_moves(moves);
    const std::uint64_t games = (std::max)(setup_.games / (5 * positions * moves.size()), std::uint64_t{100});
    for (const player_move& first : moves) {
      const auto start = [&](game& played, std::uint64_t number, std::size_t /*deck*/) {
        played = starts[static_cast<std::size_t>(number % starts.size())];
        played.hidden.redeal(played.game.cards, {setup_.seed, setup_.games + number});
        played.make(like(first, played.game, stand_in));
      };
      rated.moves.push_back(
          {words.move(shown, first),
           games_->play_out(games, 1, start).front().scores.summary(start_->layout().highest_score),
           line_after(starts.front(), first, stand_in)});
    }
    std::stable_sort(rated.moves.begin(), rated.moves.end(),
                     [](const auto& a, const auto& b) { return a.value.value > b.value.value; });
    return rated;
  }

  /// The legal move that `wanted` stands for.
  [[nodiscard]] static player_move like(const player_move& wanted, Game& now, const partition& stand_in) {
    move_list moves;
    now.list_moves(moves);
    return *std::find_if(moves.begin(), moves.end(),
                         [&](const player_move& one) { return merged(one, stand_in) == wanted; });
  }

  std::vector<std::string> line_after(game played, const player_move& first, const partition& stand_in) {
    const auto words = start_->words(stand_in, true);
    player<Game> following(games_->learned());
    std::vector<std::string> line;
    move_list moves;
    played.make(like(first, played.game, stand_in));
    for (advance(played.game, played.hidden, moves); !moves.empty() && line.size() < longest_line;
         advance(played.game, played.hidden, moves)) {
      const player_move best = following.choose(played, moves);
      line.push_back(words.move(played.game, merged(best, stand_in)));
      played.make(best);
    }
    return line;
  }

  const estimator<Game>* games_;
  const Game* start_;
  sampling setup_;
  foresight_of<Game> ahead_;
};

} // namespace exodds::deck::detail
