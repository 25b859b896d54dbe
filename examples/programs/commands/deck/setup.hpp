#pragma once

#include "cards.hpp"

#include <exodds/deck.hpp>

namespace commands::deck {

struct named_question {
  std::string name; ///< Its own text, if it was given no name.
  lib::question asked;
};

/// Each `QUESTION` or `NAME: QUESTION`.
std::vector<named_question> read_questions(const arguments& given);

/// The deck, the steps and the questions that the options describe.
class setup {
public:
  /// `spare_names` join the deck with no copies.
  explicit setup(const arguments& given, const std::vector<std::string>& spare_names = {});

  [[nodiscard]] const lib::decklist& cards() const { return deck_.cards; }
  [[nodiscard]] const std::vector<lib::card_facts>& facts() const { return deck_.facts; }
  /// The counts of each `--list`.
  [[nodiscard]] const std::vector<std::vector<int>>& lists() const { return deck_.lists; }
  [[nodiscard]] const std::vector<lib::slot>& varied() const { return deck_.varied; }

  [[nodiscard]] const std::vector<named_question>& questions() const { return questions_; }
  [[nodiscard]] const std::string& game() const { return game_; }
  [[nodiscard]] lib::interval turns() const { return turns_; }
  /// Whether whole turns are played, with `--play`.
  [[nodiscard]] bool plays_turns() const { return plays_turns_; }

  /// With `--first` and `--second`, it is the set-up for going second.
  [[nodiscard]] bool asks_both_orders() const { return asks_both_orders_; }
  [[nodiscard]] setup going_first() const;

  /// Which opening hands are kept, when some are not.
  [[nodiscard]] const std::optional<lib::condition>& keep() const { return keep_; }

  [[nodiscard]] bool has_card_data() const { return deck_.has_data; }

  /// How Magic starts, by the options.
  [[nodiscard]] lib::magic_setup magic_rules(int turn, int mulligans_taken = 0) const;

  /// The same for Pokémon.
  [[nodiscard]] lib::pokemon_setup pokemon_rules(int turn) const;

  /// The opening and the user's steps.
  [[nodiscard]] lib::scenario deal(int turn) const { return deal_from(cards(), turn); }
  /// That as it is played for this question at the first turn, or with `--play` the whole turns.
  [[nodiscard]] lib::scenario play(const lib::question& question, int mulligans_taken = 0) const;
  /// The question about the first list at that turn.
  [[nodiscard]] lib::trial trial_of(const lib::question& question, int turn, int mulligans_taken = 0) const;
  /// With `--play`: by the last turn, and with every card that some list or range has.
  [[nodiscard]] lib::played_turns played_turns(const lib::question& question) const;
  [[nodiscard]] bool has_choices() const;
  /// With `--play`: whether `--hand` names every card of the opening hand.
  [[nodiscard]] bool has_whole_hand() const;
  /// The most mulligans that the player may choose to take: 0 without `--best-mulligan`.
  [[nodiscard]] int chosen_mulligans() const;
  /// The last of them says what is drawn and played.
  [[nodiscard]] std::vector<exodds::setting> assumptions() const;

private:
  void read_opening();
  void read_before(const std::string& typed, const std::vector<lib::question>& asked);
  void check_options() const;
  /// The group of the Pokémon that can start a game.
  [[nodiscard]] std::string starters() const;
  /// With the most copies that any list or range has of each card.
  [[nodiscard]] lib::decklist fullest() const;
  [[nodiscard]] lib::steps opening(int turn, int mulligans_taken = 0) const;
  /// For whole turns, where the steps of a mulligan would not show that the player picks what goes under.
  [[nodiscard]] std::string opening_in_words() const;
  [[nodiscard]] lib::scenario deal_from(const lib::decklist& deck, int turn) const;
  /// By the last turn, for the first question that leaves a choice, if any does.
  [[nodiscard]] lib::scenario shown_steps() const;
  [[nodiscard]] lib::turn_setup turn_rules(int turn, int mulligans_taken = 0) const;
  [[nodiscard]] lib::known_zones known_cards() const;

  const arguments* given_;
  chosen_deck deck_;

  std::string game_;
  lib::interval turns_{0, 0};
  bool plays_turns_;
  bool is_second_ = false, asks_both_orders_ = false;

  std::optional<lib::condition> keep_;
  lib::steps afterwards_;
  std::map<int, lib::steps> before_;
  std::vector<named_question> questions_;
};

} // namespace commands::deck
