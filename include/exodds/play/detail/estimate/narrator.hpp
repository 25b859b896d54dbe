#pragma once

#include <exodds/play/detail/estimate/estimated_guide.hpp>
#include <exodds/play/play_guide.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// Plays some of an estimate's games again, and puts them into words. The estimator must outlive it.
template <playable Game>
class narrator {
public:
  using game = shuffled_game<Game>;

  explicit narrator(const estimator<Game>& games)
      : games_(&games), start_(&games.learned().start),
        words_(start_->words(each_kind_apart(start_->layout()), false)) {}

  /// The first few in which the question held, or its count was not 0.
  [[nodiscard]] std::vector<sample_game> first_successes() const {
    constexpr std::size_t wanted = 3;
    constexpr std::uint64_t most_tried = 1000;
    std::vector<sample_game> found;
    const std::uint64_t tried = (std::min)(games_->setup().games, most_tried);
    for (std::uint64_t number = 0; number < tried && found.size() < wanted; ++number) {
      game played(*start_);
      played.start(games_->decks().front(), {games_->setup().seed, number});
      sample_game story = narrate(played);
      if (played.game.score() != 0) found.push_back(std::move(story));
    }
    return found;
  }

private:
  static partition each_kind_apart(const game_layout& rules) {
    partition kinds(rules.copies.size());
    std::iota(kinds.begin(), kinds.end(), partition::value_type{0});
    return kinds;
  }

  /// As `game::run` and `player::choose` play it, but also through the moves that are forced.
  sample_game narrate(game& played) const {
    sample_game story{std::vector<sample_turn>(1)};
    player<Game> following(games_->learned());
    bool is_in_effect = false;
    for (move_list moves;;) {
      games_->meter().spend(played.take_work() + following.take_work() + 100);
      if (played.game.step(played.hidden)) continue;
      played.game.list_moves(moves);
      if (moves.size() != 1) end_if_won(played.game, moves);
      if (played.game.is_over()) return story;
      if (moves.empty()) {
        const chance_op due = played.game.chance();
        const auto* dealing = std::get_if<const deal_op*>(&due);
        if (dealing != nullptr && (*dealing)->starts_turn) is_in_effect = false;
        note_draw(story.turns, draw_in_words(played), is_in_effect);
        continue;
      }
      const player_move chosen = moves.size() == 1 ? moves.front() : following.choose(played, moves);
      if (played.game.is_free_to_play()) is_in_effect = !chosen.is_stop();
      if (!chosen.is_stop()) story.turns.back().moves.push_back(words_.move(played.game, chosen));
      played.make(chosen);
    }
  }

  /// Runs one instruction of chance, and names what it brought to the hand.
  std::string draw_in_words(game& played) const {
    const table before = played.game.cards;
    played.take_chance();
    std::vector<cell> gained;
    for (std::size_t kind = 0; kind < before.blocks(); ++kind)
      gained.push_back(
          static_cast<cell>((std::max)(played.game.cards[hand_row][kind] - before[hand_row][kind], 0)));
    return words_.row_text(gained);
  }

  static void note_draw(std::vector<sample_turn>& turns, const std::string& drawn, bool is_in_effect) {
    if (drawn.empty()) return;
    if (is_in_effect)
      turns.back().moves.push_back("draw " + drawn);
    else if (turns.back().drawn.empty() && turns.back().moves.empty())
      turns.back().drawn = drawn;
    else
      turns.push_back({drawn});
  }

  const estimator<Game>* games_;
  const Game* start_;
  decltype(start_->words({}, false)) words_;
};

/// The estimate for the first list, with that many of the likeliest first decisions, and sample games.
template <playable Game>
play_guide<estimate> guide_to(const estimator<Game>& games, std::size_t decisions) {
  return {games.value(), estimated_guide<Game>(games).likeliest(decisions),
          games.has_choices() ? narrator<Game>(games).first_successes() : std::vector<sample_game>()};
}

} // namespace exodds::deck::detail
