#pragma once

#include <exodds/deck/detail/estimate/estimator.hpp>
#include <exodds/deck/detail/machine/wording.hpp>
#include <exodds/deck/play_guide.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Rates first moves by playing games out from them. The estimator and the deck must outlive it.
class estimated_guide {
public:
  estimated_guide(const estimator& games, const decklist& cards)
      : games_(&games), deck_(&cards), rules_(games.learned().rules), setup_(games.setup()),
        ahead_(*rules_, games.meter()) {}

  /// Up to that many, likeliest first.
  std::vector<first_decision<estimate>> likeliest(std::size_t most) {
    std::vector<first_decision<estimate>> rated;
    if (most == 0 || !ahead_.for_any_hand(rules_->empty_table()).has_decision) return rated;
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
    game played(*rules_);
    played.start(games_->decks().front(), {setup_.seed, number});
    played.run(moves);
    games_->meter().spend(played.take_work() + 1000);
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
      games_->meter().store(by_position.size(), 150 + 2 * seen.cards.cells().size());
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
    const wording words(*deck_, *rules_, stand_in);
    first_decision<estimate> rated{words.position(shown),
                                   score_sums{deals, numbers.size(), numbers.size()}.summary(1)};
    list_moves(*rules_, shown, moves);
    const std::uint64_t games = (std::max)(setup_.games / (5 * positions * moves.size()), std::uint64_t{100});
    for (const player_move& first : moves) {
      const auto start = [&](game& played, std::uint64_t number, std::size_t /*deck*/) {
        played = starts[static_cast<std::size_t>(number % starts.size())];
        played.redeal({setup_.seed, setup_.games + number});
        played.make(like(first, played.cards, stand_in));
      };
      rated.moves.push_back({words.move(shown, first),
                             games_->play_out(games, 1, start).front().scores.summary(rules_->goal().highest),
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
    list_moves(*rules_, now, moves);
    return *std::find_if(moves.begin(), moves.end(),
                         [&](const player_move& one) { return merged(one, stand_in) == wanted; });
  }

  std::vector<std::string> line_after(game played, const player_move& first, const partition& stand_in) {
    const wording words(*deck_, *rules_, stand_in);
    player following(games_->learned());
    std::vector<std::string> line;
    move_list moves;
    played.make(like(first, played.cards, stand_in));
    for (advance(*rules_, played, moves); !moves.empty() && line.size() < longest_line;
         advance(*rules_, played, moves)) {
      const player_move best = following.choose(played, moves);
      line.push_back(words.move(played.cards, merged(best, stand_in)));
      played.make(best);
    }
    return line;
  }

  const estimator* games_;
  const decklist* deck_;
  const program* rules_;
  sampling setup_;
  relevance_cache ahead_;
};

} // namespace exodds::deck::detail
