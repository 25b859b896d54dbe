#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/testing/detail/tally_column.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace exodds::testing::detail {

EXODDS_INLINE tally_column::tally_column(std::vector<std::string> columns) : columns_(std::move(columns)) {
  const std::set<std::string> sure{
      "count",    "counts",   "cnt", "times",    "frequency", "freq",   "tally", "occurrences",
      "observed", "quantity", "qty", "how many", "how often", "anzahl", "回数",  "횟수"},
      unsure{"n", "#", "num", "number", "hits", "weight", "throws", "rolls", "games"};
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    const std::string name = replace_all(columns_[column], "_", " ");
    const auto starts = [&](const char* words) { return name.starts_with(words); };
    if (sure.contains(name) || starts("times ")) {
      if (found_)
        throw bad_input(concat("both ", quote(columns_[*found_]), " and ", quote(columns_[column]),
                               " would say how often a row happened; rename one"));
      found_ = column;
    }
    if (unsure.contains(name) || name.ends_with(" count") || starts("number of ") || starts("no. of ") ||
        starts("# of "))
      highest_[column] = 0;
  }
}

EXODDS_INLINE void tally_column::refuse_skips(const std::vector<std::string>& fields) {
  for (auto& [column, highest] : highest_) {
    const auto whole = read_whole_number(column < fields.size() ? plain_digits(fields[column]) : "");
    if (!whole) continue;
    const integer number = parse_integer(whole->digits);
    if (number > highest + 1)
      throw bad_input(concat("the column ", quote(columns_[column]),
                             " may say how often each row happened; if so, name it 'count', and if not, "
                             "give it another name"));
    highest = (std::max)(highest, number);
  }
}

EXODDS_INLINE void tally_column::refuse_numbering(std::int64_t said, const std::string& whose) {
  constexpr std::int64_t telling_climb = 12; // 1 to 6 once, or 1 to 3 four times
  if (!may_be_numbering_) return;
  const std::int64_t own_last = std::exchange(last_by_name_[whose], said), last = std::exchange(last_, said);
  may_be_numbering_ = said == 1 || said - 1 == own_last || said - 1 == last;
  if (may_be_numbering_) climb_ += said - 1;
  if (climb_ >= telling_climb)
    throw bad_input(concat("the column ", quote(columns_[found_.value()]),
                           " runs 1, 2, 3 and so on; if it numbers the rows, rename it, and if it says how "
                           "often each happened, put the rows in another order"));
}

} // namespace exodds::testing::detail
