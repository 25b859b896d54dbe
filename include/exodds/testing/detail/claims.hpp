#pragma once

// What each matcher checks, apart from any framework. A claim has a `value_type`, its `words`, and `holds`,
// which may add what it found.

#include <exodds/testing/audit_report.hpp>
#include <exodds/testing/fit.hpp>

#include <cstdint>
#include <map>
#include <set>
#include <string>

namespace exodds::testing::detail {

template <class T>
struct equals_claim {
  using value_type = distribution<T>;
  distribution<T> expected;

  static std::string words() { return "equals the expected distribution"; }

  bool holds(const distribution<T>& got, std::string& found) const {
    constexpr int most_shown = 10;
    std::set<T> values(got.outcomes().begin(), got.outcomes().end());
    values.insert(expected.outcomes().begin(), expected.outcomes().end());
    int differing = 0;
    for (const T& value : values)
      if (got.probability(value) != expected.probability(value) && ++differing <= most_shown)
        found += concat("\n  ", value, ": got ", got.probability(value), ", expected ",
                        expected.probability(value));
    if (differing > most_shown) found += concat("\n  and ", differing - most_shown, " more");
    return differing == 0;
  }
};

template <class T>
struct fit_claim {
  using value_type = std::map<T, std::int64_t>;
  distribution<T> expected;
  rational false_alarm;

  static std::string words() { return "fits the expected distribution"; }

  bool holds(const value_type& counts, std::string& found) const {
    const fit_report<T> report = check_fit(counts, expected, false_alarm);
    found += concat("\n", report);
    return report.passed();
  }
};

struct range_claim {
  using value_type = rational;
  rational low, high;

  [[nodiscard]] std::string words() const { return concat("is from ", low, " to ", high); }
  bool holds(const rational& got, std::string& /*found*/) const { return low <= got && got <= high; }
};

struct audit_claim {
  using value_type = audit_report;

  static std::string words() { return "passes the audit"; }
  static bool holds(const audit_report& got, std::string& /*found*/) { return got.passed(); }
};

} // namespace exodds::testing::detail
