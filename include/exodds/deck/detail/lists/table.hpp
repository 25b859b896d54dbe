#pragma once

// Lists saved from a spreadsheet or a collection site: CSV, with a header that names the columns.

#include <exodds/deck/detail/lists/card_names.hpp>
#include <exodds/text/detail/csv.hpp>
#include <exodds/text/detail/typed_numbers.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

struct table_header {
  std::size_t index;
  char separator;
  std::vector<std::string> columns; ///< Folded, with spaces for underscores.

  /// The first of `names` that is a column.
  [[nodiscard]] std::optional<std::size_t> find(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names)
      if (const auto found = std::find(columns.begin(), columns.end(), name); found != columns.end())
        return static_cast<std::size_t>(found - columns.begin());
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::size_t> name_column() const {
    return find({"card name", "cardname", "name", "card", "カード名", "카드명"});
  }
  [[nodiscard]] std::optional<std::size_t> count_column() const {
    return find({"count", "quantity", "qty", "amount", "copies", "quantityx", "card quantity", "card count",
                 "枚数", "수량"});
  }
};

inline std::optional<table_header> find_table_header(const list_lines& raw) {
  constexpr std::size_t latest = 20;
  for (std::size_t i = 0; i < (std::min)(raw.size(), latest); ++i) {
    for (const char separator : {',', ';', '\t', '|'}) {
      table_header header{i, separator, {}};
      split_row(raw[i], separator, header.columns);
      for (std::string& column : header.columns) column = fold(replace_all(column, "_", " "));
      if (header.columns.size() < 2 || !header.name_column()) continue;
      // Without a column of counts it may be only a title, unless a row like it follows.
      std::vector<std::string> next_row;
      if (i + 1 < raw.size()) split_row(raw[i + 1], separator, next_row);
      if (header.count_column() || (next_row.size() == header.columns.size() && !count_word(next_row[0])))
        return header;
    }
  }
  return std::nullopt;
}

/// What one more column says about a card: its section, or a group that it is in.
inline void read_cell(const std::string& column, const std::string& content, list_entry& entry) {
  const std::string value = fold(content);
  if (value.empty()) return;
  if (is_one_of(column, {"board", "section", "zone", "deck section", "board type", "location", "part"})) {
    entry.section = section_named(value).value_or(concat(column, ' ', quote(content)));
  } else if (is_one_of(column, {"category", "categories", "tag", "tags"})) {
    for (const std::string_view tag : split_nonempty(content, ",")) add_tag(entry, tag);
  } else if (const auto section = section_named(
                 column == "sideboarded" ? "sideboard" : column.substr(column.starts_with("is ") ? 3 : 0));
             section && !section->empty()) {
    if (is_one_of(value, {"no", "n", "false", "0"})) return;
    if (!is_one_of(value, {"yes", "y", "true", "1", "x"}))
      throw bad_input(
          concat("the column ", quote(column), " holds ", quote(content), ", but must say yes or no"));
    entry.section = *section;
  } else if (const auto named = section_named(value);
             named && is_one_of(*named, {"sideboard", "maybeboard", "extra deck", "side deck"})) {
    entry.section = *named;
  }
}

inline raw_list read_table(const list_lines& raw, const table_header& header) {
  raw_list list{"mtg"};
  const std::size_t name = *header.name_column();
  if (!header.count_column())
    throw located({.line = header.index + 1},
                  bad_input("the header has no column of counts; name one count, quantity or amount"));
  const std::size_t count = *header.count_column();
  for (const std::size_t column : {name, count})
    if (std::count(header.columns.begin(), header.columns.end(), header.columns[column]) > 1)
      throw bad_input(concat("the header has the column ", quote(header.columns[column]), " twice"));
  std::string section;
  std::vector<std::string> cells;
  for (std::size_t i = 0; i < raw.size(); ++i) {
    const std::size_t first = i;
    std::string row = raw[i];
    while (!split_row(row, header.separator, cells) && first > header.index) {
      if (++i == raw.size() || i - first > 100)
        throw located({.line = first + 1}, bad_input("a quotation mark is not closed"));
      row += ' ' + raw[i];
    }
    if (first == header.index || row.find_first_not_of(",;|\"-: \t") == std::string::npos ||
        declared_separator(row) != '\0')
      continue;
    while (cells.size() > header.columns.size() && cells.back().empty()) cells.pop_back();
    if (cells.size() > header.columns.size() && first > header.index)
      throw located(
          {.line = first + 1},
          bad_input(concat("the row has ", cells.size(), " fields, but the header has ",
                           header.columns.size(), "; put a name that holds the separator in quotes")));
    cells.resize(header.columns.size());
    const auto whole = read_whole_number(plain_digits(cells[count]));
    const auto digits = whole ? whole->digits : count_word(cells[count]);
    const heading title = as_heading(cells[name].empty() ? join(cells, " ") : cells[name]);
    if (const auto named = section_named(title.title); named && !(digits && may_be_a_card(title.title))) {
      section = *named;
    } else if (first < header.index || !digits || cells[name].empty() || title.title == "total") {
      list.skip(raw, first);
    } else {
      list_entry& entry = list.add({cells[name], list_count(*digits, first)}, section);
      for (std::size_t column = 0; column < cells.size(); ++column)
        if (column != name && column != count)
          in_context(location{.line = first + 1},
                     [&] { read_cell(header.columns[column], cells[column], entry); });
      if (entry.section == "extra deck" || entry.section == "side deck") list.format = "ygo";
    }
  }
  return list;
}

} // namespace exodds::deck::detail
