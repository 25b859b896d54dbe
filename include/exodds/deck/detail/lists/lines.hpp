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
  std::string printing = {}; ///< Its set code and number, or an end of its name that may be those.
  std::size_t index = 0;     ///< Of its line.
  std::size_t block = 0;     ///< A blank line or a heading starts a new one.
  bool looks_like_magic = false;
  bool is_called_commander = false; ///< By a word that is also the name of a set.
  std::string category = {};        ///< The unknown one above it, folded.
  std::string unsure_type = {};     ///< That of a heading which may have ended above it.

  [[nodiscard]] bool is_main() const { return section.empty(); }
};

struct raw_list {
  std::string format;
  std::vector<list_entry> entries = {};
  std::vector<std::string> warnings = {};
  std::string game = {};
  std::optional<int> stated_size = std::nullopt; ///< By its total or its headings, if that is not its size.
  bool has_its_total = false;
  bool commander_is_first = false; ///< By a heading that nothing ends.
  /// The first line with two readings. It is thrown once no other reading of the whole list is left.
  std::optional<bad_input> doubt = std::nullopt;
  std::vector<std::pair<std::string, std::string>> twins = {}; ///< Names that may be one card.

  list_entry& add(card listed, std::string section) {
    list_entry& entry = entries.emplace_back();
    entry.listed = std::move(listed);
    entry.section = std::move(section);
    return entry;
  }

  void warn(std::size_t index, std::string_view note) {
    warnings.push_back(concat("line ", index + 1, note));
  }
  void skip(std::string_view line, std::size_t index) {
    warn(index, " is not a card line and was skipped: " + quote(line));
  }
  void put_in_doubt(std::size_t index, const std::string& question) {
    if (!doubt) doubt = located({.line = index + 1}, bad_input(question));
  }

  /// In the main deck, among the entries from `first` to before `last`.
  [[nodiscard]] int copies(std::size_t first = 0, std::size_t last = SIZE_MAX) const {
    int all = 0;
    for (const list_entry& entry :
         std::span(entries).subspan(first, (std::min)(last, entries.size()) - first))
      all += entry.is_main() ? entry.listed.copies : 0;
    return all;
  }

  [[nodiscard]] int copies_in(std::string_view section) const {
    int all = 0;
    for (const list_entry& entry : entries) all += entry.section == section ? entry.listed.copies : 0;
    return all;
  }

  void set_aside(std::size_t first, std::size_t last, const std::string& section) {
    for (std::size_t i = first; i < (std::min)(last, entries.size()); ++i)
      if (entries[i].is_main()) entries[i].section = section;
  }

  /// Whether a main deck of that size is just what a game asks for. It decides between readings of a list.
  [[nodiscard]] bool is_whole(int cards) const {
    const int commanders = copies_in("commander");
    const int in_all = cards + commanders;
    return in_all == 40 || in_all == 60 || in_all == 80 || in_all == 100 || (cards == 99 && commanders == 0);
  }
  [[nodiscard]] bool is_whole() const { return has_its_total || is_whole(copies()); }

  void check_total(const std::optional<std::string>& written) {
    if (!written) return;
    int with_others = 0;
    for (const list_entry& entry : entries) with_others += entry.listed.copies;
    const int stated = clamped(*written);
    has_its_total =
        stated == copies() || stated == copies() + copies_in("commander") || stated == with_others;
    stated_size = has_its_total ? std::nullopt : std::optional(stated);
    if (stated_size)
      warnings.push_back(
          concat("the list states a total of ", *written, ", but its card lines add up to ", copies()));
  }

  /// A heading counts lines in some lists and copies in others. Returns how many cards it misses.
  int check_heading(std::string_view title, const std::optional<std::string>& written,
                    std::size_t first_entry) {
    int under = 0;
    for (std::size_t i = first_entry; i < entries.size(); ++i) under += entries[i].listed.copies;
    if (!written || clamped(*written) == under ||
        std::cmp_equal(clamped(*written), entries.size() - first_entry))
      return 0;
    warnings.push_back(
        concat("the heading ", quote(title), " states ", *written, ", but has ", under, " cards"));
    return clamped(*written) - under;
  }

private:
  static int clamped(const std::string& digits) {
    return narrow<int>((std::min)(parse_integer(digits), integer(most_cards + 1)));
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

inline constexpr std::size_t most_lines = 20'000;

inline list_lines read_lines(text::line_reader& reader) {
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

inline std::string with_plain_spaces(std::string line) {
  for (const std::string_view space : {"\u00A0", "\u202F", "\u3000"}) line = replace_all(line, space, " ");
  for (const std::string_view unseen : {"\u200B", "\uFEFF"}) line = replace_all(line, unseen, "");
  return line;
}

/// Trimmed, with single plain spaces and single tabs, and without what a spreadsheet puts around one cell.
inline std::string tidy_line(const std::string& written) {
  std::string line = with_plain_spaces(written);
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
