#pragma once

#include "cards.hpp"

#include <exodds/deck.hpp>

namespace commands::deck {

/// The deck and the steps that the options of `ask` describe.
class setup {
public:
  explicit setup(const arguments& given);

  [[nodiscard]] const exodds::deck::decklist& cards() const { return deck_.cards; }

  [[nodiscard]] const std::string& game() const { return game_; }
  [[nodiscard]] exodds::deck::interval turns() const { return turns_; }
  [[nodiscard]] const std::string& varied_card() const { return deck_.varied_card; }
  [[nodiscard]] exodds::deck::interval varied_copies() const { return deck_.varied_copies; }

  /// Which opening hands are kept, when some are not.
  [[nodiscard]] const std::optional<exodds::deck::condition>& keep() const { return keep_; }

  /// The opening and what follows it, by the last turn.
  [[nodiscard]] exodds::deck::steps all_steps() const;
  [[nodiscard]] exodds::deck::scenario play(const exodds::deck::decklist& cards, int turn,
                                            int mulligans_taken = 0) const;
  [[nodiscard]] bool has_choices() const;
  /// The most mulligans that the player may choose to take: 0 without `--best-mulligan`.
  [[nodiscard]] int chosen_mulligans() const;
  [[nodiscard]] std::vector<exodds::setting> assumptions() const;

private:
  void read_opening();
  /// With the most copies that `--vary` gives.
  [[nodiscard]] exodds::deck::decklist fullest_deck() const;
  [[nodiscard]] exodds::deck::steps opening(int turn, int mulligans_taken = 0) const;

  const arguments* given_;
  chosen_deck deck_;

  std::string game_;
  exodds::deck::interval turns_{0, 0};

  std::optional<exodds::deck::condition> keep_;
  exodds::deck::steps afterwards_;
};

} // namespace commands::deck
