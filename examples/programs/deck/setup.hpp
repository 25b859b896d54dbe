#pragma once

#include "commands.hpp"

#include <exodds/deck.hpp>

namespace program::deck {

/// The deck and the steps that the options of `ask` describe.
class setup {
public:
  explicit setup(const arguments& given);

  [[nodiscard]] const exodds::deck::decklist& cards() const { return cards_; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
  [[nodiscard]] const std::string& game() const { return game_; }
  [[nodiscard]] exodds::deck::interval turns() const { return turns_; }
  [[nodiscard]] const std::string& varied_card() const { return varied_card_; }
  [[nodiscard]] exodds::deck::interval varied_copies() const { return varied_copies_; }

  /// Which opening hands are kept, when some are not.
  [[nodiscard]] const std::optional<exodds::deck::condition>& keep() const { return keep_; }

  [[nodiscard]] exodds::deck::scenario play(const exodds::deck::decklist& cards, int turn) const;
  [[nodiscard]] std::vector<exodds::setting> assumptions() const;

private:
  void read_deck();
  void read_opening();
  [[nodiscard]] exodds::deck::steps opening(int turn) const;

  const arguments* given_;
  exodds::deck::decklist cards_{{}};
  std::vector<std::string> warnings_;
  std::string game_;
  exodds::deck::interval turns_{0, 0};
  std::string varied_card_;
  exodds::deck::interval varied_copies_{0, 0};
  std::optional<exodds::deck::condition> keep_;
  exodds::deck::steps afterwards_;
};

} // namespace program::deck
