#pragma once

#include <exodds/deck/detail/limits.hpp>
#include <exodds/deck/games.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

struct printed_word {
  std::string key;        ///< In lower case, with no accent on the e.
  std::string text;       ///< As printed.
  bool has_comma = false; ///< After it.

  [[nodiscard]] bool is_capitalised() const { return is_upper(text.front()); }
};

/// Its last word is a full stop.
using sentence = std::vector<printed_word>;

/// The keys, with a space before and after each.
inline std::string spaced(std::span<const printed_word> words) {
  std::string all = " ";
  for (const printed_word& word : words) all.append(word.key) += ' ';
  return all;
}

/// Some words, to be searched for phrases. Several have `|` between them.
class word_bag {
public:
  explicit word_bag(std::span<const printed_word> words) : text_(spaced(words)) {}

  [[nodiscard]] bool has(std::string_view phrases) const { return first_of(phrases) != std::string::npos; }
  [[nodiscard]] bool starts_with(std::string_view phrases) const { return first_of(phrases) == 0; }
  [[nodiscard]] const std::string& text() const { return text_; }

private:
  [[nodiscard]] std::size_t first_of(std::string_view phrases) const {
    std::size_t first = std::string::npos;
    for (const std::string_view one : split(phrases, "|"))
      first = (std::min)(first, text_.find(concat(' ', one, ' ')));
    return first;
  }

  std::string text_;
};

inline std::vector<printed_word> words_in(const std::vector<sentence>& all) {
  std::vector<printed_word> words;
  for (const sentence& one : all) words.insert(words.end(), one.begin(), one.end());
  return words;
}

/// Those before the full stop.
inline std::span<const printed_word> rest_of_sentence(std::span<const printed_word> words) {
  const auto stop =
      std::find_if(words.begin(), words.end(), [](const printed_word& one) { return one.key == "."; });
  return words.first(static_cast<std::size_t>(stop - words.begin()));
}

/// Makes each change in turn, wherever it fits.
inline std::string reworded(std::string text,
                            std::initializer_list<std::pair<std::string, std::string_view>> changes) {
  for (const auto& [old, now] : changes)
    if (!old.empty()) text = replace_all(text, old, now);
  return text;
}

inline std::string as_printed(const sentence& words) {
  std::string all;
  for (const printed_word& word : words)
    all.append(all.empty() || word.key == "." ? "" : " ").append(word.text).append(word.has_comma ? "," : "");
  return all;
}

/// What stands in brackets is a reminder of the rules, unless it starts like this.
inline bool is_own_rule(std::string_view bracketed) {
  for (const std::string_view start : {"exc", "You can't choose", "You can't use more than",
                                       "This Pokémon can't", "If you don't", "When you are setting up"})
    if (bracketed.starts_with(start)) return true;
  return false;
}

inline std::string without_reminders(std::string_view text) {
  std::string kept;
  for (std::size_t open = text.find('('); open != std::string_view::npos; open = text.find('(')) {
    const std::size_t close = text.find(')', open);
    if (close == std::string_view::npos) break;
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    kept.append(text.substr(0, open)).append(is_own_rule(inside) ? inside : "") += ' ';
    text.remove_prefix(close + 1);
  }
  return kept.append(text);
}

/// All punctuation but full stops is left out, since printings differ in it.
inline std::vector<sentence> sentences_of(std::string_view text) {
  std::string plain = without_reminders(replace_all(text, "’", "'"));
  for (const std::string_view mark : {":", ";", "\"", "“", "”", "•", "\n", "\r", "\t", "\xC2\xA0"})
    plain = replace_all(plain, mark, " ");
  plain = replace_all(replace_all(plain, ",", " , "), ".", " . ") + " .";
  std::vector<sentence> all(1);
  for (const std::string_view word : split_nonempty(plain, " ")) {
    if (word == "," && !all.back().empty()) all.back().back().has_comma = true;
    if (word == "," || (word == "." && all.back().empty())) continue;
    all.back().push_back({card_key(word), std::string(word)});
    if (word == ".") all.emplace_back();
  }
  all.pop_back();
  return all;
}

} // namespace exodds::deck::detail
