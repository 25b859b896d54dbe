#pragma once

// The forms of step that leave a choice to the player, and the declarations that `play` chooses among.

#include <exodds/deck/detail/tree/step_forms.hpp>

#include <array>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

struct choose_step {
  int cards;
  std::string group;
  route path;
  bool is_exact; ///< The player may not take fewer while there are more.
  [[nodiscard]] std::string write() const {
    return concat("choose ", is_exact ? "exactly " : "", cards, ' ', spell(group), write_route(path));
  }
};

struct look_choose_step {
  int cards, taken;
  std::string group;
  std::string rest; ///< The zone of the cards that are not taken.
  bool is_from_bottom = false;
  [[nodiscard]] std::string write() const {
    return concat("look ", is_from_bottom ? "bottom " : "", cards, " choose ", taken, ' ', spell(group),
                  rest == "deck" ? "" : " rest" + write_destination(rest));
  }
};

struct either_step {
  std::vector<step_list> blocks;
  std::vector<std::string> labels = {}; ///< What a guide calls each block, if not by its steps.
  [[nodiscard]] std::string write() const {
    std::vector<std::string> texts;
    texts.reserve(blocks.size());
    for (const step_list& block : blocks) texts.push_back(write_block(block));
    return "either" + join(texts, " or");
  }
};

/// When the action of a card in play is used.
enum class timing { at_will, often, played, promoted, withdrawn, energised, turn_end };
inline constexpr std::array<std::string_view, 7> timing_words{
    "", "often", "on play", "on promotion", "on withdrawal", "on attachment", "on end"};

/// A `card` or an `action`. It does nothing until a later `play`.
struct declaration_step {
  bool is_card;
  std::string name;   ///< For a card, a group.
  route path;         ///< Where a card goes when it is played.
  std::string once;   ///< The tag, or nothing.
  condition_ptr test; ///< May be null.
  std::array<step_list, 1> blocks;
  timing when = timing::at_will;

  [[nodiscard]] std::string write_rule() const {
    return concat(is_card && path.to != "discard" ? write_destination(path.to) : "",
                  when == timing::at_will ? "" : " ", timing_words[static_cast<std::size_t>(when)],
                  once.empty() ? "" : " once " + spell(once), test ? " if " + test->write() : "",
                  write_block(blocks[0]));
  }
  [[nodiscard]] std::string write() const {
    return concat(is_card ? "card " : "action ", spell(name), write_rule());
  }
};

struct play_step {
  [[nodiscard]] static std::string write() { return "play"; }
};

// The last two forms are made only by the games' turn rules, and the parser does not read them.

/// A `play` of the declarations inside it, and of no others.
struct phase_step {
  std::array<step_list, 1> blocks;
  [[nodiscard]] std::string write() const { return "play" + write_block(blocks[0]); }
};

/// Marks say something of the cards in a zone, such as which have been there since the turn began. They are
/// counted like cards, in a pile of their own, and are never more than the cards that they mark.
struct mark_step {
  int change; ///< In the marks on each name.
  std::string group;
  route path; ///< From the cards' zone to the marks' pile.
  [[nodiscard]] std::string write() const {
    const std::string amount = std::abs(change) == most_cards ? "all" : concat(std::abs(change));
    return concat(change < 0 ? "unmark " : "mark ", amount, ' ', spell(group), " in ", spell(path.from),
                  " as ", spell(path.to));
  }
};

} // namespace exodds::deck::detail
