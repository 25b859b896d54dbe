#pragma once

#include <exodds/play/detail/estimate/card_names.hpp>
#include <exodds/play/detail/estimate/retelling.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Puts one game into words as it is played again. A move's words have a mark in place of each kind, for the
/// real name of the card.
class narrator {
public:
  /// `labels` serve for a kind with no card in the deck.
  narrator(card_names cards, std::vector<std::string> names, std::vector<std::string> labels)
      : cards_(std::move(cards)), names_(std::move(names)), labels_(std::move(labels)) {}

  static std::string mark_of(std::size_t kind) { return concat(mark, kind, mark); }

  template <playable Game>
  void ran(const Game& now) {
    (void)cards_.follow(now.cards);
  }

  template <playable Game>
  void dealt(const Game& now, int turn, bool is_in_effect) {
    std::map<std::size_t, int> copies;
    for (const card_names::moved_card& one : cards_.follow(now.cards))
      if (one.to == hand_row) ++copies[one.name];
    if (copies.empty()) return;
    std::vector<std::string> parts;
    parts.reserve(copies.size());
    for (const auto& [name, drawn] : copies) parts.push_back(concat(drawn, ' ', names_[name]));
    sample_turn& last = turn_of(turn);
    if (is_in_effect)
      last.moves.push_back("draw " + join(parts, ", "));
    else if (last.drawn.empty() && last.moves.empty())
      last.drawn = join(parts, ", ");
    else
      story.turns.push_back({join(parts, ", "), {}, turn});
  }

  template <playable Game>
  void moved(const Game& now, const script::move& made) {
    const card_names before = cards_;
    const std::string words = with_names(made.words, cards_.follow(now.cards), before);
    std::vector<std::string>& moves = turn_of(made.turn).moves;
    if (words == declining && !moves.empty() && moves.back().ends_with(taking_effect)) moves.pop_back();
    if (words != declining && words != accepting) moves.push_back(words);
  }

  sample_game story;

private:
  static constexpr std::string_view mark = "\x01";

  sample_turn& turn_of(int turn) {
    if (story.turns.empty() || story.turns.back().turn != turn) story.turns.push_back({.turn = turn});
    return story.turns.back();
  }

  /// A kind stands first for the cards that the move has moved, and then for those in play.
  [[nodiscard]] std::string with_names(std::string words, const std::vector<card_names::moved_card>& moved,
                                       const card_names& before) const {
    for (std::size_t kind = 0; kind < labels_.size(); ++kind) {
      block_list meant = before.names_in_play(kind);
      for (const card_names::moved_card& one : moved)
        if (one.kind == kind) meant.insert(meant.begin(), one.name);
      const std::string marked = mark_of(kind);
      for (std::size_t used = 0, at = words.find(marked); at != std::string::npos;
           ++used, at = words.find(marked, at + 1))
        words.replace(at, marked.size(), meant.empty() ? labels_[kind] : names_[meant[used % meant.size()]]);
    }
    return words;
  }

  card_names cards_;
  std::vector<std::string> names_, labels_;
};

/// The first few of an estimate's games in which the question held, or its count was not 0.
template <playable Game>
std::vector<sample_game> first_successes(const estimator& games, const std::vector<std::string>& names) {
  constexpr std::size_t wanted = 3;
  constexpr std::uint64_t most_tried = 1000;
  const Game& start = static_cast<const game_seat<Game>&>(games.game()).played.game;
  partition kinds(start.layout().copies.size());
  std::iota(kinds.begin(), kinds.end(), std::size_t{0});
  auto words = start.words(kinds, false);
  std::vector<std::string> labels;
  for (const std::size_t kind : kinds) labels.push_back(words.rename(kind, narrator::mark_of(kind)));

  const sampling& setup = games.task().setup;
  std::vector<sample_game> found;
  for (std::uint64_t number = 0; number < (std::min)(setup.games, most_tried) && found.size() < wanted;
       ++number) {
    retelling<Game> game(games, words, number);
    const script told = game.first_telling();
    if (told.score == 0) continue;
    narrator teller(card_names(start.layout(), games.task().lists.front(), {setup.seed, number}), names,
                    labels);
    game.retell(game.shortened(told), teller);
    found.push_back(std::move(teller.story));
  }
  return found;
}

} // namespace exodds::deck::detail
