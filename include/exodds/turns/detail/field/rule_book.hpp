#pragma once

// A list and its turns, compiled: what each kind of card is, and what the program asks of the rules.

#include <exodds/deck/detail/tree/turn_forms.hpp>
#include <exodds/turns/detail/field/words.hpp>
#include <exodds/turns/detail/turn_book.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail::field {

/// For each kind, whether it is in some group.
using kind_mask = std::vector<std::uint8_t>;

class position;

/// A position as a test counts it, with one permanent as `this` and one as `that`.
struct scope {
  const position* now;
  slot self = nobody, target = nobody;

  [[nodiscard]] int count(std::size_t zone, const block_list& kinds) const;
  [[nodiscard]] int count(std::size_t zone, std::size_t kind) const { return count(zone, block_list{kind}); }
  [[nodiscard]] std::size_t blocks() const;
};

using board_test = test_in<scope>;

struct gauge {
  measure what;
  spot where = spot::board;
  int value = 0; ///< If it is the same all game, or for a payment of the question its bit.
  price cost = {};
};

struct selector {
  spot where = spot::self;
  kind_mask kinds = {};
};

/// A `rule`, with its names resolved.
struct standing_rule {
  rule_step::change what;
  int amount;
  selector whom;
  kind_mask spells; ///< That cost less. If it is empty, they are those of the chosen type.
  std::optional<tally> per;
  board_test applies;
  bool is_steady; ///< It does the same all turn.
  // Of mana:
  std::vector<std::vector<mtg::made_symbol>> made = {};
  price cost = {};
  std::uint8_t purpose = 0;
  bool is_for_chosen = false;
};

enum class role { blank, land, permanent, spell, monster, backrow, field_spell };

struct card_kind {
  role is = role::blank;
  kind_id front = no_kind; ///< What it enters as, if an effect puts it in play.
  colour_set colours = 0;
  int level = 0;
  bool is_creature = false, is_legendary = false, is_snow = false;
  bool is_attachment = false, is_equipment = false; ///< An Aura is the other attachment.
  bool is_outside = false;                          ///< A token or a commander, which no pile holds.

  std::vector<standing_rule> own = {};    ///< The rules for itself,
  std::vector<standing_rule> shared = {}; ///< and those for others too.
  std::uint64_t purposes = 0;             ///< A bit for each that casting it serves.
  std::uint8_t family = 1;                ///< As a source of mana,
  bool has_other_use = false;             ///< and whether it can matter that it in particular is untapped.
  bool minds_age = false, minds_spending = false;
  mana_run usual_mana = {0, 0, 0}; ///< Roughly what it adds to a turn, for a plan to go by.
  bool makes_chosen = false, taps_for_all_mana = true;
};

/// An action that is set off.
struct trigger {
  std::string name;
  timing when;
  kind_mask holders, subjects;
  std::uint64_t tag;
  board_test allowed;
  bool is_optional;
};

/// A row, or the board's, and how cards go there.
struct landing {
  std::size_t row;
  destination how;
};

/// What the program's `rule_op`s stand for.
namespace op {

struct begin_turn {
  std::uint8_t number;
};

/// Sets off what waits for that part of the turn, and settles it.
struct enter_stage {
  turn_stage stage;
  std::size_t settle = 0;
};

struct end_turn {};

/// After each effect: runs the actions that were set off.
struct settle {
  std::vector<std::size_t> addresses = {};    ///< For each trigger.
  std::array<std::size_t, 3> afterwards = {}; ///< For each stage of the turn.
};

struct branch {
  board_test test;
  std::size_t otherwise = 0;
};

/// Cards go from a row or from play, one at a time.
struct shift {
  std::variant<std::size_t, spot> from;
  block_list kinds;
  kind_mask mask;
  landing to;
  int least, most; ///< It takes fewer only if there are no more.
};

/// The card that is being played goes somewhere.
struct send {
  landing to;
  bool is_normal_summon = false;
  bool stays = false; ///< In the pile that it was used from.
};

/// The card that is being played has been paid for.
struct note_play {
  bool is_cast;
};

/// A card does harm that is not understood, so nothing after it could be trusted.
struct end_game {};

struct pay {
  price cost;
  bool is_for_spell;
};

/// The parts of a cost that come after its mana.
struct give_up {
  price cost;
};

struct add_mana {
  std::vector<std::vector<mtg::made_symbol>> made;
  int amount;
  std::optional<tally> per;
};

/// Before cards are seen, floating mana of several colours becomes mana of one, and Yu-Gi-Oh's limits on
/// drawing apply.
struct before_draw {
  bool is_to_hand;
};

struct deed {
  field_step::verb what;
  int amount = 1;
  selector whom = {};
  block_list kinds = {};                  ///< A token, or the monsters that are forbidden.
  std::vector<std::uint8_t> choices = {}; ///< To name.
  bool is_of_stock = false;               ///< And not of counters.
  bool names_a_type = false;              ///< And not a colour.
};

struct count_repeats {
  tally counted;
};

/// The head of a loop, whose body follows it.
struct repeat {
  std::size_t exit = 0;
};

using any = std::variant<begin_turn, enter_stage, end_turn, settle, branch, shift, send, note_play, end_game,
                         pay, give_up, add_mana, before_draw, deed, count_repeats, repeat>;

} // namespace op

/// What one of the options of a turn's `play_op` is.
struct turn_option {
  enum class verb { land, cast, activate, summon, set, from_pile, ability, action };

  verb what;
  block_list kinds = {}; ///< Of the card that is played, or of the permanents that have the ability.
  std::size_t from = hand_row;
  kind_id face = no_kind;                              ///< If it is not played as itself.
  std::optional<std::size_t> early_row = std::nullopt; ///< Where its condition finds the card.
  price cost = {};
  board_test allowed = {};
  std::uint8_t used_bit = 0; ///< If each holder has one use a turn.
  int tributes = 0;
  bool takes_land_drop = false, draws = false, is_special_summon = false, is_own_way = false;
  bool may_win = false; ///< Once it is paid for, the question counts it as cast.
};

/// A cost that the question wants paid.
struct aim {
  std::string name; ///< As the question has it.
  price cost;
  kind_id face = no_kind, card = no_kind; ///< If it is a spell's.
};

struct rule_book : turn_book<scope, op::any, turn_option, aim> {
  std::shared_ptr<const decklist> names = nullptr; ///< Which `code` points to.
  std::vector<card_kind> kinds = {};
  std::vector<trigger> triggers = {};
  std::vector<std::string> purposes = {""}; ///< Their names.
  std::vector<gauge> gauges = {};
  block_list commanders = {}, lands = {};

  std::optional<std::size_t> banished_row = std::nullopt, command_row = std::nullopt;
  /// These hold marks: for the game, and for the turn.
  std::optional<std::size_t> cast_row = std::nullopt, summoned_row = std::nullopt,
                             forbidden_row = std::nullopt;

  std::uint32_t timings = 0; ///< A bit for each that some trigger has.
  int first_stock = 0;
  colour_set needed = 0; ///< By some cost. Mana's other colours are forgotten.
  colour_set identity = 0;
  bool is_magic = true;
  bool has_shared_rules = false, minds_moves = false, minds_draws = false;
  bool is_won_by_casting = false; ///< The question is of casts alone, so once it holds it always will.

  std::size_t enough_payments = SIZE_MAX;

  /// A late board can pay one cost in thousands of ways, and a plan gains little from any but the first.
  void offer_fewer_moves() { enough_payments = 12; }

  [[nodiscard]] bool waits_for(timing when) const {
    return (timings >> static_cast<unsigned>(when) & 1U) != 0;
  }
};

} // namespace exodds::deck::detail::field
