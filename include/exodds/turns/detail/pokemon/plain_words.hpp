#pragma once

// The sorts of phrase that are read by code: numbers, names, Energy symbols, and words that do not matter.

#include <exodds/turns/detail/pokemon/bearing.hpp>
#include <exodds/turns/detail/pokemon/energy.hpp>
#include <exodds/turns/detail/text/phrase_reader.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace exodds::deck::detail::ptcg {

/// The letter of each type in a word such as `FireColorless`.
inline std::optional<std::string> energy_letters(std::string_view word) {
  std::string letters;
  while (!word.empty()) {
    const auto named = std::find_if(type_names.begin(), type_names.end(),
                                    [&](std::string_view name) { return word.starts_with(name); });
    if (named == type_names.end() && !word.starts_with("colorless")) return std::nullopt;
    letters +=
        named == type_names.end() ? 'C' : type_letters[static_cast<std::size_t>(named - type_names.begin())];
    word.remove_prefix(named == type_names.end() ? std::string_view("colorless").size() : named->size());
  }
  return letters;
}

/// The game's own terms have capitals too.
inline bool is_part_of_a_name(const printed_word& word) {
  const bool is_plain = word.text.find_first_of("()[]{}=<>#\\@^|$%?!&+*/") == std::string::npos;
  return word.is_capitalised() && is_plain && !energy_letters(word.key) &&
         !bearing({&word, 1})
              .has("pokemon|basic|stage|evolution|energy|special|item|supporter|stadium|trainer|tool|tools|"
                   "benched|bench|active|tera|ancient|future|ability|abilities|prize|hp|this|your|each|all|"
                   "the|if");
}

/// As a group: its words, joined by hyphens.
inline phrase_reader::readings read_names(std::span<const printed_word> words) {
  phrase_reader::readings found;
  std::string name;
  for (std::size_t i = 0; i < words.size() && i < 6; ++i) {
    const bool is_last = i > 0 && (words[i].text == "ex" || words[i].key == "energy");
    const bool is_link = i > 0 && (words[i].key == "and" || words[i].key == "the" || words[i].key == "of" ||
                                   words[i].key == "by");
    if (!is_last && !is_link && !is_part_of_a_name(words[i])) break;
    name += concat(i == 0 ? "" : "-", words[i].text);
    if (!is_link && name.find("-and-") == std::string::npos) found.push_back({i + 1, name});
    if (is_last || words[i].has_comma) break;
  }
  return found;
}

inline phrase_reader::readings read_owner(std::span<const printed_word> words) {
  std::string owner;
  for (std::size_t i = 0; i < words.size() && i < 2 && is_part_of_a_name(words[i]); ++i) {
    owner += concat(i == 0 ? "" : "-", words[i].key);
    if (owner.ends_with("'s")) return {{i + 1, owner}};
  }
  return {};
}

/// Any words up to the full stop, or fewer.
inline phrase_reader::readings read_clause(std::string_view sort, std::span<const printed_word> words) {
  words = rest_of_sentence(words);
  if (sort == "idle") return whole_sentence(words, !words.empty() && bearing(words).is_idle());
  phrase_reader::readings found;
  bool has_opponent = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    // That the opponent has done nothing is true, so it is no clause about the opponent's acts.
    const bearing word(words.subspan(i, 1));
    if (sort != "anything" && word.has("no|doesn't|hasn't|isn't|didn't|may|must|can't|draw|search")) break;
    has_opponent = has_opponent || word.is_of_opponent();
    if (has_opponent || sort == "anything") found.push_back({i + 1});
  }
  return found;
}

inline phrase_reader::readings read_plain_words(std::string_view sort, std::span<const printed_word> words) {
  if (words.empty()) return {};
  if (sort == "name" || sort == "name-and-comma") {
    phrase_reader::readings names = read_names(words);
    std::erase_if(names,
                  [&](const phrase_reading& one) { return sort != "name" && !words[one.end - 1].has_comma; });
    return names;
  }
  if (sort == "owner") return read_owner(words);
  if (sort == "idle" || sort == "anything" || sort == "about-opponent") return read_clause(sort, words);
  const std::string& word = words.front().key;

  if (sort == "symbols" || sort == "colorless" || sort == "units" || sort == "twice") {
    const std::string letters = energy_letters(word).value_or("");
    if (letters.empty() || letters.size() > 9) return {};
    if (sort == "symbols") return one_word(true, letters);
    const bool is_one_type = letters.find_first_not_of(letters.front()) == std::string::npos;
    if (sort == "twice") return one_word(is_one_type && letters.size() == 2, "");
    return sort == "units" ? one_word(is_one_type, concat(letters.size(), " as ", letters.front()))
                           : one_word(is_one_type && letters.front() == 'C', concat(letters.size()));
  }
  const bool has_sign = sort == "more" || sort == "less";
  const std::string digits = word.substr(has_sign ? 1 : 0);
  if (digits.empty() || digits.size() > 3 || !all_digits(digits) || digits.front() == '0') return {};
  if (sort == "counters") return one_word(digits.ends_with('0'), digits.substr(0, digits.size() - 1));
  return one_word(!has_sign || word.front() == (sort == "more" ? '+' : '-'), digits);
}

} // namespace exodds::deck::detail::ptcg
