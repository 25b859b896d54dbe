#pragma once

// Which lines each name is played by: the user's own or its printed ones, and how the rules let it be played.

#include <exodds/turns/detail/field/roster.hpp>
#include <exodds/turns/detail/own_lines.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::field {

/// What a report says of one name.
struct card_notes {
  std::vector<text_reading> unread = {};
  std::string simplified = {};
  bool copies_opponent = false; ///< Its mana has the colours of their lands.
  bool is_own = false, has_effect = false, lacks_text = false;
  bool makes_by_group = false; ///< It is a land, and only its groups say what it makes.
};

class line_finder {
public:
  /// It fills in `listed`.
  line_finder(known_cards& cards, const steps& given, card_game game, std::vector<listed_card>& listed)
      : own(cards, given, is_gauge), notes(listed.size()), cards_(&cards), reader_(game),
        is_magic_(game == card_game::magic) {
    for (const step_ptr& line : own.of_no_card) require_of_field(*line);
    for (const std::size_t card : cards.members("any")) {
      describe(card, listed[card]);
      // One with a front of its own is played only as a face.
      if (listed[card].front == card) add_lines(card, listed);
    }
  }

  own_lines own;
  std::vector<card_notes> notes;

private:
  using change = rule_step::change;

  static void require_of_field(const step_node& line) {
    const auto* declared = std::get_if<declaration_step>(&line.form);
    const auto* rule = std::get_if<rule_step>(&line.form);
    const bool is_of_pokemon = declared != nullptr
                                   ? declared->when >= timing::promoted && declared->when <= timing::energised
                                   : rule == nullptr || rule->what < change::makes;
    if (is_of_pokemon) in_context(line.place, [&] { refuse_without_turns(line.write()); });
  }

  [[nodiscard]] role role_of(std::size_t card) const {
    const auto is = [&](const char* group) { return cards_->is(card, group); };
    if (!is_magic_)
      return is("monster")                              ? role::monster
             : cards_->facts(card).is_in("field-spell") ? role::field_spell
             : is("spell") || is("trap")                ? role::backrow
                                                        : role::blank;
    if (is("land") && !is("back-face-land")) return role::land;
    return is("permanent")                                                        ? role::permanent
           : cards_->facts(card).is_complete && !cards_->facts(card).cost.empty() ? role::spell
                                                                                  : role::blank;
  }

  void describe(std::size_t card, listed_card& one) const {
    const card_facts& facts = cards_->facts(card);
    card_kind& printed = one.printed;
    printed.is = role_of(card);
    printed.level = facts.numbers.contains("level") ? facts.numbers.at("level") : 0;
    printed.is_creature = cards_->is(card, "creature");
    printed.is_legendary = facts.is_in("legendary");
    printed.is_snow = facts.is_in("snow");
    printed.is_equipment = facts.is_in("equipment-type");
    printed.is_attachment = printed.is_equipment || facts.is_in("aura-type");
    printed.is_outside = one.is_commander || one.is_token;
    for (std::size_t i = 0; i < mtg::basic_lands.size(); ++i)
      printed.colours |=
          facts.is_in(concat(mtg::colour_names[i], "-card")) ? mtg::colour_at(i) : colour_set{0};
    for (const std::string& trait : facts.traits)
      if (printed.is_creature && !one.is_token && trait.ends_with("-type"))
        one.creature_types.push_back(trait.substr(0, trait.rfind('-')));
    one.cost = facts.cost;
  }

  void add_lines(std::size_t card, std::vector<listed_card>& all) {
    const card_facts& facts = cards_->facts(card);
    listed_card& one = all[card];
    card_notes& noted = notes[card];
    printed_lines printed = reader_.lines_of(facts);
    step_list mine = own.of_card[card];
    if (mine.empty() && all[one.card].front == card) mine = own.of_card[one.card];
    for (const step_ptr& line : mine) require_of_field(*line);
    noted.is_own = !mine.empty();
    const bool is_land = one.printed.is == role::land,
               has_own_rule = std::any_of(mine.begin(), mine.end(), [](const step_ptr&line) {
                 return std::holds_alternative<rule_step>(line->form);
               });
    if (noted.is_own) {
      // A user's line replaces all but the rules that make a land what it is.
      std::erase_if(printed.lines, [&](const step_ptr& line) {
        return !is_land || has_own_rule || !std::holds_alternative<rule_step>(line->form);
      });
    } else {
      noted = {std::move(printed.unread), printed.simplified};
      noted.lacks_text = (facts.text.is_lacking || !facts.is_complete) && !printed.is_built_in &&
                         !facts.is_in("basic-land") && !facts.is_blank;
      noted.copies_opponent =
          facts.text.rules.find("an opponent controls could produce") != std::string::npos;
      one.is_unread = noted.lacks_text && !is_land;
      for (const text_reading& part : noted.unread) one.harms = (std::max)(one.harms, part.harms);
    }
    own.provide(printed.lines, true);
    one.lines = mine;
    extend(one.lines, printed.lines);
    noted.has_effect = std::any_of(one.lines.begin(), one.lines.end(), [&](const step_ptr& line) {
      return !is_land || !std::holds_alternative<rule_step>(line->form);
    });
    noted.makes_by_group = is_land && facts.text.rules.empty() && !printed.is_built_in && !has_own_rule &&
                           !has_rule(one.lines, change::makes);
    const bool has_adventure = facts.faces.size() == 2 && facts.faces.back().is_in("adventure-type");
    const step_list by_rules =
        nodes_of(step_parser(replace_all(lines_by_rules(card, one, noted, has_adventure), " CARD ",
                                         concat(' ', spell(facts.name), ' ')),
                             "")
                     .read_steps());
    own.provide(by_rules, true);
    extend(one.lines, by_rules);
  }

  [[nodiscard]] std::string lines_by_rules(std::size_t card, const listed_card& one, const card_notes& noted,
                                           bool has_adventure) const {
    std::string lines;
    if (noted.makes_by_group) {
      colour_set colours = 0;
      for (std::size_t i = 0; i < mtg::colour_names.size(); ++i)
        colours |= cards_->is(card, std::string(mtg::colour_names[i])) ? mtg::colour_at(i) : colour_set{0};
      if (!cards_->is(card, "makes-no-mana"))
        lines += concat("rule CARD makes as \"", mtg::symbol_of(colours), "\"\n");
    }
    if (one.printed.is == role::land && cards_->facts(card).text.rules.empty() &&
        cards_->is(card, "enters-tapped"))
      lines += "rule CARD enters-tapped\n";
    bool is_played = false, flips = false;
    for_each_line<declaration_step>(one.lines, [&](const declaration_step& form, const step_node& /*node*/) {
      is_played = is_played || (form.is_card && fold(form.path.from) == "hand");
      flips = flips || (form.cost && price(*form.cost).flips);
    });
    if (is_played || one.is_token) return lines;
    if (one.printed.is == role::monster && one.printed.level != 0 &&
        !has_rule(one.lines, change::no_normal_summon))
      return concat(lines, "card CARD to board once summon { }\n",
                    flips ? "card CARD to \"board, set\" once summon { }" : "");
    if (!is_magic_ || (one.printed.is != role::land && one.cost.empty())) return lines;
    if (one.printed.is != role::land && one.printed.is != role::permanent)
      return concat(lines, "card CARD if targets",
                    one.printed.is_legendary ? concat(" and ", mtg::legendary_spell_need) : "", " { }");
    return concat(lines, "card CARD to board ",
                  one.printed.is_attachment && !one.printed.is_equipment ? "if targets " : "", "{ }\n",
                  has_adventure ? "card CARD from adventure to board { }" : "");
  }

  known_cards* cards_;
  line_reader reader_;
  bool is_magic_;
};

} // namespace exodds::deck::detail::field
