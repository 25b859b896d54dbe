#pragma once

// Which lines each card is played by: the user's own, those read from its text, or a built-in entry.

#include <exodds/turns/detail/own_lines.hpp>
#include <exodds/turns/detail/pokemon/game_plan.hpp>
#include <exodds/turns/detail/pokemon/reader.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

/// A part of a card that is not played.
struct unread_part {
  enum class kind { card, ability, attack, attack_limit, whole_pokemon, drawback };
  kind what;
  std::string why;
};

/// An Ability that the card's printing may or may not have.
struct unsure_ability {
  std::string name;
  step_list lines;
};

struct card_lines {
  step_list lines = {};
  bool is_own = false, has_own_attacks = false, is_barred = false;
  std::vector<std::string> simplified = {};
  std::vector<unread_part> unread = {};
  std::vector<unsure_ability> unsure = {};
};

class line_finder {
public:
  line_finder(known_cards& cards, const steps& given)
      : own(cards, given, is_gauge), of_card(own.of_card.size()), cards_(&cards) {
    for (const step_ptr& one : own.of_no_card) require_of_pokemon(*one);
    for (std::size_t card = 0; card < of_card.size(); ++card)
      for (const step_ptr& one : own.of_card[card]) add_own(of_card[card], one);
    for (card_effect& entry : built_in_effects(card_game::pokemon))
      built_in_.emplace(card_key(entry.card), std::move(entry));
    for (const std::size_t card : cards.members("any"))
      if (!cards.facts(card).is_blank) add_printed(card);
  }

  own_lines own;
  std::vector<card_lines> of_card;

private:
  using kind = unread_part::kind;

  static void require_of_pokemon(const step_node& line) {
    const auto* declared = std::get_if<declaration_step>(&line.form);
    const auto* rule = std::get_if<rule_step>(&line.form);
    if ((declared != nullptr && declared->needs_field()) ||
        (rule != nullptr && rule->what >= rule_step::change::makes))
      in_context(line.place, [&] { refuse_without_turns(line.write(), "Magic or Yu-Gi-Oh"); });
  }

  static void add_own(card_lines& found, const step_ptr& line) {
    require_of_pokemon(*line);
    found.lines.push_back(line);
    (std::holds_alternative<attack_step>(line->form) ? found.has_own_attacks : found.is_own) = true;
  }

  [[nodiscard]] step_list parsed(const std::string& text, std::size_t card) const {
    return nodes_of(step_parser(text, "the effect of " + cards_->name(card)).read_steps());
  }

  /// A user's line replaces all but the attacks, and what makes the card an Energy or a Pokémon at all.
  void add_lines(std::size_t card, step_list lines) {
    card_lines& found = of_card[card];
    const bool has_own_rule = std::any_of(found.lines.begin(), found.lines.end(), [](const step_ptr& one) {
      return std::holds_alternative<rule_step>(one->form);
    });
    std::erase_if(lines, [&](const step_ptr& one) {
      if (std::holds_alternative<attack_step>(one->form)) return found.has_own_attacks;
      const auto* rule = std::get_if<rule_step>(&one->form);
      const bool is_its_nature = rule != nullptr && (rule->what == rule_step::change::provides ||
                                                     rule->what == rule_step::change::plays_as_basic);
      return found.is_own && (has_own_rule || !is_its_nature);
    });
    own.provide(lines, true);
    found.lines.insert(found.lines.end(), lines.begin(), lines.end());
  }

  void add_unread(std::size_t card, kind what, std::string why) {
    card_lines& found = of_card[card];
    const bool is_attack = what == kind::attack || what == kind::attack_limit || what == kind::whole_pokemon;
    if (!found.is_own && !(is_attack && found.has_own_attacks))
      found.unread.push_back({what, std::move(why)});
  }

  void add_reading(std::size_t card, const effect_reading& read) {
    add_lines(card, parsed(read.steps, card));
    if (!read.may_help && !read.may_hinder) return;
    const bool is_attack = !read.attack.empty();
    if (read.may_hinder && !is_attack && !of_card[card].is_own) of_card[card].is_barred = true;
    const kind what = is_attack              ? (read.may_hinder ? kind::attack_limit : kind::attack)
                      : read.ability.empty() ? kind::card
                                             : kind::ability;
    // A Trainer that only hinders is no loss, but a Pokémon that must stay out of play is.
    add_unread(card,
               read.may_help || what != kind::card || cards_->is(card, "pokemon") ? what : kind::drawback,
               concat(read.ability, read.attack, what == kind::card ? "" : ": ", "'", read.not_understood,
                      "' is not understood"));
  }

  void add_built_in(std::size_t card, const card_effect& entry) {
    add_lines(card, parsed(entry.text, card));
    if (!entry.simplified.empty() && !of_card[card].is_own)
      of_card[card].simplified.push_back(entry.simplified);
  }

  void add_printed(std::size_t card) {
    const card_facts& facts = cards_->facts(card);
    const auto entry = built_in_.find(card_key(facts.printed_name));
    const card_effect* const built_in = entry == built_in_.end() ? nullptr : &entry->second;
    if (cards_->is(card, "pokemon") || !facts.abilities.empty()) return add_pokemon(card, built_in);
    const bool does_something =
        cards_->is(card, "trainer") || cards_->is(card, "energy") || !facts.is_complete;
    if (cards_->is(card, "basic-energy")) return;
    if (!facts.text.rules.empty()) {
      for (const effect_reading& read : readings_of(facts)) add_reading(card, read);
    } else if (built_in != nullptr) {
      add_built_in(card, *built_in);
    } else if (does_something) {
      add_unread(card, kind::card, "its text is not known");
    }
  }

  void add_pokemon(std::size_t card, const card_effect* built_in) {
    const card_facts& facts = cards_->facts(card);
    std::vector<const card_facts*> printings{&facts};
    for (const card_facts& other : facts.other_printings) printings.push_back(&other);
    std::map<std::string, std::optional<effect_reading>> abilities;
    if (built_in != nullptr) abilities[built_in->ability];
    for (const card_facts* one : printings) {
      for (const std::string& name : one->abilities) abilities[name];
      for (const effect_reading& read : readings_of(*one))
        if (!read.ability.empty() && !abilities[read.ability]) abilities[read.ability] = read;
    }
    for (const auto& [name, read] : abilities)
      add_ability(card, name, read, built_in != nullptr && built_in->ability == name ? built_in : nullptr);
    for (const effect_reading& read : readings_of(facts))
      if (read.ability.empty() && read.attack.empty()) add_reading(card, read);
    const auto has_same_attacks = [&](const card_facts* one) { return same_attacks(one->text, facts.text); };
    if (facts.text.attacks.empty() || !std::all_of(printings.begin(), printings.end(), has_same_attacks))
      return add_unread(card, facts.is_complete ? kind::attack : kind::whole_pokemon,
                        facts.text.attacks.empty() ? "its text is not known" : "its printing is not known");
    for (const effect_reading& read : readings_of(facts))
      if (!read.attack.empty()) add_reading(card, read);
  }

  void add_ability(std::size_t card, const std::string& name, const std::optional<effect_reading>& read,
                   const card_effect* built_in) {
    const std::optional<bool> applies = cards_->has_ability(card, name);
    if (applies == false) return;
    if (!applies && built_in != nullptr) {
      if (!of_card[card].is_own) of_card[card].unsure.push_back({name, parsed(built_in->text, card)});
    } else if (!applies) {
      if (!read || !read->steps.empty() || read->may_help)
        add_unread(card, kind::ability, name + ": its printing is not known");
    } else if (read) {
      add_reading(card, *read);
    } else if (built_in != nullptr) {
      add_built_in(card, *built_in);
    } else {
      add_unread(card, kind::ability, name + ": its text is not known");
    }
  }

  known_cards* cards_;
  std::map<std::string, card_effect> built_in_;
};

} // namespace exodds::deck::detail::ptcg
