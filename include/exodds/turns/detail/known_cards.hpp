#pragma once

// A deck with its facts, which defines the groups that effects name.
//
// A group in an effect may be a condition on one card, in quotes: "basic and hp-70-or-less". Each word in it
// is a group of the deck, or else is looked up in the card's facts.

#include <exodds/deck/detail/language/question_parser.hpp>
#include <exodds/deck/detail/tree/resolver.hpp>
#include <exodds/turns/detail/fact_judge.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

class known_cards {
public:
  known_cards(decklist cards, const std::vector<card_facts>& facts, card_game game)
      : deck_(std::move(cards)), judge_(deck_, facts, game),
        has_data_(std::any_of(facts.begin(), facts.end(),
                              [](const card_facts& one) { return one.is_complete && !one.is_blank; })) {
    for (const std::string& group : judge_.groups()) judge(group);
    for (const std::string_view word : split_nonempty(effects_text(game), " \n\"(){};,"))
      usual_words_.insert(fold(word));
  }

  [[nodiscard]] const decklist& deck() const { return deck_; }
  [[nodiscard]] const std::string& name(std::size_t card) const { return deck_.cards()[card].name; }
  [[nodiscard]] const card_facts& facts(std::size_t card) const { return judge_.facts(card); }

  /// Those that surely are in it, and that the deck has a copy of. An unknown group has none.
  [[nodiscard]] card_order members(const std::string& group) const {
    card_order found = deck_.has_name(group) ? deck_.known_members(group) : card_order{};
    std::erase_if(found, [&](std::size_t card) { return deck_.cards()[card].copies == 0; });
    return found;
  }

  [[nodiscard]] bool is(std::size_t card, const std::string& group) const {
    const card_order found = members(group);
    return std::find(found.begin(), found.end(), card) != found.end();
  }

  /// By a group of the Ability's name, or else by the facts. Nothing, if neither says.
  [[nodiscard]] std::optional<bool> has_ability(std::size_t card, const std::string& ability) const {
    if (deck_.has_name(ability)) return is(card, ability);
    const auto lists_it = [&](const card_facts& printing) {
      return std::any_of(printing.abilities.begin(), printing.abilities.end(),
                         [&](const std::string& one) { return fold(one) == fold(ability); });
    };
    const bool is_listed = lists_it(facts(card));
    for (const card_facts& other : facts(card).other_printings)
      if (lists_it(other) != is_listed) return std::nullopt;
    return is_listed || facts(card).is_complete ? std::optional(is_listed) : std::nullopt;
  }

  /// Throws `missing_fact` unless it is known which cards are in the group.
  void require(const std::string& group) const { (void)deck_.members(group); }

  /// With card data, a card that it lacks may do anything, and so may a bare passcode.
  void require_described(const std::function<bool(std::size_t)>& is_described) const {
    card_order unknown = members("any");
    std::erase_if(unknown, [&](std::size_t card) {
      return facts(card).is_complete || is_described(card) || (!has_data_ && !all_digits(name(card)));
    });
    if (!unknown.empty()) throw missing_cards(names(unknown));
  }

  [[nodiscard]] std::vector<std::string> names(const card_order& cards) const {
    std::vector<std::string> all;
    for (const std::size_t card : cards) all.push_back(name(card));
    return all;
  }

  [[nodiscard]] card_order printings_of(std::string_view printed_name) const {
    card_order found = members("any");
    const std::string key = card_key(printed_name);
    std::erase_if(found, [&](std::size_t card) { return card_key(facts(card).printed_name) != key; });
    return found;
  }

  /// Returns its name.
  std::string define(std::string group, const card_order& cards) {
    define_group(deck_, group, cards);
    return group;
  }

  /// Makes a group that the list or the user gave hold its parts too.
  void widen(const std::string& group) {
    card_order all = deck_.known_members(group);
    for (const std::string& part : judge_.parts_of(group))
      for (const std::size_t card : members(part)) all.push_back(card);
    define_group(deck_, group, all, deck_.doubts(group));
  }

  /// Defines a group that an effect or the question names, with its doubts, if it can. A slip in a user's
  /// text is left to be refused later.
  void provide(const std::string& group, bool is_built_in) {
    if (deck_.has_name(group)) return;
    if (const card_order printings = printings_of(group); !printings.empty())
      return (void)define(group, printings);
    const condition_ptr selector = selector_in(group);
    std::vector<std::string> words;
    for_each_count(selector, [&](const count& counted) { words.push_back(counted.group); });
    for (const std::string& word : words)
      if (!is_built_in && !is_known_word(fold(word))) return;
    for (const std::string& word : words) {
      if (deck_.has_name(word)) continue;
      // In a built-in effect, a word with a capital is the name of a card or an Ability.
      if (is_built_in && is_upper(word.front()))
        define(word, called(word));
      else
        judge(fold(word));
    }
    card_order selected;
    std::vector<doubt> doubts;
    for (const std::size_t card : all_cards(deck_)) {
      const selection found = selects(selector, card);
      if (!found.unsure.empty())
        doubts.push_back({card, found.unsure});
      else if (found.holds)
        selected.push_back(card);
    }
    define_group(deck_, group, selected, doubts);
  }

private:
  struct selection {
    bool holds;
    std::string unsure = {}; ///< If not empty, the group that would decide it.
  };

  [[nodiscard]] card_order called(const std::string& word) const {
    card_order found = members("any");
    const auto is_it = [&](const std::string& name) { return as_word(name) == as_word(word); };
    std::erase_if(found, [&](std::size_t card) {
      const std::vector<std::string>& abilities = facts(card).abilities;
      const auto ability = std::find_if(abilities.begin(), abilities.end(), is_it);
      return !is_it(facts(card).printed_name) &&
             (ability == abilities.end() || has_ability(card, *ability) != true);
    });
    return found;
  }

  /// Defines it by the facts, unless the deck has it whole.
  void judge(const std::string& group) {
    if (judge_.is_whole(group)) return;
    auto [sure, doubts] = judge_.sort(group);
    define_group(deck_, group, sure, std::move(doubts));
  }

  static condition_ptr selector_in(const std::string& group) {
    const bool is_compound = group.starts_with("not ") || group.find(" and ") != std::string::npos ||
                             group.find(" or ") != std::string::npos;
    try {
      question_parser reader(group);
      if (is_compound) return reader.at_end(reader.read_condition()).node();
    } catch (const bad_input&) {
      // It is a name with such a word in it.
    }
    return has(group).node();
  }

  [[nodiscard]] bool is_known_word(const std::string& word) const {
    const std::string stem = word.substr(0, word.find('-'));
    const card_order all = all_cards(deck_);
    return deck_.has_name(word) || usual_words_.contains(word) || word.starts_with("from-") ||
           word.starts_with("name-has-") || word.starts_with("is-") || word.ends_with("-type") ||
           std::any_of(all.begin(), all.end(), [&](std::size_t card) {
             return facts(card).numbers.contains(stem) || facts(card).is_in(word);
           });
  }

  /// Kleene's logic: one part that is sure decides an `and` or an `or`, whatever the others are.
  [[nodiscard]] selection selects(const condition_ptr& selector, std::size_t card) const {
    const auto decide = [&]<class Form>(const Form& form) -> selection {
      if constexpr (std::same_as<Form, and_condition> || std::same_as<Form, or_condition>) {
        selection all{std::same_as<Form, and_condition>};
        for (const condition_ptr& part : form.parts) {
          selection one = this->selects(part, card);
          if (one.unsure.empty() && one.holds != all.holds) return one;
          if (all.unsure.empty()) all.unsure = one.unsure;
        }
        return all;
      } else if constexpr (std::same_as<Form, not_condition>) {
        const selection inner = this->selects(form.parts.front(), card);
        return {!inner.holds, inner.unsure};
      } else if constexpr (std::same_as<Form, range_condition>) {
        if (!form.is_at_least_one() || form.counted.zone != "hand") this->refuse(selector);
        for (const doubt& one : deck_.doubts(form.counted.group))
          if (one.card == card) return {false, one.group};
        return {this->is(card, form.counted.group)};
      } else
        this->refuse(selector);
    };
    return std::visit(decide, selector->form);
  }

  [[noreturn]] static void refuse(const condition_ptr& part) {
    throw bad_input(quote(part->write()) + " cannot pick out a card; join groups with 'and', 'or' and 'not'");
  }

  decklist deck_;
  fact_judge judge_;
  bool has_data_;
  std::set<std::string> usual_words_;
};

} // namespace exodds::deck::detail
