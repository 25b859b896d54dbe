#pragma once

// What the readers of the different list formats share.

#include <exodds/core/integer.hpp>
#include <exodds/deck/decklist.hpp>

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace exodds::deck::detail {

/// Trimmed lines with plain spaces. Line n is at n - 1.
using list_lines = std::vector<std::string>;

struct list_entry {
  card listed;
  std::vector<std::string> tags = {};
  std::string section = {}; ///< Empty for the main deck.
};

struct raw_list {
  std::vector<list_entry> entries;
  std::vector<std::string> warnings;

  void skip(const list_lines& lines, std::size_t index) {
    warnings.push_back(
        concat("line ", index + 1, " is not a card line and was skipped: ", quote(lines[index])));
  }

  [[nodiscard]] int copies(std::size_t first, std::size_t last) const {
    int all = 0;
    for (; first < last; ++first) all += entries[first].section.empty() ? entries[first].listed.copies : 0;
    return all;
  }
};

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

inline int list_count(std::string_view digits, std::size_t index) {
  const integer count = parse_integer(digits);
  if (count > most_cards)
    throw too_large(concat("line ", index + 1, ": ", quote(digits), " copies is past the limit of ",
                           most_cards, " cards"));
  return narrow<int>(count);
}

/// Reads `4 Name`, `4x Name`, `4 x Name` or `Name x4`, with or without a bullet.
inline std::optional<card> card_line(std::string_view line, std::size_t index) {
  for (const std::string_view bullet : {"* ", "- ", "• "})
    if (line.starts_with(bullet)) line = trim(line.substr(bullet.size()));
  const auto is_times = [](std::string_view word) { return is_one_of(word, {"x", "X", "×"}); };
  const std::size_t digits = line.find_first_not_of("0123456789");
  const std::size_t space = line.find(' ');
  if (space == std::string_view::npos) return std::nullopt;
  if (digits > 0 && (digits == space || is_times(line.substr(digits, space - digits)))) {
    std::string_view name = line.substr(space + 1);
    if (name.starts_with("x ") || name.starts_with("× ")) name.remove_prefix(name.find(' ') + 1);
    const bool is_year = digits == 4 && digits == space && line.starts_with("20");
    if (is_year) return std::nullopt;
    return card{std::string(name), list_count(line.substr(0, digits), index)};
  }
  const std::size_t last = line.rfind(' ');
  const std::size_t number = line.find_last_not_of("0123456789") + 1;
  if (number > last + 1 && number < line.size() && is_times(line.substr(last + 1, number - last - 1)))
    return card{std::string(line.substr(0, last)), list_count(line.substr(number), index)};
  return std::nullopt;
}

struct heading {
  std::string title; ///< Folded.
  std::optional<std::string> number;
};

/// `##Trainer Cards - 16`, `Pokémon : 9`, `Creatures (12)` and `//Sideboard` without their dress.
inline heading as_heading(std::string_view line) {
  const auto strip_end = [&](std::string_view characters) {
    line = line.substr(0, line.find_last_not_of(characters) + 1);
  };
  line.remove_prefix((std::min)(line.find_first_not_of("#/*=-[ "), line.size()));
  strip_end(":)]*=- ");
  const std::string_view number = line.substr(line.find_last_not_of("0123456789") + 1);
  line.remove_suffix(number.size());
  strip_end(":([- ");
  return {fold(line), number.empty() ? std::nullopt : std::optional<std::string>(number)};
}

inline bool is_total(const heading& found) {
  return found.number &&
         is_one_of(found.title, {"total", "total cards", "karten insgesamt", "total de cartes",
                                 "total de cartas", "cartas totales", "carte totali", "totale carte"});
}

inline void check_total(raw_list& list, const std::optional<std::string>& stated) {
  const int counted = list.copies(0, list.entries.size());
  if (stated && parse_integer(*stated) != counted)
    list.warnings.push_back(
        concat("the list states a total of ", *stated, ", but its card lines add up to ", counted));
}

} // namespace exodds::deck::detail
