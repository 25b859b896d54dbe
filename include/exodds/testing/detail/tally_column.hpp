#pragma once

// Finds the column that says how often each row of a record happened, and tells it from one that numbers the
// rows.

#include <exodds/core/integer.hpp>
#include <exodds/text/detail/typed_numbers.hpp>
#include <exodds/text/strings.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace exodds::testing::detail {

using namespace exodds::detail;

class tally_column {
public:
  /// The names are folded.
  explicit tally_column(std::vector<std::string> columns);

  [[nodiscard]] const std::optional<std::size_t>& found() const { return found_; }

  /// With none found, a column with a vaguer name passes for a numbering only while it skips no number.
  void refuse_skips(const std::vector<std::string>& fields);

  /// A column that numbers rows, or a player's throws, only ever starts again or goes up by one.
  void refuse_numbering(std::int64_t said, const std::string& whose);

private:
  std::vector<std::string> columns_;
  std::optional<std::size_t> found_;
  std::map<std::size_t, integer> highest_; // by column with a vaguer name
  bool may_be_numbering_ = true;
  std::int64_t last_ = 0, climb_ = 0;
  std::map<std::string, std::int64_t> last_by_name_;
};

} // namespace exodds::testing::detail

#ifndef EXODDS_COMPILED
#include <exodds/testing/detail/tally_column.ipp>
#endif
