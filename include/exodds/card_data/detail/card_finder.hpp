#pragma once

// Which printing a line of a list means.

#include <exodds/card_data/detail/catalog.hpp>
#include <exodds/deck/effects.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::card_data::detail {

struct mention {
  std::string name;
  std::string printing = {}; ///< Set code and number, if the list has them.
};

/// What an answer depends on.
struct needed_facts {
  std::string text; ///< Folded. It names the groups.
  bool lines = false;
  std::set<std::pair<std::string, std::string>> abilities = {}; ///< Each with its card's key.
};

/// `GG07`, `007` and `7` are one number.
inline std::string digits_of(std::string_view number) {
  return std::string(number.substr((std::min)(number.find_first_of("123456789"), number.size())));
}

inline std::string label_of(const printing& card) {
  return std::string(
      text::trim(concat(card.set.code.empty() ? card.set.id : card.set.code, ' ', card.number)));
}

/// How well a card fits `CODE NUMBER`, or either alone: 3 for both, down to 0 for neither.
inline int fit(const printing& card, const std::string& listed) {
  const std::size_t space = listed.rfind(' ');
  if (listed.empty()) return 0;
  const std::string code = text::fold(listed.substr(0, space)), own_code = text::fold(card.set.code);
  const bool is_same_set = code == own_code || code == text::fold(card.set.id);
  const bool is_same_number = digits_of(listed.substr(space + 1)) == digits_of(card.number);
  if (space == std::string::npos)
    return is_same_set || (is_same_number && code.find_first_not_of("0123456789") == code.npos) ? 1 : 0;
  if (!is_same_number) return 0;
  if (is_same_set && text::fold(listed.substr(space + 1)) == text::fold(card.number)) return 3;
  if (is_same_set || code.starts_with(own_code + '-')) return 2; // a gallery, such as CRZ-GG
  return own_code.empty() ? 1 : 0;
}

/// A name may end in a printing that its list's reader could not be sure of.
inline std::string without_printing(const mention& listed) {
  if (listed.printing.empty() || !listed.name.ends_with(listed.printing)) return listed.name;
  const std::string_view start =
      std::string_view(listed.name).substr(0, listed.name.size() - listed.printing.size());
  return std::string(start.substr(0, start.find_last_not_of(" -,") + 1));
}

/// What every printing of a Pokémon's name has in common, even one that is yet to come.
inline card_facts stage_alone(card_facts facts) {
  const std::set<std::string> kept{"pokemon", "basic", "stage1", "stage2", "evolution"};
  std::erase_if(facts.groups, [&](const std::string& group) { return !kept.contains(group); });
  facts.numbers.clear();
  facts.abilities.clear();
  facts.text = {};
  facts.is_complete = false;
  return facts;
}

/// By their text, where it is known. Trainers are often reprinted in other words that mean the same.
inline bool play_differently(const card_facts& a, const card_facts& b) {
  if (a.is_in("pokemon"))
    return !(a.text.attacks.empty() && b.text.attacks.empty()) &&
           (!deck::detail::same_attacks(a.text, b.text) || a.abilities != b.abilities ||
            a.numbers != b.numbers);
  const auto steps_of = [](const card_facts& card) {
    std::string all;
    for (const deck::effect_reading& read : deck::read_effects(card)) all += read.steps;
    return all;
  };
  return a.text.rules != b.text.rules && steps_of(a) != steps_of(b);
}

class card_finder {
public:
  card_finder(const catalog& known, needed_facts needed, text::folding fold,
              std::vector<std::string>& warnings)
      : known_(&known), needed_(std::move(needed)), fold_(std::move(fold)), warnings_(&warnings) {}

  /// The newest that fits, or null if the data lacks it.
  [[nodiscard]] const printing* find(const mention& listed) const {
    const std::vector<const printing*> fitting = best_fits(listed);
    if (fitting.empty()) return nullptr;
    if (!fitting.back()->doubt.empty()) warnings_->push_back(fitting.back()->doubt);
    return fitting.back();
  }

  /// Those of each printing that it may be, newest first.
  [[nodiscard]] std::vector<card_facts> possible_facts(const mention& listed, const std::string& name) const {
    std::vector<const printing*> fitting = best_fits(listed);
    const printing& newest = *fitting.back();
    // Trainers and Energy of one name are one card by the rules.
    if (!newest.facts.is_in("pokemon")) return {facts_of(newest, name)};
    const bool is_lacking =
        !listed.printing.empty() && !newest.number.empty() && fit(newest, listed.printing) == 0;
    if (is_lacking)
      warnings_->push_back(concat("the card data lacks ",
                                  quote(concat(without_printing(listed), ' ', listed.printing)),
                                  ", so only its stage is known, from other printings"));
    std::vector<card_facts> all;
    for (auto card = fitting.rbegin(); card != fitting.rend(); ++card)
      all.push_back(is_lacking ? stage_alone(facts_of(**card, name)) : facts_of(**card, name));
    return all;
  }

  /// Whether they differ in a fact that the answer uses.
  [[nodiscard]] bool are_told_apart(const card_facts& a, const card_facts& b) const {
    for (const std::string_view phrase : text::split_nonempty(needed_.text, "\"")) {
      // An effect for small Basics does not care about the HP of a Stage 1.
      if (phrase.starts_with("basic and ") && !a.is_in("basic") && !b.is_in("basic")) continue;
      for (const std::string_view word : text::split_nonempty(phrase, " \n(){};,=<>:"))
        if (a.is_in(word) != b.is_in(word)) return true;
    }
    if (needed_.lines && (a.evolves_from != b.evolves_from || play_differently(a, b))) return true;
    for (const auto& [one, other] : {std::pair(&a, &b), std::pair(&b, &a)})
      for (const std::string& ability : one->abilities)
        if (needed_.abilities.contains({key_of(one->name), text::fold(ability)}) &&
            std::find(other->abilities.begin(), other->abilities.end(), ability) == other->abilities.end())
          return true;
    return false;
  }

  /// With the whole line of a Stage 2, and the name that built-in effects know it by.
  [[nodiscard]] card_facts facts_of(const printing& card, const std::string& name) const {
    card_facts facts = card.facts;
    facts.printed_name = card.game == card_game::magic ? card.other_names.front() : facts.name;
    facts.name = name;
    if (const printing* twin = fuller_twin(card)) facts.groups = twin->facts.groups;
    if (const printing* middle = middle_of_line(card))
      for (const std::string& basic : middle->facts.evolves_from) facts.evolves_from.push_back(basic);
    return facts;
  }

  /// Every printing that `find` and `facts_of` would look at, in the catalog's order.
  void report_used(const std::vector<mention>& mentions,
                   const std::function<void(const std::string&)>& report) const {
    std::set<const printing*> used;
    for (const mention& listed : mentions)
      for (const printing* card : best_fits(listed))
        used.insert({card, middle_of_line(*card), fuller_twin(*card)});
    for (const auto& named : known_->printings)
      for (const printing& card : named.second)
        if (used.contains(&card)) report(standalone_item(card));
  }

private:
  [[nodiscard]] std::string key_of(std::string_view name) const { return deck::card_key(name, fold_); }

  /// Oldest first.
  [[nodiscard]] std::vector<const printing*> best_fits(const mention& listed) const {
    std::vector<const printing*> fitting;
    auto named = known_->printings.find(key_of(listed.name));
    if (named == known_->printings.end()) named = known_->printings.find(key_of(without_printing(listed)));
    if (named == known_->printings.end()) {
      if (const printing* translated = find_by_number(listed.printing)) fitting.push_back(translated);
      return fitting;
    }
    int best = 0;
    for (const printing& card : named->second) best = (std::max)(best, fit(card, listed.printing));
    for (const printing& card : named->second)
      if (fit(card, listed.printing) == best) fitting.push_back(&card);
    return fitting;
  }

  /// Published data has slips, in which one printing of a Pokémon lacks a subtype. This is one that has it,
  /// or null.
  [[nodiscard]] const printing* fuller_twin(const printing& card) const {
    if (card.facts.text.attacks.empty() || !card.facts.is_in("pokemon")) return nullptr;
    const std::set<std::string> own(card.facts.groups.begin(), card.facts.groups.end());
    for (const printing& other : known_->printings.at(key_of(card.facts.name))) {
      const std::set<std::string> groups(other.facts.groups.begin(), other.facts.groups.end());
      if (groups.size() > own.size() && std::includes(groups.begin(), groups.end(), own.begin(), own.end()) &&
          !play_differently(card.facts, other.facts))
        return &other;
    }
    return nullptr;
  }

  /// The Stage 1 under a Stage 2, or null.
  [[nodiscard]] const printing* middle_of_line(const printing& card) const {
    if (!card.facts.is_in("stage2") || card.facts.evolves_from.empty()) return nullptr;
    const auto earlier = known_->printings.find(key_of(card.facts.evolves_from.front()));
    return earlier == known_->printings.end() ? nullptr : &earlier->second.back();
  }

  /// A list in another language has the same codes.
  [[nodiscard]] const printing* find_by_number(const std::string& listed) const {
    for (const auto& item : known_->printings)
      for (const printing& card : item.second)
        if (fit(card, listed) == 3) return &card;
    return nullptr;
  }

  const catalog* known_;
  needed_facts needed_;
  text::folding fold_;
  std::vector<std::string>* warnings_;
};

} // namespace exodds::card_data::detail
