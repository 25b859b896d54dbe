#pragma once

#include <exodds/report/detail/for_people.hpp>
#include <exodds/report/detail/for_programs.hpp>

#include <array>
#include <string>

namespace exodds::report {

enum class format { text, markdown, csv, json };

inline format parse_format(std::string_view name) {
  constexpr std::array<std::string_view, 4> names{"text", "markdown", "csv", "json"};
  return static_cast<format>(detail::find_name("format", name, names));
}

inline std::string render(const document& shown, format as = format::text) {
  for (const table& one : shown.tables)
    for (const std::vector<cell>& row : one.rows)
      if (row.size() != one.columns.size())
        throw bad_input(detail::concat("the table ", detail::quote(one.id), " has ", one.columns.size(),
                                       " columns, but a row of ", row.size()));
  switch (as) {
  case format::markdown: return detail::as_markdown(shown);
  case format::csv: return detail::as_csv(shown);
  case format::json: return detail::as_json(shown);
  default: return detail::as_text(shown);
  }
}

} // namespace exodds::report
