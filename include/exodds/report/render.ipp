#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/report/detail/for_people.hpp>
#include <exodds/report/detail/for_programs.hpp>
#include <exodds/report/render.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::report {

EXODDS_INLINE format parse_format(std::string_view name) {
  constexpr std::array<std::string_view, 4> names{"text", "markdown", "csv", "json"};
  return static_cast<format>(detail::find_name("format", name, names));
}

EXODDS_INLINE std::string to_text(const cell& entry) { return detail::rounded_text(entry); }

EXODDS_INLINE std::string render(const document& page, format as, const budget& limits,
                                 const width_measure& measure) {
  const work_meter meter(limits, "printing the answer");
  const bool in_full = as == format::csv || as == format::json;
  for (const table& one : page.tables) {
    for (const std::vector<cell>& row : one.rows) {
      for (const cell& entry : row) meter.spend(detail::printing_work(entry, in_full));
      if (row.size() != one.columns.size())
        throw bad_input(detail::concat("the table ", detail::quote(one.id), " has ", one.columns.size(),
                                       " columns, but a row of ", row.size()));
    }
  }
  switch (as) {
  case format::markdown: return detail::as_markdown(page);
  case format::csv: return detail::as_csv(page);
  case format::json: return detail::as_json(page);
  default: return detail::as_text(page, measure);
  }
}

} // namespace exodds::report
