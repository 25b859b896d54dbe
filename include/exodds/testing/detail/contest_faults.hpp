#pragma once

// Finds which hands are to blame when a judge settles contests wrongly.
//
// Each wrong contest is put down to two hands: the one that should have decided it, and its rival. A hand
// that the code misreads goes wrong against many rivals, and an innocent one only against that hand, so of
// the two the one that is in more such pairs takes the blame. This only sorts the faults into kinds, and
// changes no chance.

#include <exodds/testing/conventions.hpp>
#include <exodds/testing/detail/findings.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace exodds::testing::detail {

/// A hand in one order.
struct contestant {
  std::string name;
  std::size_t unordered; ///< The same for each order of the hand.
  bool is_special = false;
};

class contest_faults {
public:
  struct pairing {
    integer weight;
    counterexample example; ///< With no input until the caller gives one.
  };

  /// Contestants are known by their places among these.
  explicit contest_faults(std::vector<contestant> all) : all_(std::move(all)) {}

  pairing& between(std::size_t due, std::size_t rival, bool are_equal) {
    return wrong_[{are_equal, due, rival}];
  }

  [[nodiscard]] audit_report report(const integer& total) const;

private:
  std::vector<contestant> all_;
  std::map<std::tuple<bool, std::size_t, std::size_t>, pairing> wrong_;
};

/// Refuses codes that could not tell a win from anything else.
void require_distinct_codes(const conventions& style, int seats);

inline std::int64_t code_of_seat(const conventions& style, std::size_t seat) {
  return style.first.value() + static_cast<std::int64_t>(seat) * (style.second.value() - style.first.value());
}

inline void note_bool(audit_report& report) {
  report.notes.emplace_back(
      "A bool only says whether the first hand wins, so what happens on a draw is not checked.");
}

/// Adds a note if the faults may come from codes that were not declared.
void note_codes(audit_report& report, const rational& share_wrong, const conventions& style);

} // namespace exodds::testing::detail

#ifndef EXODDS_COMPILED
#include <exodds/testing/detail/contest_faults.ipp>
#endif
