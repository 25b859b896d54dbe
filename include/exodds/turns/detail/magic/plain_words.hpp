#pragma once

// The sorts of phrase that are read by code: numbers, mana, kinds of card, and words that do not matter.

#include <exodds/turns/detail/field/text_reading.hpp>
#include <exodds/turns/detail/magic/bearing.hpp>
#include <exodds/turns/detail/magic/mana.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail::mtg {

inline bool is_one_of(std::string_view word, std::string_view words) {
  return concat('|', words, '|').find(concat('|', word, '|')) != std::string::npos;
}

inline constexpr std::string_view card_types =
    "artifact|battle|creature|enchantment|instant|land|permanent|planeswalker|sorcery|token";

inline std::string singular(std::string word) {
  if (word.ends_with("ves")) return word.replace(word.size() - 3, 3, "f");
  if (is_one_of(word, "allies|sorceries|armies|mercenaries")) return word.replace(word.size() - 3, 3, "y");
  if (word.ends_with('s') && !word.ends_with("us") && !word.ends_with("'s") && word != "plains" &&
      !word.ends_with("ss"))
    word.pop_back();
  return word;
}

/// The group for one word such as `artifact`, `green`, `nonland` or `Elves`, or nothing.
inline std::string group_for(const printed_word& word) {
  if (word.key.starts_with("non") && word.key.size() > 4) {
    const std::size_t length = word.key[3] == '-' ? 4 : 3;
    const std::string inner =
        word.text.size() > length ? group_for({word.key.substr(length), word.text.substr(length)}) : "";
    return inner.empty() ? "" : concat("not (", inner, ')');
  }
  std::string one = singular(word.key);
  if (one == "land") return "land and not back-face-land";
  if (one == "basic") return "basic-land";
  if (one == "historic") return "(artifact or legendary or saga-type)";
  if (is_one_of(one, card_types) || is_one_of(one, "legendary|snow|commander")) return one;
  if (is_one_of(word.key, "white|blue|black|red|green|colorless|multicolored")) return word.key + "-card";
  const bool is_name = word.is_capitalised() && std::all_of(one.begin(), one.end(), [](char c) {
                         return is_letter(c) || c == '-' || c == '\'';
                       });
  const bool is_other_word =
      is_one_of(word.key, "x|a|an|all|each|other|another|you|your|if|when|whenever|the|this|that|it|spells|"
                          "spell|card|cards|target|enchanted|equipped|face-down|then|put|add|"
                          "sacrifice|pay|discard|search|exile|return|remove|tap|untap|activate|spend|draw|"
                          "create|scry|those|activated|abilities|until|as|at|for|during");
  return is_name && !is_other_word ? as_plain_word(one) + "-type" : "";
}

/// In "basic Forest or Island" and "red or green creature", one word goes with each alternative.
inline std::string group_for(std::vector<std::vector<std::string>> alternatives) {
  const std::vector<std::string> first = alternatives.front(), last = alternatives.back();
  const auto is_adjective = [](const std::string& group) {
    return group.starts_with("not ") || group.ends_with("-card") ||
           is_one_of(group, "basic-land|legendary|snow");
  };
  std::vector<std::string> parts;
  for (std::vector<std::string>& one : alternatives) {
    if (one.size() == 1 && first.size() > 1 && is_adjective(first.front())) one.push_back(first.front());
    if (one.size() == 1 && last.size() > 1 && !is_one_of(one.front(), card_types)) one.push_back(last.back());
    parts.push_back(alternatives.size() > 1 ? concat('(', join(one, " and "), ')') : join(one, " and "));
  }
  return parts.size() > 1 ? concat('(', join(parts, " or "), ')') : parts.front();
}

/// `joiner` is a word that means "or" here too.
inline phrase_reader::readings read_types(std::span<const printed_word> words, std::string_view joiner) {
  constexpr std::size_t longest = 14;
  phrase_reader::readings found;
  std::vector<std::vector<std::string>> alternatives(1);
  for (std::size_t i = 0; i < words.size() && i < longest; ++i) {
    const bool is_joiner = i > 0 && (words[i].key == "or" || words[i].key == joiner);
    const std::string group = is_joiner ? "" : group_for(words[i]);
    if (!is_joiner && group.empty()) break;
    if (!is_joiner) alternatives.back().push_back(group);
    if (!is_joiner) found.push_back({i + 1, group_for(alternatives)});
    if ((is_joiner || (words[i].has_comma && !words[i].key.starts_with("non"))) &&
        !alternatives.back().empty())
      alternatives.emplace_back();
  }
  return found;
}

inline bool is_mana(const std::string& word) {
  if (!word.starts_with('{') || word.size() > 60) return false;
  try {
    const price cost(word);
    return !cost.uses_its_card() && !cost.exerts && cost.energy == 0 && word.find("{x}") == std::string::npos;
  } catch (const bad_input&) {
    return false;
  }
}

inline phrase_reader::readings read_plain_words(std::string_view sort, std::span<const printed_word> words) {
  if (words.empty()) return {};
  if (sort == "types" || sort == "types-and") return read_types(words, sort == "types" ? "or" : "and");
  if (sort == "anything") return field::read_any_words(words);
  if (sort == "about-opponent") return field::read_any_words(words, "opponent|opponents|player");
  if (sort == "helpful") return whole_sentence(words, bearing(rest_of_sentence(words)).helps());
  if (sort == "idle") {
    const bearing clause(rest_of_sentence(words));
    if (!clause.is_idle()) return {};
    const std::string need = clause.is_aimed_at_opponent() ? "(targets or opponent-acts)" : "targets";
    return {{rest_of_sentence(words).size(), "",
             clause.needs_target() ? std::vector{need} : std::vector<std::string>()}};
  }
  const std::string &text = words.front().text, word = fold(text);
  if (sort == "word") return one_word(word != ".", "");
  // A token with no toughness dies at once, and X is 0.
  if (sort == "body")
    return one_word(word.find('/') != std::string::npos && !word.ends_with("/0") && !word.ends_with("/x"),
                    "");
  if (sort == "tap") return one_word(word == "{t}", "{T}");
  if (sort == "mana") return one_word(is_mana(word), text);
  if (sort == "made")
    return one_word(is_mana(word) && word.find_first_not_of("{}wubrgc") == std::string::npos, text);
  if (sort == "colour")
    return one_word(word.size() == 3 && is_mana(word) && colours_in(word) != 0, text.substr(1, 1));
  const std::size_t energy = replace_all(word, "{e}", "").empty() ? word.size() / 3 : 0;
  if (sort == "energy") return one_word(energy != 0, concat(energy));
  if (sort == "energy-symbols") return one_word(energy != 0 && energy < 20, text);
  const std::string digits = sort != "generic"                          ? word
                             : word.size() > 2 && word.starts_with('{') ? word.substr(1, word.size() - 2)
                                                                        : "";
  if (all_digits(digits) && digits.size() < 3) return one_word(true, digits);
  const std::vector<std::string_view> numbers =
      split("a one two three four five six seven eight nine ten", " ");
  const auto found = std::find(numbers.begin(), numbers.end(), word == "an" ? "a" : word);
  return one_word(sort == "n" && found != numbers.end(),
                  concat((std::max)(found - numbers.begin(), std::ptrdiff_t{1})));
}

} // namespace exodds::deck::detail::mtg
