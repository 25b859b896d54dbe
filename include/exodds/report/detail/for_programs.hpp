#pragma once

// JSON and CSV, which carry every exact value whole.

#include <exodds/core/decimal.hpp>
#include <exodds/report/detail/escape.hpp>
#include <exodds/report/document.hpp>

#include <string>
#include <vector>

namespace exodds::report::detail {

inline std::string json_value(const cell& shown) {
  if (!shown.is_number()) return shown.shown_as() == style::empty ? "null" : json_string(shown.text());
  // JavaScript holds whole numbers exactly only up to 2^53.
  const bool bare = shown.shown_as() == style::count && bit_length(shown.value().numerator()) <= 53;
  return bare ? to_string(shown.value()) : concat('"', shown.value(), '"');
}

inline std::string json_block(std::string_view brackets, const std::vector<std::string>& items,
                              std::size_t depth) {
  if (items.empty()) return std::string(brackets);
  const std::string indent = '\n' + std::string(2 * depth, ' ');
  return concat(brackets[0], indent, "  ", join(items, concat(',', indent, "  ")), indent, brackets[1]);
}

inline std::string as_json(const document& shown) {
  std::vector<std::string> assumptions, tables, notes;
  for (const auto& [name, value] : shown.assumptions)
    assumptions.push_back(concat(json_string(name), ": ", json_string(value)));
  for (const table& one : shown.tables) {
    std::vector<std::string> rows;
    for (const std::vector<cell>& row : one.rows) {
      std::vector<std::string> fields;
      for (std::size_t i = 0; i < row.size(); ++i)
        fields.push_back(
            concat(json_string(replace_all(one.columns[i], " ", "_")), ": ", json_value(row[i])));
      rows.push_back(concat('{', join(fields, ", "), '}'));
    }
    tables.push_back(concat(json_string(one.id), ": ", json_block("[]", rows, 2)));
  }
  for (const std::string& note : shown.notes) notes.push_back(json_string(note));
  return json_block("{}",
                    {"\"title\": " + json_string(shown.title),
                     "\"assumptions\": " + json_block("{}", assumptions, 1),
                     "\"tables\": " + json_block("{}", tables, 1),
                     "\"notes\": " + json_block("[]", notes, 1)},
                    0) +
         '\n';
}

inline std::string csv_decimal(const rational& value) {
  if (value.denominator() == 1) return to_string(value);
  const std::string text = to_significant(value, 15);
  const bool padded = text.find('e') == std::string::npos && text.find('.') != std::string::npos;
  return padded ? text.substr(0, (std::max)(text.find_last_not_of('0'), text.find('.') + 1) + 1) : text;
}

/// One value a row, so that all the tables share one header.
inline std::string as_csv(const document& shown) {
  std::string text = "table,item,measure,numerator,denominator,decimal,text\n";
  const auto add_row = [&](std::string_view id, const cell& item, std::string_view measure,
                           const cell& value) {
    const rational& number = value.value();
    text += concat(csv_text(id), ',', item.is_number() ? csv_decimal(item.value()) : csv_text(item.text()),
                   ',', csv_text(measure), ',',
                   value.is_number()
                       ? concat(number.numerator(), ',', number.denominator(), ',', csv_decimal(number))
                       : ",,",
                   ',', csv_text(value.text()), '\n');
  };
  for (const table& one : shown.tables)
    for (const std::vector<cell>& row : one.rows)
      for (std::size_t i = row.size() == 1 ? 0 : 1; i < row.size(); ++i)
        add_row(one.id, row[0], one.columns[i], row[i]);
  for (const auto& [name, value] : shown.assumptions) {
    const std::vector<std::string_view> terms = split(value, "/");
    const bool is_fraction =
        terms.size() == 2 && all_digits(terms[0]) && all_digits(terms[1]) && parse_integer(terms[1]) != 0;
    add_row("assumptions", name, "value", is_fraction ? cell(parse_rational(value)) : cell(value));
  }
  for (const std::string& note : shown.notes) add_row("notes", {}, "note", note);
  return text;
}

} // namespace exodds::report::detail
