#pragma once

// What the readers of the different list formats share.

#include <exodds/core/integer.hpp>
#include <exodds/deck/decklist.hpp>
#include <exodds/text/line_reader.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

/// Line n is at n - 1.
using list_lines = std::vector<std::string>;

struct list_entry {
  card listed;
  std::vector<std::string> tags = {};
  std::string section = {}; ///< Empty for the main deck.
  /// The name with something that was taken off it, and that may be all that tells it from another card.
  std::string full_name = {};
  std::string alias = {};    ///< Another name that it answers to.
  std::string printing = {}; ///< A Pokémon card's set code and number.
};

struct raw_list {
  std::string format;
  std::vector<list_entry> entries = {};
  std::vector<std::string> warnings = {};

  list_entry& add(card listed, std::string section) {
    list_entry& entry = entries.emplace_back();
    entry.listed = std::move(listed);
    entry.section = std::move(section);
    return entry;
  }

  void warn(std::size_t index, std::string_view doubt) {
    warnings.push_back(concat("line ", index + 1, doubt));
  }
  void skip(const list_lines& lines, std::size_t index) {
    warn(index, " is not a card line and was skipped: " + quote(lines[index]));
  }

  /// In the main deck, among the entries from `first` to before `last`.
  [[nodiscard]] int copies(std::size_t first = 0, std::size_t last = SIZE_MAX) const {
    int all = 0;
    for (const list_entry& entry :
         std::span(entries).subspan(first, (std::min)(last, entries.size()) - first))
      all += entry.section.empty() ? entry.listed.copies : 0;
    return all;
  }

  void check_total(const std::optional<std::string>& stated) {
    int with_others = 0;
    for (const list_entry& entry : entries) with_others += entry.listed.copies;
    if (stated && parse_integer(*stated) != copies() && parse_integer(*stated) != with_others)
      warnings.push_back(
          concat("the list states a total of ", *stated, ", but its card lines add up to ", copies()));
  }

  /// A heading counts lines in some lists and copies in others.
  void check_heading(std::string_view title, const std::optional<std::string>& stated,
                     std::size_t first_entry) {
    int under = 0;
    for (std::size_t i = first_entry; i < entries.size(); ++i) under += entries[i].listed.copies;
    if (stated && parse_integer(*stated) != under && parse_integer(*stated) != entries.size() - first_entry)
      warnings.push_back(
          concat("the heading ", quote(title), " states ", *stated, ", but has ", under, " cards"));
  }
};

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

inline int list_count(std::string_view digits, std::size_t index) {
  const integer count = parse_integer(digits);
  if (count > most_cards)
    throw located({.line = index + 1},
                  too_large(concat(quote(digits), " copies is past the limit of ", most_cards, " cards")));
  return narrow<int>(count);
}

inline list_lines read_lines(text::line_reader& reader) {
  constexpr std::size_t most_lines = 20'000;
  constexpr std::size_t most_bytes = 4U << 20U;
  list_lines lines;
  std::size_t bytes = 0;
  while (auto line = reader.next()) {
    bytes += line->size();
    if (reader.number() > most_lines || bytes > most_bytes)
      throw too_large(
          concat("the list is past the limit of ", most_lines, " lines or ", most_bytes, " bytes"));
    lines.push_back(std::move(*line));
  }
  return lines;
}

/// Trimmed, with single plain spaces and single tabs, and without what a spreadsheet puts around one cell.
inline std::string tidy_line(std::string line) {
  for (const std::string_view space : {"\u00A0", "\u202F", "\u3000"}) line = replace_all(line, space, " ");
  for (const std::string_view unseen : {"\u200B", "\uFEFF"}) line = replace_all(line, unseen, "");
  line.erase(line.find_last_not_of(",; \t") + 1);
  if (line.size() > 1 && line.starts_with('"') && line.ends_with('"') &&
      line.find("\"\t") == std::string::npos)
    line = replace_all(std::string_view(line).substr(1, line.size() - 2), "\"\"", "\"");
  std::vector<std::string> columns;
  for (const std::string_view column : split_nonempty(line, "\t"))
    columns.push_back(join(split_nonempty(column, " "), " "));
  return join(columns, "\t");
}

/// Whether a main deck is likely to have this many cards, beside that many commanders.
inline bool is_usual_size(std::string_view format, int cards, int commanders = 0) {
  if (format == "pokemon") return cards == 60;
  if (format == "ygo") return cards >= 40 && cards <= 60;
  if (format == "hearthstone") return cards == 30 || cards == 40;
  if (commanders != 0) return cards + commanders == 60 || cards + commanders == 100;
  return cards == 40 || cards == 41 || cards == 60 || cards == 61 || cards == 80 ||
         (cards >= 98 && cards <= 100);
}

} // namespace exodds::deck::detail
