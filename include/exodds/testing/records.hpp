#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/require.hpp>
#include <exodds/core/rational.hpp>
#include <exodds/testing/detail/tally_column.hpp>
#include <exodds/text/detail/csv.hpp>
#include <exodds/text/detail/typed_numbers.hpp>
#include <exodds/text/line_reader.hpp>
#include <exodds/text/names.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace exodds::testing {

/// Streams a table as a spreadsheet saves it: any separator of comma, semicolon, tab and bar; a title above
/// the header; empty rows; any letter case and column order. Open a file in binary mode.
class record_reader {
public:
  /// The header is the first row that has all the columns of one of `layouts`.
  record_reader(std::istream& in, const std::vector<std::vector<std::string>>& layouts)
      : own_lines_(std::make_shared<text::line_reader>(in)), lines_(own_lines_.get()) {
    find_header(layouts);
  }

  /// The same from a reader that the caller keeps, with column names compared by `fold`.
  record_reader(text::line_reader& lines, const std::vector<std::vector<std::string>>& layouts,
                text::folding fold = text::fold)
      : lines_(&lines), fold_(std::move(fold)) {
    find_header(layouts);
  }

  /// Notes on how the rows so far were read.
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  /// The lines above the header that were not empty.
  [[nodiscard]] const std::vector<std::string>& titles() const { return titles_; }

  [[nodiscard]] bool has_column(std::string_view name) const {
    return std::find(columns_.begin(), columns_.end(), fold_(name)) != columns_.end();
  }

  /// Throws `bad_input` if there is no such column, or more than one.
  [[nodiscard]] std::size_t column(std::string_view name) const {
    const std::size_t found = text::find_name("column", fold_(name), columns_);
    if (std::count(columns_.begin(), columns_.end(), columns_[found]) > 1)
      throw bad_input(text::concat("the header has the column ", text::quote(name), " twice"));
    return found;
  }

  /// Calls `visit()` with each row that is not empty as the current one. Any refusal gains the row's line
  /// number.
  template <std::invocable Visit>
  void for_each_row(Visit visit, const budget& limits = exodds::detail::no_limits()) {
    const work_meter meter(limits, "reading the record");
    while (auto line = next_line()) {
      meter.spend(300 + 4 * line->size());
      text::in_context([first_line = line_number()] { return location{.line = first_line}; },
                       [&] {
                         if (read_row(std::move(*line))) visit();
                       });
    }
  }

  /// A field of the current row. It must not be empty.
  [[nodiscard]] const std::string& text(std::size_t column) const {
    if (is_empty(column))
      throw bad_input(text::concat("the column ", text::quote(columns_.at(column)), " is empty"));
    return fields_[column];
  }

  [[nodiscard]] bool is_empty(std::size_t column) const {
    return column >= fields_.size() || fields_[column].empty();
  }

  /// A whole number, 0 or more. `4.0` is 4 and `2.1E+01` is 21, but `1.000` might be a thousand and is
  /// refused.
  [[nodiscard]] std::int64_t count(std::size_t column) const {
    const std::string typed = exodds::detail::plain_digits(text(column));
    const auto whole = exodds::detail::read_whole_number(typed);
    if (whole && whole->may_be_rounded)
      throw bad_input(text::concat("a spreadsheet may have rounded ", text::quote(typed),
                                   "; save the column as whole numbers"));
    return text::in_context(columns_[column], [&] {
      const auto value = narrow<std::int64_t>(parse_integer(whole ? whole->digits : typed));
      exodds::detail::require_not_negative("the count", value);
      return value;
    });
  }

  /// How often the current row happened: its `count`, `times` or the like, or 1 if there is no such column.
  /// Call it once for each row, with `whose` row it is.
  [[nodiscard]] std::int64_t times(const std::string& whose = {}) {
    if (!tally_) tally_.emplace(columns_);
    const std::optional<std::size_t>& column = tally_->found();
    if (!column) {
      tally_->refuse_skips(fields_);
      return 1;
    }
    if (warnings_.empty())
      warnings_.push_back(
          text::concat("each row is counted as often as its ", text::quote(columns_[*column]), " says"));
    const std::int64_t said = count(*column);
    tally_->refuse_numbering(said, whose);
    return said;
  }

private:
  static constexpr std::size_t latest_header = 100;
  static constexpr std::size_t most_header_lines = 20;

  /// Of the line last taken.
  [[nodiscard]] std::size_t line_number() const { return lines_->number() - read_ahead_.size(); }

  bool has_lines_ahead(std::size_t count) {
    while (read_ahead_.size() < count) {
      auto line = lines_->next();
      if (!line) return false;
      read_ahead_.push_back(std::move(*line));
    }
    return true;
  }

  std::optional<std::string> next_line() {
    if (read_ahead_.empty()) return lines_->next();
    std::string line = std::move(read_ahead_.front());
    read_ahead_.pop_front();
    return line;
  }

  void find_header(const std::vector<std::vector<std::string>>& layouts) {
    const auto is_present = [&](const std::vector<std::string>& names) {
      return std::all_of(names.begin(), names.end(),
                         [&](const std::string& name) { return has_column(name); });
    };
    std::string separators = ",;\t|";
    while (line_number() < latest_header && has_lines_ahead(1)) {
      for (const char separator : separators) {
        const std::size_t lines = split_header(separator);
        if (std::none_of(layouts.begin(), layouts.end(), is_present)) continue;
        separator_ = separator;
        read_ahead_.erase(read_ahead_.begin(), read_ahead_.begin() + static_cast<std::ptrdiff_t>(lines));
        return;
      }
      const std::string line = *next_line();
      if (const char declared = exodds::detail::declared_separator(line); declared != '\0')
        separators.insert(separators.begin(), declared);
      else if (line.find_first_not_of(" \t,;|\"") != std::string::npos)
        titles_.push_back(line);
    }
    std::vector<std::string> wanted;
    wanted.reserve(layouts.size());
    for (const auto& columns : layouts) wanted.push_back(text::join(columns, ", "));
    throw bad_input(text::concat("no header was found",
                                 line_number() < latest_header ? "" : " within the limit of 100 lines",
                                 "; it needs the columns ", text::join(wanted, "; or ")));
  }

  /// Takes the next row for the header, without using it up. Returns how many lines it spans.
  std::size_t split_header(char separator) {
    std::string row = read_ahead_.front();
    std::size_t lines = 1;
    while (!exodds::detail::split_row(row, separator, columns_)) {
      if (lines == most_header_lines || !has_lines_ahead(lines + 1)) {
        exodds::detail::split_row(read_ahead_.front(), separator, columns_);
        lines = 1;
        break;
      }
      row += ' ' + read_ahead_[lines++];
    }
    for (std::string& name : columns_) name = fold_(name);
    return lines;
  }

  bool read_row(std::string row) {
    while (!exodds::detail::split_row(row, separator_, fields_)) {
      const auto more = next_line();
      if (!more) throw bad_input("a quotation mark is not closed");
      if ((row += '\n' + *more).size() > most_row_bytes)
        throw too_large(
            text::concat("a quotation mark is not closed within the limit of ", most_row_bytes, " bytes"));
    }
    while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
    if (fields_.size() > columns_.size())
      throw bad_input(
          text::concat("the row has ", fields_.size(), " fields, but the header has ", columns_.size()));
    return !fields_.empty();
  }

  static constexpr std::size_t most_row_bytes = 16384;

  std::shared_ptr<text::line_reader> own_lines_;
  text::line_reader* lines_;
  text::folding fold_ = text::fold;
  std::deque<std::string> read_ahead_; // while looking for the end of a header cell
  std::vector<std::string> warnings_;
  std::optional<detail::tally_column> tally_;
  char separator_ = ',';
  std::vector<std::string> titles_, columns_, fields_;
};

} // namespace exodds::testing
