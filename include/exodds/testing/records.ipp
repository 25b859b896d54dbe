#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/core/detail/require.hpp>
#include <exodds/core/rational.hpp>
#include <exodds/testing/records.hpp>
#include <exodds/text/detail/csv.hpp>
#include <exodds/text/detail/typed_numbers.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::testing {

EXODDS_INLINE record_reader::record_reader(std::istream& in,
                                           const std::vector<std::vector<std::string>>& layouts)
    : own_lines_(std::make_shared<text::line_reader>(in)), lines_(own_lines_.get()) {
  find_header(layouts);
}

EXODDS_INLINE record_reader::record_reader(text::line_reader& lines,
                                           const std::vector<std::vector<std::string>>& layouts,
                                           text::folding fold)
    : lines_(&lines), fold_(std::move(fold)) {
  find_header(layouts);
}

EXODDS_INLINE bool record_reader::has_column(std::string_view name) const {
  return std::find(columns_.begin(), columns_.end(), fold_(name)) != columns_.end();
}

EXODDS_INLINE std::size_t record_reader::column(std::string_view name) const {
  const std::size_t found = text::find_name("column", fold_(name), columns_);
  if (std::count(columns_.begin(), columns_.end(), columns_[found]) > 1)
    throw bad_input(text::concat("the header has the column ", text::quote(name), " twice"));
  return found;
}

EXODDS_INLINE const std::string& record_reader::text(std::size_t column) const {
  if (is_empty(column))
    throw bad_input(text::concat("the column ", text::quote(columns_.at(column)), " is empty"));
  return fields_[column];
}

EXODDS_INLINE std::int64_t record_reader::count(std::size_t column) const {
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

EXODDS_INLINE std::int64_t record_reader::times(const std::string& whose) {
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

EXODDS_INLINE bool record_reader::has_lines_ahead(std::size_t count) {
  while (read_ahead_.size() < count) {
    auto line = lines_->next();
    if (!line) return false;
    read_ahead_.push_back(std::move(*line));
  }
  return true;
}

EXODDS_INLINE std::optional<std::string> record_reader::next_line() {
  if (read_ahead_.empty()) return lines_->next();
  std::string line = std::move(read_ahead_.front());
  read_ahead_.pop_front();
  return line;
}

EXODDS_INLINE void record_reader::find_header(const std::vector<std::vector<std::string>>& layouts) {
  const auto is_present = [&](const std::vector<std::string>& names) {
    return std::all_of(names.begin(), names.end(), [&](const std::string& name) { return has_column(name); });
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

EXODDS_INLINE std::size_t record_reader::split_header(char separator) {
  std::string row = read_ahead_.front();
  std::size_t lines = 1;
  const auto look_ahead = [&]() -> std::optional<std::string> {
    if (lines == most_header_lines || !has_lines_ahead(lines + 1)) return std::nullopt;
    return read_ahead_[lines++];
  };
  if (!exodds::detail::split_long_row(row, separator, ' ', look_ahead, columns_)) {
    exodds::detail::split_row(read_ahead_.front(), separator, columns_);
    lines = 1;
  }
  for (std::string& name : columns_) name = fold_(name);
  return lines;
}

EXODDS_INLINE bool record_reader::read_row(std::string row) {
  const auto more = [&] {
    std::optional<std::string> line = next_line();
    if (line && row.size() + line->size() >= most_row_bytes)
      throw too_large(
          text::concat("a quotation mark is not closed within the limit of ", most_row_bytes, " bytes"));
    return line;
  };
  if (!exodds::detail::split_long_row(row, separator_, '\n', more, fields_))
    throw bad_input("a quotation mark is not closed");
  while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
  if (fields_.size() > columns_.size())
    throw bad_input(
        text::concat("the row has ", fields_.size(), " fields, but the header has ", columns_.size()));
  return !fields_.empty();
}

} // namespace exodds::testing
