#pragma once

// Finds the count and the name in a line of a list.

#include <exodds/deck/detail/lists/lines.hpp>
#include <exodds/text/detail/csv.hpp>
#include <exodds/text/detail/typed_numbers.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

/// The digits of `4`, `4x`, `x4`, `×4`, `４` or `4枚`.
inline std::optional<std::string> count_word(std::string_view word) {
  const std::string plain = plain_digits(word);
  for (const std::string_view mark : {"", "x", "X", "×", "枚"}) {
    if (plain.ends_with(mark) && all_digits(plain.substr(0, plain.size() - mark.size())))
      return plain.substr(0, plain.size() - mark.size());
    if (plain.starts_with(mark) && all_digits(plain.substr(mark.size()))) return plain.substr(mark.size());
  }
  return std::nullopt;
}

/// `4 Name`, `4x Name`, `4 x Name`, `4 - Name`, `(4) Name`, or `4xOP01-016`.
inline std::optional<card> count_then_name(std::string_view line, std::size_t index) {
  const std::size_t space = line.find(' ');
  std::string_view first = line.substr(0, space);
  if (first.starts_with('(') && first.ends_with(')')) first = first.substr(1, first.size() - 2);
  if (const auto digits = space == std::string_view::npos ? std::nullopt : count_word(first)) {
    const bool is_year =
        space == 4 && digits->size() == 4 && (line.starts_with("19") || line.starts_with("20"));
    if (is_year) return std::nullopt;
    std::string_view name = line.substr(space + 1);
    for (const std::string_view mark : {"x ", "× ", "- ", "– ", "| "})
      if (name.starts_with(mark)) name.remove_prefix(mark.size());
    return card{std::string(name), list_count(*digits, index)};
  }
  const std::size_t mark = line.find_first_not_of("0123456789");
  if (mark == 0 || mark == std::string_view::npos || line[mark] != 'x' || mark + 1 == line.size() ||
      !is_upper(line[mark + 1]))
    return std::nullopt;
  return card{std::string(line.substr(mark + 1)), list_count(line.substr(0, mark), index)};
}

/// `Name x4`, `Name x 4`, `Name (x4)`, `Name 4x` or `Name×4`.
inline std::optional<card> name_then_count(std::string_view line, std::size_t index) {
  std::string spaced = replace_all(line, "×", " x");
  for (const std::string_view mark : {" x ", " X "})
    if (const std::size_t at = spaced.rfind(mark);
        at != std::string::npos && count_word(spaced.substr(at + 3)))
      spaced.erase(at + 2, 1);
  const std::size_t space = spaced.rfind(' ');
  if (space == std::string::npos) return std::nullopt;
  std::string_view word = std::string_view(spaced).substr(space + 1);
  if (word.starts_with('(') && word.ends_with(')')) word = word.substr(1, word.size() - 2);
  const auto digits = count_word(word);
  if (!digits || *digits == plain_digits(word)) return std::nullopt; // a bare number may be part of the name
  std::string_view name = trim(std::string_view(spaced).substr(0, space));
  if (name.ends_with(" -") || name.ends_with(',')) name = trim(name.substr(0, name.size() - 1));
  return card{std::string(name), list_count(*digits, index)};
}

struct card_line {
  card listed;
  std::vector<std::string> other_columns = {};
};

/// In a row of columns the name stands beside its count. With several bare numbers after it, nothing is read.
inline std::optional<card_line> read_columns(const std::vector<std::string_view>& columns,
                                             std::size_t index) {
  std::vector<std::string> rest(columns.begin() + 1, columns.end());
  if (const auto digits = count_word(columns[0])) {
    if (count_word(columns[1])) return std::nullopt;
    return card_line{{rest.front(), list_count(*digits, index)}, {rest.begin() + 1, rest.end()}};
  }
  const auto is_count = [](const std::string& column) { return count_word(column).has_value(); };
  const auto counts = std::count_if(rest.begin(), rest.end(), is_count);
  if (auto listed = count_then_name(columns[0], index); listed && (counts == 0 || rest.size() > 1))
    return card_line{*listed, rest};
  if (counts != 1) return std::nullopt;
  return card_line{{std::string(columns[0]),
                    list_count(*count_word(*std::find_if(rest.begin(), rest.end(), is_count)), index)},
                   rest};
}

inline std::string_view without_bullet(std::string_view line) {
  for (const std::string_view bullet : {"* ", "- ", "+ ", "• ", "•\t", "・"})
    if (line.starts_with(bullet)) line = trim(line.substr(bullet.size()));
  // In `3. 4 Opt` the first number is the line's.
  const std::size_t dot = line.substr(0, 5).find(". ");
  const bool is_numbered = dot != line.npos && all_digits(line.substr(0, dot)) &&
                           count_word(split(line.substr(dot + 2, 8), " ").front());
  return is_numbered ? line.substr(dot + 2) : line;
}

inline std::optional<card_line> read_card_line(std::string_view line, std::size_t index) {
  line = without_bullet(line);
  if (const std::vector<std::string_view> columns = split_nonempty(line, "\t"); columns.size() > 1)
    return read_columns(columns, index);
  const std::optional<card> leading = count_then_name(line, index);
  const std::optional<card> trailing = name_then_count(line, index);
  // "7 Colored Fish x3" is three cards, and "2 Mega Charizard X 13" is two.
  const bool has_capital_x = line.find(" X") != std::string_view::npos && line.rfind('X') + 6 > line.size();
  std::optional<card> chosen = trailing && !(leading && has_capital_x) ? trailing : leading;
  for (const char italics : {'*', '_'})
    if (chosen && chosen->name.size() > 2 && chosen->name.starts_with(italics) &&
        chosen->name.ends_with(italics))
      chosen->name = chosen->name.substr(1, chosen->name.size() - 2);
  return chosen && !chosen->name.empty() ? std::optional(card_line{*chosen}) : std::nullopt;
}

/// `Opt 4`, `Opt: 4`, `Opt (4)` or `4,Opt` as columns. A heading has those forms too, and so has a name that
/// ends in a number, so they are for a list with no other card lines.
inline std::optional<std::string> bare_count_as_columns(std::string_view line) {
  std::vector<std::string> cells;
  for (const char separator : {',', ';'})
    if (split_row(line, separator, cells) && cells.size() > 1 && all_digits(cells[0]))
      return join(cells, "\t");
  if (line.ends_with(')')) line.remove_suffix(1);
  const std::size_t digits = line.find_last_not_of("0123456789") + 1;
  const std::string_view name = line.substr(0, line.substr(0, digits).find_last_not_of(" ,;:=-(") + 1);
  if (name.empty() || name.size() == digits || digits == line.size() || line.size() - digits > 2)
    return std::nullopt;
  const bool is_quoted = name.size() > 2 && name.starts_with('"') && name.ends_with('"');
  return concat(line.substr(digits), '\t', is_quoted ? name.substr(1, name.size() - 2) : name);
}

} // namespace exodds::deck::detail
