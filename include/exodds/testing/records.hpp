#pragma once

#include <exodds/core/detail/line_reader.hpp>
#include <exodds/core/rational.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <istream>
#include <string>
#include <vector>

namespace exodds::testing {

namespace detail {
using namespace exodds::detail;

/// Splits one row of CSV. Returns false if it ends inside quotes.
inline bool split_row(std::string_view text, char separator, std::vector<std::string>& fields) {
  fields.assign(1, "");
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"' && quoted && text.substr(i + 1).starts_with('"'))
      fields.back() += text[++i];
    else if (c == '"' && (quoted || trim(fields.back()).empty()))
      quoted = !quoted;
    else if (c == separator && !quoted)
      fields.emplace_back();
    else
      fields.back() += c;
  }
  for (std::string& field : fields) field = std::string(trim(replace_all(field, "\xC2\xA0", " ")));
  return !quoted;
}
} // namespace detail

/// Streams a table as a spreadsheet saves it: any separator of comma, semicolon, tab and bar; any encoding; a
/// title above the header; empty rows; any letter case and column order. Open a file in binary mode.
class record_reader {
public:
  /// The header is the first line that has all the columns of one of `layouts`.
  record_reader(std::istream& in, const std::vector<std::vector<std::string>>& layouts) : lines_(in) {
    while (lines_.number() < latest_header) {
      const auto line = lines_.next();
      if (!line) break;
      if (read_header(*line, layouts)) return;
      if (line->find_first_not_of(" \t,;|\"") != std::string::npos) titles_.push_back(*line);
    }
    std::vector<std::string> wanted;
    wanted.reserve(layouts.size());
    for (const auto& columns : layouts) wanted.push_back(detail::join(columns, ", "));
    throw bad_input(detail::concat("no header was found",
                                   lines_.number() < latest_header ? "" : " within the limit of 100 lines",
                                   "; it needs the columns ", detail::join(wanted, "; or ")));
  }

  /// The lines above the header that were not empty.
  [[nodiscard]] const std::vector<std::string>& titles() const { return titles_; }

  [[nodiscard]] bool has_column(std::string_view name) const {
    return std::find(columns_.begin(), columns_.end(), detail::fold(name)) != columns_.end();
  }

  /// Throws `bad_input` if there is no such column, or more than one.
  [[nodiscard]] std::size_t column(std::string_view name) const {
    const std::size_t found = detail::find_name("column", name, columns_);
    if (std::count(columns_.begin(), columns_.end(), columns_[found]) > 1)
      throw bad_input(detail::concat("the header has the column ", detail::quote(name), " twice"));
    return found;
  }

  /// Calls `visit()` with each row that is not empty in hand. Any refusal gains the row's line number.
  template <std::invocable Visit>
  void for_each_row(Visit visit) {
    while (const auto line = lines_.next()) {
      const auto first_line = [number = lines_.number()] { return detail::concat("line ", number); };
      detail::in_context(first_line, [&] {
        if (read_row(*line)) visit();
      });
    }
  }

  /// A field of the row in hand. It must not be empty.
  [[nodiscard]] const std::string& text(std::size_t column) const {
    if (is_empty(column))
      throw bad_input(detail::concat("the column ", detail::quote(columns_.at(column)), " is empty"));
    return fields_[column];
  }

  [[nodiscard]] bool is_empty(std::size_t column) const {
    return column >= fields_.size() || fields_[column].empty();
  }

  /// A whole number, 0 or more. `4.0` is 4, but `1.000` might be a thousand and is refused.
  [[nodiscard]] std::int64_t count(std::size_t column) const {
    std::string_view digits = text(column);
    for (const std::string_view zeros : {".0", ".00", ",0", ",00"})
      if (digits.ends_with(zeros)) digits.remove_suffix(zeros.size());
    return detail::in_context(columns_[column], [&] {
      const auto value = narrow<std::int64_t>(parse_integer(digits));
      detail::require_not_negative("the count", value);
      return value;
    });
  }

private:
  static constexpr std::size_t latest_header = 100;

  bool read_header(std::string_view line, const std::vector<std::vector<std::string>>& layouts) {
    const auto present = [&](const std::vector<std::string>& names) {
      return std::all_of(names.begin(), names.end(),
                         [&](const std::string& name) { return has_column(name); });
    };
    for (const char separator : {',', ';', '\t', '|'}) {
      detail::split_row(line, separator_ = separator, columns_);
      for (std::string& name : columns_) name = detail::fold(name);
      if (std::any_of(layouts.begin(), layouts.end(), present)) return true;
    }
    return false;
  }

  bool read_row(std::string row) {
    while (!detail::split_row(row, separator_, fields_)) {
      const auto more = lines_.next();
      if (!more) throw bad_input("a quotation mark is not closed");
      if ((row += '\n' + *more).size() > most_row_bytes)
        throw too_large(
            detail::concat("a quotation mark is not closed within the limit of ", most_row_bytes, " bytes"));
    }
    while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
    if (fields_.size() > columns_.size())
      throw bad_input(
          detail::concat("the row has ", fields_.size(), " fields, but the header has ", columns_.size()));
    return !fields_.empty();
  }

  static constexpr std::size_t most_row_bytes = 16384;

  detail::line_reader lines_;
  char separator_ = ',';
  std::vector<std::string> titles_, columns_, fields_;
};

} // namespace exodds::testing
