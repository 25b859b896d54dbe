#pragma once

// Reads the printed text of a Pokémon card into lines of the step language.

#include <exodds/deck/card_facts.hpp>
#include <exodds/turns/detail/pokemon/card_phrases.hpp>
#include <exodds/turns/detail/pokemon/effect_phrases.hpp>
#include <exodds/turns/detail/pokemon/noun_phrases.hpp>
#include <exodds/turns/detail/pokemon/plain_words.hpp>
#include <exodds/turns/detail/text/tidy.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::ptcg {

class text_reader {
public:
  explicit text_reader(const card_facts& card)
      : name_(card.printed_name.empty() ? card.name : card.printed_name), is_tool_(card.is_in("tool")) {}

  /// The text of a Trainer or an Energy. `is_played_once` is for an Item or a Supporter.
  [[nodiscard]] effect_reading read_rules(const std::string& text, bool is_played_once) const {
    return read({.text = text}, is_played_once ? "trainer" : "lines", prepared(text));
  }

  /// `attacks` are those of the same card.
  [[nodiscard]] effect_reading read_ability(const printed_ability& ability,
                                            const std::vector<printed_attack>& attacks) const {
    std::string text = ability.text;
    if (attacks.size() == 1 && !attacks.front().name.empty())
      text = replace_all(text, attacks.front().name + " used by", "attacks used by");
    return read({.ability = ability.name, .text = ability.text}, "lines", prepared(text));
  }

  /// Its line is there even if its effect is not understood, since it can still be the goal.
  [[nodiscard]] effect_reading read_attack(const printed_attack& attack) const {
    effect_reading made{.attack = attack.name, .text = attack.text};
    std::vector<std::string> limits;
    std::vector<phrase_reading> prices{{0, attack.cost}};
    std::vector<sentence> effects;
    for (sentence& one : prepared(attack.text)) {
      if (const auto limit = reader_of({one}).whole("attack-limit")) {
        limits.insert(limits.end(), limit->needs.begin(), limit->needs.end());
      } else if (const auto price = reader_of({one}).whole("attack-price")) {
        prices.push_back(*price);
      } else if (const bearing words(one); words.limits_an_attack() || words.prices_an_attack()) {
        if (words.limits_an_attack()) limits.emplace_back("opponent-acts");
        made = {.attack = attack.name,
                .text = attack.text,
                .not_understood = as_printed(one),
                .may_help = true,
                .may_hinder = true};
      } else {
        effects.push_back(std::move(one));
      }
    }
    // No attack is made for its damage, so one that cannot help needs no more reading.
    if (!made.may_hinder && any_of(effects, &bearing::helps)) {
      made = read(made, "effects", effects);
      made.may_hinder = false;
    }
    const std::string effect = std::exchange(made.steps, "");
    for (phrase_reading& price : prices) {
      price.needs.insert(price.needs.end(), limits.begin(), limits.end());
      made.steps +=
          concat("attack ", spell(name_), ' ', spell(attack.name), " costs ", spell(price.steps),
                 price.needs.empty() ? "" : " if ", join(price.needs, " and "), " { ", effect, " }\n");
    }
    return made;
  }

private:
  static bool any_of(const std::vector<sentence>& all, bool (bearing::*test)() const) {
    return std::any_of(all.begin(), all.end(), [&](const sentence& one) { return (bearing(one).*test)(); });
  }

  static phrase_reader reader_of(const std::vector<sentence>& all) {
    static const phrase_book book{noun_phrases, effect_phrases, card_phrases};
    return {book, read_plain_words, words_in(all)};
  }

  /// In today's words, as the player's own, and without the reminders.
  [[nodiscard]] std::vector<sentence> prepared(std::string text) const {
    constexpr std::size_t longest = 2'000;
    if (text.size() > longest)
      return {{{"must", concat("The text passes the limit of ", longest)}, {"draw", "bytes"}, {".", "."}}};
    text = reworded(text, {{"’", "'"},
                           {"-HP", " HP"},
                           {"his or her", "their"},
                           {"non-", "non "},
                           {"face-down", "face down"},
                           {"Pokémon-ex", "Pokémon ex"},
                           {"Pokémon-GX", "Pokémon GX"},
                           {name_ + " provides", "It provides"},
                           {"cards attached to it", "attached cards"},
                           {"Switch ", "switch "}});
    // Older cards call themselves by name.
    for (const auto& [before, after] : {std::pair("switch ", " with"),
                                        {"to ", "."},
                                        {"on ", "."},
                                        {"If ", " is "},
                                        {"if ", " is "},
                                        {"long as ", " is "}})
      text = replace_all(text, concat(before, name_, after), concat(before, "this Pokémon", after));
    if (text.find("VSTAR Power in a game") != std::string::npos)
      text = reworded(text, {{"During your turn,",
                              is_tool_ ? "Once during your turn, if this card is attached to a Pokémon V,"
                                       : "Once during your turn,"}});
    if (text.find("Once during each player's turn") != std::string::npos)
      text = reworded(text, {{"that player", "you"},
                             {"they ", "you "},
                             {"their ", "your "},
                             {"searches", "search"},
                             {"reveals", "reveal"},
                             {"puts", "put"},
                             {"shuffles", "shuffle"},
                             {"draws", "draw"}});
    std::vector<sentence> all = sentences_of(text);
    std::vector<sentence> kept;
    for (sentence& one : all) {
      const bool follows_nothing = !kept.empty() && bearing(kept.back()).is_never_set_off() &&
                                   (one.front().key == "then" || bearing(one).has("in this way"));
      if (!follows_nothing && !reader_of({one}).whole("reminder")) kept.push_back(std::move(one));
    }
    return kept;
  }

  [[nodiscard]] effect_reading read(effect_reading made, std::string_view sort,
                                    std::vector<sentence> all) const {
    std::string once;
    std::erase_if(all, [&](const sentence& one) {
      const bool is_limit = spaced(one).starts_with(" you can't use more than 1 ") && once.empty();
      if (is_limit)
        once = bearing(one).has("in a game|per game")
                   ? "once game"
                   : "once " + spell(made.ability.empty() ? name_ : made.ability);
      return is_limit;
    });
    if (all.empty()) return made;
    phrase_reader reader = reader_of(all);
    if (const auto whole = reader.whole(sort);
        whole && (once.empty() || whole->steps.find("ONCE") != std::string::npos)) {
      made.steps = filled_in(whole->steps, once);
      return made;
    }
    made.may_help = any_of(all, &bearing::may_help);
    const bearing start(all.front());
    made.may_hinder = any_of(all, &bearing::hurts) && !start.has("you may|in order to use this ability");
    std::size_t words = 0;
    const auto stuck = std::find_if(all.begin(), all.end() - 1, [&](const sentence& one) {
      return (words += one.size()) > reader.furthest();
    });
    if (made.may_help || any_of(all, &bearing::hurts)) made.not_understood = as_printed(*stuck);
    return made;
  }

  /// An action that is used at will needs no asking.
  [[nodiscard]] std::string filled_in(std::string steps, const std::string& once) const {
    const bool is_set_off = steps.find("action CARD on ") != std::string::npos;
    steps = replace_all(replace_all(steps, "CHOICE", is_set_off ? "either {" : ""), "CHOSEN",
                        is_set_off ? "} or { }" : "");
    return replace_all(replace_all(steps, "ONCE", once), " CARD ", concat(' ', spell(name_), ' '));
  }

  std::string name_;
  bool is_tool_;
};

/// One for its rules, if it has any, and one for each Ability and attack whose text is known.
inline std::vector<effect_reading> readings_of(const card_facts& facts) {
  const text_reader reader(facts);
  std::vector<effect_reading> all;
  if (!facts.text.rules.empty())
    all.push_back(reader.read_rules(facts.text.rules, facts.is_in("item") || facts.is_in("supporter")));
  for (const printed_ability& one : facts.text.abilities)
    all.push_back(reader.read_ability(one, facts.text.attacks));
  for (const printed_attack& one : facts.text.attacks) all.push_back(reader.read_attack(one));
  for (effect_reading& one : all) tidy(one);
  return all;
}

} // namespace exodds::deck::detail::ptcg
