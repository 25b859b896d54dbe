#pragma once

// Says what each kind of card is, with its rules and its triggers.

#include <exodds/turns/detail/field/book_builder.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace exodds::deck::detail::field {

class kind_compiler {
public:
  explicit kind_compiler(book_builder& made) : made_(&made), book_(&made.book), plan_(&made.plan) {}

  void compile() && {
    sort_into_classes();
    for (std::size_t card = 0; card < plan_->cards.size(); ++card) {
      card_kind& kind = book_->kinds[made_->kind_of(card)] = plan_->cards[card].printed;
      kind.front = made_->kind_of(plan_->cards[card].front);
      kind.minds_age = kind.is_creature || !plan_->is_magic;
    }
    find_creature_types();
    for (const card_order& alike : made_->classes) {
      const kind_mask holders = made_->mask_of(alike);
      for (const step_ptr& line : made_->minded.of_card[alike.front()].lines)
        in_context(line->place, [&] { add_line(*line, alike, holders); });
    }
    for (std::size_t kind = 0; kind < book_->kinds.size(); ++kind) finish(kind);
  }

private:
  using change = rule_step::change;

  /// All that the rules could tell it by, but for the groups that some line names.
  [[nodiscard]] std::string signature_of(std::size_t card) const {
    const listed_card& one = plan_->cards[card];
    const card_kind& printed = one.printed;
    const concerns::part& minded = made_->minded.of_card[card];
    const bool has_face_in_use = std::any_of(one.faces.begin(), one.faces.end(), [&](std::size_t face) {
      return !made_->minded.of_card[face].lines.empty();
    });
    std::string all = concat(minds_colours_ ? printed.colours + 1 : 0, ' ');
    if (minded.lines.empty() && !minded.is_present && !has_face_in_use && !printed.is_outside &&
        one.card == card)
      return all;
    const bool is_alone = printed.is_legendary || printed.is_outside || one.card != card ||
                          !one.faces.empty() || has_rule(minded.lines, change::summoned_once);
    all += concat(is_alone ? card + 1 : 0, ' ', static_cast<int>(printed.is), printed.is_creature,
                  printed.is_snow, printed.is_attachment, printed.is_equipment, minded.is_cast_asked,
                  static_cast<int>(one.harms), tributes_for(printed.level), one.cost);
    for_each_line<declaration_step>(minded.lines,
                                    [&](const declaration_step& form, const step_node& /*node*/) {
                                      all += concat('\n', form.is_card, form.write_rule());
                                    });
    for_each_line<rule_step>(minded.lines, [&](rule_step form, const step_node& /*node*/) {
      form.card.clear();
      all += '\n' + form.write();
    });
    // Callables all print alike.
    return all.find("<callable>") == std::string::npos ? all : concat(card, all);
  }

  [[nodiscard]] bool some_line_says(std::string_view word) const {
    for (const concerns::part& one : made_->minded.of_card)
      for (const step_ptr& line : one.lines)
        if (line->write().find(word) != std::string::npos) return true;
    return false;
  }

  void sort_into_classes() {
    minds_colours_ = some_line_says("imprinted") || some_line_says("{among}");
    std::map<std::string, std::size_t> class_by_signature;
    for (std::size_t card = 0; card < plan_->cards.size(); ++card) {
      const std::size_t index =
          class_by_signature.try_emplace(signature_of(card), made_->classes.size()).first->second;
      if (index == made_->classes.size()) made_->classes.emplace_back();
      made_->classes[index].push_back(card);
    }
  }

  std::uint8_t purpose_for(const std::string& name, const card_order& spells) {
    const auto known = std::find(book_->purposes.begin(), book_->purposes.end(), name);
    const auto number = static_cast<std::uint8_t>(known - book_->purposes.begin());
    if (known != book_->purposes.end()) return number;
    require_range("the number of things that mana is kept for", number, 0, 63);
    book_->purposes.push_back(name);
    const kind_mask mask = made_->mask_of(spells);
    for (std::size_t kind = 0; kind < mask.size(); ++kind)
      book_->kinds[kind].purposes |= std::uint64_t{mask[kind]} << number;
    return number;
  }

  /// A type is worth naming unless another has all of its creatures that are ever cast.
  void find_creature_types() {
    if (!some_line_says("name type")) return;
    std::map<std::string, card_order> by_type;
    for (std::size_t card = 0; card < plan_->cards.size(); ++card)
      for (const std::string& type : plan_->cards[card].creature_types)
        if (made_->minded.of_card[card].is_present) by_type[type].push_back(card);
    for (const auto& type : by_type) {
      const auto is_better = [&](const auto& other) {
        return std::includes(other.second.begin(), other.second.end(), type.second.begin(),
                             type.second.end()) &&
               (other.second != type.second || other.first < type.first);
      };
      if (std::none_of(by_type.begin(), by_type.end(), is_better))
        made_->creature_types.push_back(purpose_for(type.first, type.second));
    }
  }

  /// Sources of mana that something picks out are not alike, even in the same colours.
  void tell_apart(const count& whom) {
    const std::optional<spot> where = spot_named(whom.zone);
    if (where && where != spot::self && where != spot::target && where != spot::enchanted &&
        !is_gauge(plan_->deck, whom.group))
      families_.push_back(made_->mask_of(plan_->members(whom)));
  }

  void tell_apart_by_tapping(const step_list& block) {
    plan_->for_each_live_step(block, [&]<class Form>(const Form& form) {
      if constexpr (std::same_as<Form, field_step>)
        if (form.has_object()) tell_apart(form.whom);
      if constexpr (std::same_as<Form, choose_step>)
        if (spot_named(form.path.from) == spot::untapped) tell_apart({form.group, "untapped"});
    });
  }

  void add_line(const step_node& line, const card_order& alike, const kind_mask& holders) {
    const block_list kinds = made_->kinds_of(alike);
    if (const auto* form = std::get_if<rule_step>(&line.form)) {
      const standing_rule rule = compile(*form);
      const bool is_shared = rule.whom.where != spot::self || rule.what == change::extra_land ||
                             (rule.what == change::costs_less && !form->word.empty());
      book_->has_shared_rules = book_->has_shared_rules || is_shared;
      for (const std::size_t kind : kinds)
        (is_shared ? book_->kinds[kind].shared : book_->kinds[kind].own).push_back(rule);
      return;
    }
    const auto& form = std::get<declaration_step>(line.form);
    tell_apart_by_tapping(form.blocks[0]);
    for (const std::size_t kind : kinds) {
      card_kind& card = book_->kinds[kind];
      card.minds_spending = card.minds_spending || form.when == timing::spending;
      card.has_other_use = card.has_other_use || card.minds_spending ||
                           (is_for_the_board(form) && price(form.cost.value_or("")).taps);
    }
    if (!form.is_set_off()) return;
    book_->timings |= 1U << static_cast<unsigned>(form.when);
    book_->triggers.push_back(
        {form.name, form.when, holders,
         form.subject.empty() ? kind_mask() : made_->mask_of(plan_->deck.members(form.subject)),
         made_->machine.bit_of(form.once), made_->standing_test(form.test), form.is_optional});
    if (fold(form.once) == "game") book_->tags_for_the_game |= book_->triggers.back().tag;
  }

  standing_rule compile(const rule_step& form) {
    const auto is_chosen = [](const std::string& group) { return fold(group) == "chosen-type"; };
    standing_rule rule{form.what,
                       form.amount,
                       made_->selector_of(form.whom),
                       {},
                       std::nullopt,
                       made_->standing_test(form.test),
                       !form.per && plan_->result(form.test, false, 1).has_value()};
    if (form.per) rule.per = made_->standing_tally(*form.per);
    if (form.names_a_group() && !is_chosen(form.word))
      rule.spells = made_->mask_of(plan_->deck.members(form.word));
    if (form.what != change::makes && form.what != change::makes_more) return rule;
    tell_apart(form.whom);
    rule.made = mtg::mana_made(form.word);
    rule.cost = price(form.cost.value_or("{T}"));
    if (!rule.cost.uses_its_card() && !rule.cost.has_mana() && rule.cost.energy == 0)
      throw bad_input("mana that costs nothing would have no end");
    rule.is_for_chosen = is_chosen(form.only);
    if (!form.only.empty() && !rule.is_for_chosen)
      rule.purpose = purpose_for(form.only, plan_->deck.members(form.only));
    return rule;
  }

  void note_usual_mana(card_kind& card, const standing_rule& rule) const {
    using source = mtg::made_symbol::source;
    for (const std::vector<mtg::made_symbol>& way : rule.made) {
      int amount = -rule.cost.mana.front().size();
      for (const mtg::made_symbol& symbol : way) {
        amount += symbol.amount * rule.amount;
        card.usual_mana.colours |=
            (symbol.from == source::identity ? book_->identity : symbol.colours) & book_->needed;
        card.makes_chosen = card.makes_chosen || symbol.from == source::chosen;
      }
      const bool is_added = rule.what == change::makes_more || rule.whom.where == spot::self;
      if (is_added)
        card.usual_mana.amount = (std::max)(
            card.usual_mana.amount, rule.is_steady && rule.purpose == 0 ? amount : (std::min)(amount, 1));
    }
  }

  void finish(std::size_t kind) {
    card_kind& card = book_->kinds[kind];
    std::vector<bool> family;
    family.reserve(families_.size());
    for (const kind_mask& mask : families_) family.push_back(mask[kind] != 0);
    if (std::find(family.begin(), family.end(), true) != family.end()) {
      card.family = 2;
      raise_count(
          card.family,
          static_cast<int>(family_numbers_.try_emplace(family, family_numbers_.size()).first->second));
    }
    const std::set<std::string>& read = made_->minded.zones_read;
    card.has_other_use =
        card.has_other_use || read.contains("tapped") || made_->minded.zones_asked.contains("untapped");
    for (const std::vector<standing_rule>* rules : {&card.own, &card.shared}) {
      for (const standing_rule& rule : *rules) {
        note_usual_mana(card, rule);
        card.taps_for_all_mana = card.taps_for_all_mana && (rule.what != change::makes || rule.cost.taps);
        card.has_other_use = card.has_other_use || rule.what == change::stays_tapped;
      }
    }
    if (card.is != role::land) return;
    if (card.has_other_use)
      card.usual_mana.amount = (std::max)(card.usual_mana.amount, 1); // it may well fetch one
    book_->lands.push_back(kind);
  }

  book_builder* made_;
  rule_book* book_;
  const game_plan* plan_;
  std::vector<kind_mask> families_;
  std::map<std::vector<bool>, std::size_t> family_numbers_;
  bool minds_colours_ = false;
};

} // namespace exodds::deck::detail::field
