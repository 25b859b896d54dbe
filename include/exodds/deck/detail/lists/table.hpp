#pragma once

// Lists saved from a spreadsheet or a collection site: CSV, with a header that names the columns.

#include <exodds/deck/detail/lists/blocks.hpp>
#include <exodds/deck/detail/lists/card_names.hpp>
#include <exodds/deck/detail/lists/pokemon.hpp>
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
    if (const auto type = type_named(value) ? type_named(value) : pokemon_group(value))
      entry.tags.push_back(*type);
    else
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
  } else if (named == "commander") {
    entry.is_called_commander = true;
  }
}

/// `Total`, `Subtotal`, `Lands total` or `Total spells`, but not the card `Total War`.
inline bool names_a_total(const std::string& title) {
  if (is_one_of(title, {"total", "totals", "sum", "total cards", "合計", "小計"})) return true;
  return is_one_of(last_word(title), {"total", "subtotal", "sub-total"}) || title.starts_with("subtotal ") ||
         (title.starts_with("total ") && is_known({title.substr(6)}));
}

class table_reader {
public:
  table_reader(const list_lines& raw, const table_header& header)
      : header_(&header), name_(*header.name_column()), count_(count_column_of(header)) {
    std::vector<std::string> cells;
    for (std::size_t i = 0; i < raw.size(); ++i) {
      const std::size_t first = i;
      std::string row = raw[i];
      const auto more = [&]() -> std::optional<std::string> {
        if (first <= header.index || ++i == raw.size() || i - first > 100) return std::nullopt;
        return raw[i];
      };
      if (!split_long_row(row, header.separator, ' ', more, cells) && first > header.index)
        throw located({.line = first + 1}, bad_input("a quotation mark is not closed"));
      const bool is_empty = row.find_first_not_of(",;|\"-: \t") == std::string::npos;
      if (is_empty) end_block();
      if (is_empty || row == raw[header.index] || declared_separator(row) != '\0') continue;
      in_context(location{.line = first + 1}, [&] { read_row(cells, row, first); });
    }
    read_names();
    settle_type_rows();
    settle_subtotals(list_);
    settle_tokens(list_);
    const auto is_main = [](const list_entry& entry) { return entry.is_main(); };
    if (list_.format == "mtg" && !header.find({"board", "section", "sideboard"}) &&
        std::all_of(list_.entries.begin(), list_.entries.end(), is_main))
      settle_last_block(list_);
    list_.check_total(total_);
    if (!list_.is_whole() && half_row_)
      list_.put_in_doubt(*half_row_,
                         "this row has a name or a count, but not both; fill it in, or take it out");
    for (const list_entry& entry : list_.entries)
      if (entry.section.ends_with('\'') && !list_.is_whole()) // a board that has no known name
        list_.put_in_doubt(entry.index,
                           concat("is the ", entry.section, " in the deck? Write main or sideboard there"));
  }

  raw_list result() && { return std::move(list_); }

private:
  static std::size_t count_column_of(const table_header& header) {
    if (!header.count_column())
      throw located({.line = header.index + 1},
                    bad_input("the header has no column of counts; name one count, quantity or amount"));
    for (const std::size_t column : {*header.name_column(), *header.count_column()})
      if (std::count(header.columns.begin(), header.columns.end(), header.columns[column]) > 1)
        throw located({.line = header.index + 1}, bad_input(concat("the header has the column ",
                                                                   quote(header.columns[column]), " twice")));
    const auto is_second_name = [&](const std::string& column) {
      const std::string& name = header.columns[*header.name_column()];
      return column.size() > name.size() && column.starts_with(name) &&
             column.find_first_not_of("0123456789.() ", name.size()) == column.npos;
    };
    if (std::any_of(header.columns.begin(), header.columns.end(), is_second_name))
      throw located({.line = header.index + 1},
                    bad_input("it has several columns of cards; put them all in one"));
    return *header.count_column();
  }

  void end_block() {
    ++block_;
    if (!list_.entries.empty() && list_.entries.back().section == "commander" && section_ == "commander")
      section_.clear();
  }

  void read_row(std::vector<std::string>& cells, const std::string& row, std::size_t index) {
    const std::size_t columns = header_->columns.size();
    const bool is_above = index < header_->index;
    while (cells.size() > columns && cells.back().empty()) cells.pop_back();
    if (cells.size() > columns && !is_above)
      throw bad_input(concat("the row has ", cells.size(), " fields, but the header has ", columns,
                             "; put a name that holds the separator in quotes"));
    cells.resize(columns);
    const auto whole = read_whole_number(plain_digits(cells[count_]));
    const auto digits = whole ? whole->digits : count_word(cells[count_]);
    const std::string title = as_heading(cells[name_].empty() ? join(cells, " ") : cells[name_]).title;
    if (type_named(title) && section_ == "commander") end_block();
    if (const auto named = section_named(title); named && !(digits && may_be_a_card(title))) {
      section_ = *named;
    } else if (is_above || names_a_total(title) || (!digits && is_known({title}))) {
      // Of several such rows, each is a subtotal.
      if (!is_above)
        total_ =
            is_one_of(title, {"total", "total cards", "grand total"}) && !has_total_ ? digits : std::nullopt;
      has_total_ = has_total_ || total_.has_value();
      list_.skip(row, index);
    } else if (!digits && !cells[count_].empty()) {
      throw bad_input(concat("the count of ", quote(cells[name_]), " is ", quote(cells[count_]),
                             ", which is not a whole number"));
    } else if (!digits || cells[name_].empty()) {
      if (section_.empty() && !half_row_ && (digits || !cells[name_].empty())) half_row_ = index;
      list_.skip(row, index);
    } else {
      add(cells, {cells[name_], list_count(*digits, index)}, index);
    }
  }

  void add(const std::vector<std::string>& cells, card listed, std::size_t index) {
    list_entry& entry = list_.add(std::move(listed), section_);
    entry.index = index;
    entry.block = block_;
    for (std::size_t column = 0; column < cells.size(); ++column)
      if (column != name_ && column != count_) read_cell(header_->columns[column], cells[column], entry);
    if (entry.section == "extra deck" || entry.section == "side deck") list_.format = "ygo";
    if (entry.is_main()) total_.reset(); // it was a subtotal
  }

  /// A cell can hold a printing too.
  void read_names() {
    std::vector<card> cards;
    for (const list_entry& entry : list_.entries) cards.push_back(entry.listed);
    if (list_.format != "ygo" && are_pokemon_cards(cards)) list_.format = "pokemon";
    for (list_entry& entry : list_.entries) {
      if (list_.format == "pokemon") {
        read_pokemon_name(entry);
        continue;
      }
      list_entry read = read_entry({entry.listed}, entry.section);
      read.tags.insert(read.tags.end(), entry.tags.begin(), entry.tags.end());
      read.index = entry.index;
      read.block = entry.block;
      read.is_called_commander = read.is_called_commander || entry.is_called_commander;
      if (!read.listed.name.empty()) entry = std::move(read);
    }
  }

  /// `Lands,24` is a subtotal if the rows on one side add up to it, and otherwise it stands for 24 cards.
  void settle_type_rows() {
    const auto is_type = [&](std::size_t i) {
      return list_.entries[i].is_main() && is_known({fold(list_.entries[i].listed.name)});
    };
    std::vector<std::size_t> rows, found;
    for (std::size_t i = 0; i < list_.entries.size(); ++i)
      if (is_type(i)) rows.push_back(i);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const int stated = list_.entries[rows[i]].listed.copies;
      const int above = list_.copies(i == 0 ? 0 : rows[i - 1] + 1, rows[i]);
      const int below = list_.copies(rows[i] + 1, i + 1 == rows.size() ? SIZE_MAX : rows[i + 1]);
      if (stated == below || stated == above)
        found.push_back(rows[i]);
      else if (!list_.is_whole() && above + below != 0)
        list_.put_in_doubt(
            list_.entries[rows[i]].index,
            concat("is ", quote(list_.entries[rows[i]].listed.name),
                   " a subtotal? The rows beside it do not add up to it; mend them, or take it out"));
    }
    int left = list_.copies();
    for (const std::size_t i : found) left -= list_.entries[i].listed.copies;
    if (list_.is_whole() && !list_.is_whole(left) && found.size() < 2) return;
    for (const std::size_t i : found) list_.entries[i].section = "subtotals";
  }

  const table_header* header_;
  std::size_t name_, count_;
  raw_list list_{"mtg"};
  std::string section_;
  std::optional<std::string> total_;
  bool has_total_ = false;
  std::size_t block_ = 0;
  std::optional<std::size_t> half_row_;
};

} // namespace exodds::deck::detail
