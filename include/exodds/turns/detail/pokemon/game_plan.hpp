#pragma once

// A list and its turns by name, before they are compiled for a question.

#include <exodds/deck/detail/tree/step_node.hpp>
#include <exodds/turns/detail/card_lines.hpp>
#include <exodds/turns/detail/foregone.hpp>
#include <exodds/turns/detail/pokemon/rule_book.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

/// One name in the list.
struct listed_card {
  card_kind printed = {}; ///< All but what speaks of kinds.
  card_order bases = {}, bases_past_a_stage = {};
  step_list declared = {};   ///< Its `card`, `action`, `attack` and `rule` lines.
  bool is_understood = true; ///< If not, it is put in play only where the question asks for it there.

  [[nodiscard]] bool is_pokemon() const { return printed.is == role::basic || printed.is == role::evolution; }

  /// Calls `visit(form, node)` for each of its lines of one form.
  template <class Form, class Visit>
  void for_each(const Visit& visit) const {
    for_each_line<Form>(declared, visit);
  }

  [[nodiscard]] bool has_rule(rule_step::change what) const { return detail::has_rule(declared, what); }

  [[nodiscard]] bool may_start() const {
    return has_rule(rule_step::change::starts) ||
           (printed.is == role::basic && !has_rule(rule_step::change::plays_as_basic));
  }

  /// By the rules, or by any effect but an exchange.
  [[nodiscard]] bool may_enter() const {
    return !printed.is_barred && !has_rule(rule_step::change::enters_by_effect);
  }
};

struct game_plan {
  std::vector<listed_card> cards;
  listed_card no_card = {}; ///< It holds the actions that belong to no card.
  std::map<int, step_list> before = {};
  int turns = 0;
  bool goes_second = false;
  bool may_attack_early = false;  ///< Some card lifts the first player's limit on attacks.
  bool knocks_itself_out = false; ///< So that the opponent can take Prize cards.
};

/// A destination such as "bench, at once".
struct board_place {
  spot where;
  bool skips_stage = false, at_once = false, twice = false;

  static std::optional<board_place> named(std::string_view zone) {
    const std::vector<std::string_view> words = split_nonempty(zone, ",");
    const std::optional<spot> where = words.empty() ? std::nullopt : spot_named(words[0]);
    if (!where) return std::nullopt;
    board_place place{*where};
    const std::vector<std::string> ways{"skipping a stage", "at once", "twice"};
    for (std::size_t i = 1; i < words.size(); ++i) {
      const std::size_t way = find_name("way to evolve", words[i], ways);
      (way == 0 ? place.skips_stage : way == 1 ? place.at_once : place.twice) = true;
    }
    return place;
  }

  [[nodiscard]] bool is_for_pokemon() const {
    return where == spot::board || where == spot::bench || where == spot::active;
  }
};

inline bool reads_measure(const decklist& cards, const condition_ptr& test, measure what) {
  bool found = false;
  if (test)
    for_each_count(test,
                   [&](const count& counted) { found = found || measure_of(cards, counted.group) == what; });
  return found;
}

/// A card that names its turns is free of the first player's limits.
inline bool names_its_turns(const decklist& cards, const condition_ptr& test) {
  return reads_measure(cards, test, measure::turn);
}

/// Says which tests come out the same however the game goes.
class foregone {
public:
  foregone(const decklist& cards, const game_plan& plan) : cards_(&cards), plan_(&plan) {}

  /// Nothing, if it depends on the game. With no turn, it may be any.
  [[nodiscard]] std::optional<bool> result(const condition_ptr& test,
                                           std::optional<int> turn = std::nullopt) const {
    return foregone_result(test, [&](const count& counted) { return value(counted, turn); });
  }

  /// `is_limited` is for what the first player may not do on the first turn.
  [[nodiscard]] bool allows(const condition_ptr& test, int turn, bool is_limited) const {
    const bool is_too_early =
        is_limited && turn == 1 && !plan_->goes_second && !names_its_turns(*cards_, test);
    return !is_too_early && result(test, turn) != false;
  }

  [[nodiscard]] bool ever_allows(const condition_ptr& test, int last_turn, bool is_limited) const {
    for (int turn = 1; turn <= last_turn; ++turn)
      if (allows(test, turn, is_limited)) return true;
    return false;
  }

private:
  [[nodiscard]] std::optional<int> value(const count& counted, std::optional<int> turn) const {
    const measure what = measure_of(*cards_, counted.group);
    if (what == measure::turn) return turn;
    if (what == measure::first_turn && turn) return *turn == 1 ? 1 : 0;
    if (what == measure::going_second) return plan_->goes_second ? 1 : 0;
    if (what == measure::opponent_acts || what == measure::opponent_bench) return 0;
    if (what == measure::opponent_prizes && !plan_->knocks_itself_out) return all_prizes;
    return std::nullopt;
  }

  const decklist* cards_;
  const game_plan* plan_;
};

/// The `once` tag that a line shares with others.
inline std::string tag_of(const listed_card& card, const declaration_step& form) {
  return fold(form.is_card && form.once.empty() && card.printed.is == role::supporter ? "supporter"
                                                                                      : form.once);
}

inline bool is_limited(const listed_card& card, const declaration_step& form) {
  return tag_of(card, form) == "supporter" || tag_of(card, form) == "attack";
}

/// Such an effect could be used for ever, if it may be used often.
inline bool shifts_energy(const step_list& effect) {
  bool found = false;
  for_each_step(effect, [&]<class Form>(const Form& form, const step_node& /*node*/) {
    if constexpr (std::same_as<Form, place_step>) found = found || spot_named(form.from);
  });
  return found;
}

} // namespace exodds::deck::detail::ptcg
