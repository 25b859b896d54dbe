#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/testing/detail/tally_column.hpp>
#include <exodds/text/line_reader.hpp>
#include <exodds/text/names.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::testing {

/// Streams a table as a spreadsheet saves it: any separator of comma, semicolon, tab and bar; a title above
/// the header; empty rows; any letter case and column order. Open a file in binary mode.
class record_reader {
public:
  /// The header is the first row that has all the columns of one of `layouts`.
  record_reader(std::istream& in, const std::vector<std::vector<std::string>>& layouts);

  /// The same from a reader that the caller keeps, with column names compared by `fold`.
  record_reader(text::line_reader& lines, const std::vector<std::vector<std::string>>& layouts,
                text::folding fold = text::fold);

  /// Notes on how the rows so far were read.
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  /// The lines above the header that were not empty.
  [[nodiscard]] const std::vector<std::string>& titles() const { return titles_; }

  [[nodiscard]] bool has_column(std::string_view name) const;

  /// Throws `bad_input` if there is no such column, or more than one.
  [[nodiscard]] std::size_t column(std::string_view name) const;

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
  [[nodiscard]] const std::string& text(std::size_t column) const;

  [[nodiscard]] bool is_empty(std::size_t column) const {
    return column >= fields_.size() || fields_[column].empty();
  }

  /// A whole number, 0 or more. `4.0` is 4 and `2.1E+01` is 21, but `1.000` might be a thousand and is
  /// refused.
  [[nodiscard]] std::int64_t count(std::size_t column) const;

  /// How often the current row happened: its `count`, `times` or the like, or 1 if there is no such column.
  /// Call it once for each row, with `whose` row it is.
  [[nodiscard]] std::int64_t times(const std::string& whose = {});

private:
  static constexpr std::size_t latest_header = 100;
  static constexpr std::size_t most_header_lines = 20;

  /// Of the line last taken.
  [[nodiscard]] std::size_t line_number() const { return lines_->number() - read_ahead_.size(); }

  bool has_lines_ahead(std::size_t count);

  std::optional<std::string> next_line();

  void find_header(const std::vector<std::vector<std::string>>& layouts);

  /// Takes the next row for the header, without using it up. Returns how many lines it spans.
  std::size_t split_header(char separator);

  bool read_row(std::string row);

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

#ifndef EXODDS_COMPILED
#include <exodds/testing/records.ipp>
#endif
