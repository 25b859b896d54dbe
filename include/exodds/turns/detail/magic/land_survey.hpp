#pragma once

// The colours that each land of a list makes with no other card's help. A fetch land has those of all that it
// can find.

#include <exodds/turns/detail/field/printed_lines.hpp>

#include <concepts>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace exodds::deck::detail::mtg {

inline constexpr const char* commander_group = "commander";

/// The commanders' colours, or nothing in a game with none. If theirs are not known, the deck's must be among
/// them.
inline colour_set identity_of(const std::vector<card_facts>& given) {
  const auto colours_of = [](const card_facts& card) {
    colour_set all = colours_in(replace_all(card.cost, "S", "")) & five_colours;
    for (std::size_t i = 0; i < basic_lands.size(); ++i)
      all |= card.is_in(concat(colour_names[i], "-identity")) ? colour_at(i) : colour_set{0};
    return all;
  };
  colour_set commanders = 0, deck = 0;
  bool is_unknown = false;
  for (const card_facts& card : given) {
    (card.is_in(commander_group) ? commanders : deck) |= colours_of(card);
    is_unknown = is_unknown || (card.is_in(commander_group) && (!card.is_complete || card.text.is_lacking));
  }
  return is_unknown ? commanders | deck : commanders;
}

/// Whether a group of an effect, which may be a condition on one card, holds that card.
inline bool is_picked_by(const std::string& group, const card_facts& card) {
  question_parser reader(group);
  return foregone_result(reader.read_condition().node(), [&](const count& word) {
           return fold(word.group) == "any" || card.is_in(fold(word.group)) ? 1 : 0;
         }) == true;
}

class land_survey {
public:
  land_survey(const std::vector<card_facts>& by_card, colour_set identity)
      : identity_(identity), lands_(by_card.size()) {
    const field::line_reader reader(card_game::magic);
    for (std::size_t card = 0; card < by_card.size(); ++card) {
      const card_facts& facts = by_card[card];
      if (!facts.is_in("land") || facts.is_blank) continue;
      land& found = lands_[card];
      found.is_read = !facts.text.rules.empty() || !facts.faces.empty();
      for (const card_facts& face : facts.faces.empty() ? std::vector{facts} : facts.faces) {
        if (!face.is_in("land")) continue;
        const field::printed_lines read = reader.lines_of(face);
        found.is_read = found.is_read || read.is_built_in;
        survey(read.lines, by_card, face, found);
      }
    }
  }

  /// Whether its text or an entry says what it makes. If not, only its groups do.
  [[nodiscard]] bool is_read(std::size_t card) const { return lands_[card].is_read; }
  [[nodiscard]] bool enters_tapped(std::size_t card) const { return lands_[card].enters_tapped; }
  [[nodiscard]] bool makes_mana(std::size_t card) const { return lands_[card].makes_mana; }
  [[nodiscard]] const card_order& found_by(std::size_t card) const { return lands_[card].finds; }

  /// Its own. Mana that is kept for some spells counts only for such a spell.
  [[nodiscard]] colour_set colours(std::size_t card, const card_facts* spell = nullptr) const {
    colour_set all = 0;
    for (const auto& [only, made] : lands_[card].colours)
      if (only.empty() ||
          (spell != nullptr && is_picked_by(fold(only) == "chosen-type" ? "creature" : only, *spell)))
        all |= made;
    return all;
  }

private:
  struct land {
    std::map<std::string, colour_set> colours; ///< By the spells that they are kept for.
    card_order finds;
    bool is_read = false, enters_tapped = false, makes_mana = false;
  };

  void survey(const step_list& lines, const std::vector<card_facts>& by_card, const card_facts& face,
              land& found) const {
    colour_set chosen = 0;
    for_each_step(lines, [&]<class Form>(const Form& form, const step_node& /*node*/) {
      if constexpr (std::same_as<Form, field_step>)
        if (form.what == field_step::verb::name && fold(form.word) != "type") chosen |= colours_in(form.word);
    });
    for_each_line<rule_step>(lines, [&](const rule_step& form, const step_node& /*node*/) {
      found.enters_tapped =
          found.enters_tapped || (form.what == rule_step::change::enters_tapped && !form.test);
      if (form.what != rule_step::change::makes) return;
      found.makes_mana = true;
      const bool holds_alone = foregone_result(form.test, [](const count& counted) {
                                 return fold(counted.group) == "turn" ? 2 : 0;
                               }) == true;
      if (!holds_alone || form.per || price(form.cost.value_or("")).has_mana() ||
          !is_picked_by(form.whom.group, face))
        return;
      for (const std::vector<made_symbol>& way : mana_made(form.word))
        for (const made_symbol& symbol : way)
          found.colours[form.only] |= symbol.from == made_symbol::source::chosen     ? chosen
                                      : symbol.from == made_symbol::source::identity ? identity_
                                                                                     : symbol.colours;
    });
    for_each_line<declaration_step>(lines, [&](const declaration_step& form, const step_node& /*node*/) {
      if (form.moves_card || form.test || price(form.cost.value_or("")).has_mana() ||
          (form.is_set_off() && form.when != timing::played))
        return;
      for_each_line<choose_step>(form.blocks[0], [&](const choose_step& search, const step_node& /*inner*/) {
        for (std::size_t card = 0; card < by_card.size() && fold(search.path.from) == "deck" &&
                                   field::destination(search.path.to).is_in_play();
             ++card)
          if (by_card[card].is_in("land") && is_picked_by(search.group, by_card[card]))
            found.finds.push_back(card);
      });
    });
  }

  colour_set identity_;
  std::vector<land> lands_;
};

/// Of the colours' groups that it is in.
inline colour_set colours_by_group(const card_facts& facts) {
  colour_set all = 0;
  for (std::size_t i = 0; i < colour_names.size(); ++i)
    all |= facts.is_in(colour_names[i]) ? colour_at(i) : colour_set{0};
  return all;
}

/// Adds the groups of the lands' colours, `enters-tapped` and `makes-no-mana`.
inline void add_mana_groups(std::vector<card_facts>& by_card, const std::vector<int>& copies,
                            colour_set identity) {
  const land_survey lands(by_card, identity);
  std::vector<colour_set> own;
  own.reserve(by_card.size());
  for (std::size_t card = 0; card < by_card.size(); ++card)
    own.push_back(lands.colours(card) | colours_by_group(by_card[card]));
  for (std::size_t card = 0; card < by_card.size(); ++card) {
    if (!lands.is_read(card)) continue;
    colour_set all = own[card];
    for (const std::size_t other : lands.found_by(card))
      all |= copies[other] != 0 ? own[other] : colour_set{0};
    std::vector<std::string>& groups = by_card[card].groups;
    for (std::size_t i = 0; i < colour_names.size(); ++i)
      if ((all & colour_at(i)) != 0) groups.emplace_back(colour_names[i]);
    if (lands.enters_tapped(card)) groups.emplace_back("enters-tapped");
    if (!lands.makes_mana(card)) groups.emplace_back("makes-no-mana");
  }
}

} // namespace exodds::deck::detail::mtg
