#pragma once

// A list and its turns, compiled: what each kind of card is, and what the program asks of the rules.

#include <exodds/deck/detail/tree/turn_forms.hpp>
#include <exodds/turns/detail/pokemon/board.hpp>
#include <exodds/turns/detail/pokemon/energy.hpp>
#include <exodds/turns/detail/pokemon/gauges.hpp>
#include <exodds/turns/detail/turn_book.hpp>

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

using kind_mask = std::bitset<no_card + 1>;

class position;

/// A position as a test counts it, with one Pokémon as `this` and one as `that`.
struct scope {
  const position* now;
  slot self, target;

  [[nodiscard]] int count(std::size_t zone, const block_list& kinds) const;
  [[nodiscard]] int count(std::size_t zone, std::size_t kind) const { return count(zone, block_list{kind}); }
  [[nodiscard]] std::size_t blocks() const;
};

using board_test = test_in<scope>;

/// Which Pokémon in play.
struct selector {
  spot where = spot::self;
  kind_mask kinds = {};
};

enum class role { blank, basic, evolution, item, supporter, tool, stadium, energy };

struct attack {
  std::string name;
  energy_cost cost;
  board_test allowed;
  bool is_for_any_turn; ///< Even the first player's first.
};

struct card_kind {
  role is = role::blank;
  int hp = 0, prizes = 1;
  std::optional<int> retreat = std::nullopt; ///< If its cost is not known, it stays where it is.
  type_set types = 0;
  bool is_barred = false; ///< It has a drawback that is not understood, so no game with it in play counts.
  bool is_base = false, has_action = false;
  kind_mask bases = {}, bases_past_a_stage = {};
  kind_mask holders = kind_mask().set(); ///< That it may be attached to.
  std::uint8_t energy_index = no_card;
  std::vector<attack> attacks = {};
};

/// A `rule` of one class of cards.
struct standing_rule {
  block_list holders;
  int amount;
  type_set types; ///< That it provides.
  kind_mask into; ///< That it lets a Pokémon evolve into, or that it doubles.
  selector whom;
  std::optional<tally> per;
  board_test applies;
};

/// What the program's `rule_op`s stand for.
namespace op {

struct set_up {
  kind_mask starters;
  bool fills_bench;
};

struct begin_turn {
  std::uint8_t turn;
};

/// A player who could not draw the turn's card has lost.
struct check_draw {};

struct trigger {
  std::string name;
  kind_mask holders;
  std::uint8_t bit; ///< In `in_play::pending`.
  std::uint64_t tag;
  board_test allowed;
  std::size_t address;
};

/// After each effect: fills the Active Spot, shrinks the Bench, and sets off what is pending.
struct settle {
  std::vector<trigger> triggers = {};
  std::size_t while_playing = 0, when_ending = 0;
};

struct end_turn {
  std::size_t settle;
};

struct pay_retreat {};

struct take_prizes {
  int cards;
};

struct branch {
  board_test test;
  std::size_t otherwise = 0;
};

/// Cards go into play one at a time, from a row or from other Pokémon.
struct place {
  enum class verb { attach, evolve, exchange, bench, fill_active };
  verb how;
  std::variant<std::size_t, spot> from;
  block_list kinds;
  selector whom;
  int least, most; ///< It takes fewer only if there are no more.
  bool is_different = false, is_at_once = false, skips_stage = false;
};

/// Cards leave play for a row.
struct lift {
  spot from;
  bool takes_everything; ///< The Pokémon and all of its cards.
  kind_mask kinds;
  std::size_t to;
  int least, most;
};

struct choose_different {
  std::size_t from, to;
  block_list kinds;
  int most;
};

struct deed {
  deed_step::verb what;
  int counters;
  selector whom;
};

/// The head of a loop, whose body follows it.
struct pick {
  selector whom;
  board_test allowed;
  int most;
  std::size_t exit = 0;
};

struct count_repeats {
  tally counted;
};

/// The head of a loop, whose body follows it.
struct repeat {
  std::size_t exit = 0;
};

using any = std::variant<set_up, begin_turn, check_draw, settle, end_turn, pay_retreat, take_prizes, branch,
                         place, lift, choose_different, deed, pick, count_repeats, repeat>;

} // namespace op

/// What one of the options of a turn's `play_op` is.
struct turn_option {
  enum class verb { bench, evolve, attach, stadium, trainer, ability, action, retreat, attack };
  verb what;
  kind_mask holders = {}; ///< Of an Ability, a Stadium's action or an attack.
  board_test allowed = {};
  std::optional<std::size_t> first_op =
      std::nullopt;          ///< Its effect starts with this, which must be possible.
  std::uint8_t used_bit = 0; ///< If each holder has one use a turn.
  bool ends_turn = false, shifts_energy = false;
  std::size_t attack = 0;
};

/// One `can attack` of the question.
struct attack_goal {
  std::vector<std::vector<std::size_t>> attacks; ///< For each kind, those of its attacks that count.
};

/// Something in the question that a Pokémon or its line works towards.
struct aim {
  std::vector<int> stages_to_go; ///< For each kind, or -1 if it is not of the line.
  std::vector<energy_cost> costs;
  int wanted;
  bool must_be_active;
  std::string name; ///< As the question has it.
};

struct rule_book : turn_book<scope, op::any, turn_option, aim> {
  std::vector<card_kind> kinds = {};
  block_list energy_kinds = {};
  std::array<std::vector<standing_rule>, rule_step::changes.size()> standing = {};

  std::vector<attack_goal> attack_goals = {};

  std::size_t stadium_row = 0;
  bool goes_second = false;
  /// If not, nothing asks which Pokémon is Active or which has the Energy, so there is no choice of either.
  bool minds_places = true;

  [[nodiscard]] const std::vector<standing_rule>& rules_of(rule_step::change what) const {
    return standing[static_cast<std::size_t>(what)];
  }
};

} // namespace exodds::deck::detail::ptcg
