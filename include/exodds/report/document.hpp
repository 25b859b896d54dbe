#pragma once

#include <exodds/core/detail/concat.hpp>
#include <exodds/core/detail/printing.hpp>
#include <exodds/core/proven.hpp>
#include <exodds/core/setting.hpp>

#include <concepts>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::report {

/// How a cell's exact value is shown to people. CSV and JSON always carry all of it. The last four are for
/// values that are not exact, and never show a fraction.
enum class style {
  empty,
  text,
  count,
  number,
  chance,
  percent,
  significant,
  estimated_chance,
  estimated_number,
  proven_chance,
  proven_number
};
EXODDS_PRINTS_ENUMERATORS(style, empty, text, count, number, chance, percent, significant, estimated_chance,
                          estimated_number, proven_chance, proven_number)

/// Text, a count, or a number.
class cell {
public:
  cell() = default;
  cell(std::string text) : shown_as_(style::text), text_(std::move(text)) {}
  cell(const char* text) : cell(std::string(text)) {}
  template <std::integral Count>
  cell(Count count) : cell(count, style::count) {}
  cell(rational value, style shown_as = style::number) : shown_as_(shown_as), value_(std::move(value)) {
    if (!is_number() || (shown_as == style::count && value_.denominator() != 1))
      throw bad_input(detail::concat("the number ", value_, " cannot be shown in that style"));
  }

  /// `shown_as` is `number` or `chance`. A value that is not exact keeps its decimal as the cell's text.
  explicit cell(const proven& value, style shown_as = style::number) : cell(value.low(), shown_as) {
    if (value.is_exact()) return;
    shown_as_ = shown_as == style::chance ? style::proven_chance : style::proven_number;
    value_ = (value.low() + value.high()) / 2;
    text_ = value.decimal();
  }

  [[nodiscard]] style shown_as() const { return shown_as_; }
  [[nodiscard]] bool is_number() const { return shown_as_ != style::empty && shown_as_ != style::text; }
  [[nodiscard]] bool is_estimate() const {
    return shown_as_ == style::estimated_chance || shown_as_ == style::estimated_number;
  }
  [[nodiscard]] bool is_proven() const {
    return shown_as_ == style::proven_chance || shown_as_ == style::proven_number;
  }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const rational& value() const { return value_; }

  EXODDS_PRINTS_FIELDS(cell, shown_as(), text(), value())

private:
  style shown_as_ = style::empty;
  std::string text_;
  rational value_;
};

/// A probability: a percentage, its fraction and, in text, a bar.
inline cell chance(rational value) { return {std::move(value), style::chance}; }

/// How many columns a terminal gives to some UTF-8 text.
using width_measure = std::function<std::size_t(std::string_view)>;

/// The first column names the row.
struct table {
  std::string id; ///< Its key in JSON and CSV.
  std::string title;
  std::vector<std::string> columns;
  std::vector<std::vector<cell>> rows = {};
  std::string bar_column = {}; ///< The default is the first column of chances.
  /// How many of the first columns it takes to name a row in CSV. With 0, it is one or two.
  std::size_t key_columns = 0;
  EXODDS_PRINTS_FIELDS(table, id, title, columns, rows, bar_column, key_columns)
};

struct document {
  std::string title;
  std::vector<setting> assumptions = {};
  std::vector<table> tables = {};
  std::vector<std::string> notes = {};
  /// Only JSON carries them; a program shows them apart from the answer.
  std::vector<std::string> warnings = {};
  EXODDS_PRINTS_FIELDS(document, title, assumptions, tables, notes, warnings)
};

} // namespace exodds::report
