#pragma once

// The forms of step that speak of things in play, and so have a meaning only in whole turns.
//
// Which things is a `count`: those of a group in a zone, or with the zone `this` or `that`, the one whose
// effect it is or the one last picked.

#include <exodds/deck/detail/tree/choice_forms.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace exodds::deck::detail {

inline std::string write_whom(const count& whom) {
  return whom.group == "any" && (whom.zone == "this" || whom.zone == "that") ? whom.zone : to_string(whom);
}

inline std::string write_test(const condition_ptr& test) { return test ? " if " + test->write() : ""; }

/// Puts cards in play, or on things in play.
struct place_step {
  enum class verb { attach, evolve, exchange, bench };
  static constexpr std::array<std::string_view, 4> verbs{"attach", "evolve", "exchange", "bench"},
      links{"to", "on", "with", ""};
  verb how;
  int cards;
  std::string group, from;
  count whom;
  bool is_exact = false, is_different = false;
  bool is_at_once = false, skips_stage = false; ///< Of evolving.

  [[nodiscard]] std::string write() const {
    const auto index = static_cast<std::size_t>(how);
    return concat(verbs[index], is_exact ? " exactly " : " ", cards, is_different ? " different " : " ",
                  spell(group), " from ", spell_zone(from),
                  how == verb::bench ? "" : concat(' ', links[index], ' ', write_whom(whom)),
                  is_at_once ? " at once" : "", skips_stage ? " skipping a stage" : "");
  }
};

/// A `choose` in which no two cards share a type.
struct choose_different_step {
  int cards;
  std::string group;
  route path;
  [[nodiscard]] std::string write() const {
    return concat("choose ", cards, " different ", spell(group), write_route(path));
  }
};

/// Does something that moves no card from a pile.
struct deed_step {
  enum class verb { switch_in, damage, poison, knock_out, end_turn, forbid_attacks };
  static constexpr std::array<std::string_view, 6> verbs{"switch",    "damage",   "poison",
                                                         "knock out", "end turn", "forbid attacks"};
  verb what;
  int counters = 0;
  count whom = {"any", "this"};

  [[nodiscard]] bool has_object() const { return what != verb::end_turn && what != verb::forbid_attacks; }
  [[nodiscard]] std::string write() const {
    return concat(verbs[static_cast<std::size_t>(what)], what == verb::damage ? concat(' ', counters) : "",
                  has_object() ? ' ' + write_whom(whom) : "");
  }
};

/// The player picks from one to that many things, and the block is run with each as `that`.
struct pick_step {
  int cards;
  count whom;
  condition_ptr test; ///< Of `that`. May be null.
  std::array<step_list, 1> blocks;
  [[nodiscard]] std::string write() const {
    return concat("pick ", cards, ' ', write_whom(whom), write_test(test), write_block(blocks[0]));
  }
};

struct times_step {
  count counted;
  std::array<step_list, 1> blocks;
  [[nodiscard]] std::string write() const {
    return concat("for each ", to_string(counted), write_block(blocks[0]));
  }
};

struct attack_step {
  std::string card, name;
  std::string cost; ///< A letter for each Energy.
  condition_ptr test;
  std::array<step_list, 1> blocks;
  [[nodiscard]] std::string write() const {
    return concat("attack ", spell(card), ' ', spell(name), " costs ", spell(cost), write_test(test),
                  write_block(blocks[0]));
  }
};

/// How a card in play changes the rules.
struct rule_step {
  enum class change {
    retreat_less,
    retreat_more,
    attack_less,
    attack_any_less,
    attack_more,
    hp_more,
    hp_less,
    bench,
    provides,
    doubles,
    evolves_early,
    evolves_when_new,
    evolves_on_first_turn,
    evolves_into,
    cannot_attack,
    cannot_retreat,
    no_abilities,
    no_tools,
    plays_as_basic,
    starts,
    enters_by_effect,
    only_on,
    attacks_early,
    ends_the_turn,
    // Magic and Yu-Gi-Oh have only those from here on.
    makes,
    makes_more,
    enters_tapped,
    stays_tapped,
    haste,
    costs_less,
    extra_land,
    no_normal_summon,
    no_special_summon,
    summoned_once
  };
  static constexpr std::array<std::string_view, 34> changes{"retreat-less",
                                                            "retreat-more",
                                                            "attack-less",
                                                            "attack-any-less",
                                                            "attack-more",
                                                            "hp-more",
                                                            "hp-less",
                                                            "bench",
                                                            "provides",
                                                            "doubles",
                                                            "evolves-early",
                                                            "evolves-when-new",
                                                            "evolves-on-first-turn",
                                                            "evolves-into",
                                                            "cannot-attack",
                                                            "cannot-retreat",
                                                            "no-abilities",
                                                            "no-tools",
                                                            "plays-as-basic",
                                                            "starts",
                                                            "enters-by-effect",
                                                            "only-on",
                                                            "attacks-early",
                                                            "ends-the-turn",
                                                            "makes",
                                                            "makes-more",
                                                            "enters-tapped",
                                                            "stays-tapped",
                                                            "haste",
                                                            "costs-less",
                                                            "extra-land",
                                                            "no-normal-summon",
                                                            "no-special-summon",
                                                            "summoned-once"};
  std::string card;
  change what;
  int amount = 1;
  std::string word = {}; ///< The Energy or the mana that it gives, or else a group.
  count whom = {"any", "this"};
  std::optional<count> per = std::nullopt;        ///< The amount is that many times over.
  condition_ptr test = nullptr;                   ///< In it, `that` is the one that the rule is for.
  std::optional<std::string> cost = std::nullopt; ///< Of making mana, if that is not to tap.
  std::string only = {};                          ///< The group of the spells that its mana pays for.

  [[nodiscard]] bool names_a_group() const {
    return !word.empty() && what != change::provides && what != change::makes && what != change::makes_more;
  }

  [[nodiscard]] std::string write() const {
    return concat("rule ", spell(card), ' ', changes[static_cast<std::size_t>(what)],
                  amount == 1 ? "" : concat(' ', amount), word.empty() ? "" : " as " + spell(word),
                  write_whom(whom) == "this" ? "" : " for " + write_whom(whom),
                  per ? " per " + to_string(*per) : "", only.empty() ? "" : " only " + spell(only),
                  cost ? " costs " + spell(*cost) : "", write_test(test));
  }
};

/// Does something in Magic or Yu-Gi-Oh that moves no card from a pile.
struct field_step {
  enum class verb {
    add,
    pay,
    create,
    gain,
    spend,
    name,
    forbid_summons,
    tap,
    untap,
    enchant,
    allow_land,
    forbid_draws,
    forfeit
  };
  static constexpr std::array<std::string_view, 13> verbs{
      "add", "pay",   "create",  "gain",       "spend",        "name",   "forbid summons of",
      "tap", "untap", "enchant", "allow land", "forbid draws", "forfeit"};

  verb what;
  int amount = 1;
  std::string word = {}; ///< Some mana, a token, a sort of counter, or a group.
  count whom = {"any", "this"};
  std::optional<count> per = std::nullopt;

  [[nodiscard]] bool has_word() const { return what <= verb::forbid_summons; }
  [[nodiscard]] bool has_object() const { return what >= verb::tap && what <= verb::enchant; }

  [[nodiscard]] std::string write() const {
    return concat(verbs[static_cast<std::size_t>(what)], amount == 1 ? "" : concat(' ', amount),
                  has_word() ? ' ' + spell(word) : "", has_object() ? ' ' + write_whom(whom) : "",
                  per ? " per " + to_string(*per) : "");
  }
};

class whole_turns;

/// Every turn of a game whose rules are code. Only `play_turns` makes one.
struct turns_step {
  std::shared_ptr<const whole_turns> rules;
  std::string text;
  [[nodiscard]] std::string write() const { return text; }
};

template <class Form, class... Forms>
concept one_of_forms = (std::same_as<Form, Forms> || ...);

template <class Form>
concept turn_form = one_of_forms<Form, place_step, choose_different_step, deed_step, pick_step, times_step,
                                 attack_step, rule_step, field_step, turns_step>;

template <class Form>
concept choice_form =
    turn_form<Form> || one_of_forms<Form, choose_step, look_choose_step, either_step, play_step>;

} // namespace exodds::deck::detail
