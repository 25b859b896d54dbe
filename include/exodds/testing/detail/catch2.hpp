#pragma once

#include <exodds/testing/audit.hpp>
#include <exodds/testing/fit.hpp>

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>

// Going by what is already included is the only safe test when both versions are installed.
#if defined(TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED)
#define EXODDS_DETAIL_MATCHER_BASE Catch::MatcherBase
#elif defined(CATCH_MATCHERS_HPP_INCLUDED) // as it is by the amalgamated header, which has no catch2 folder
#define EXODDS_DETAIL_MATCHER_BASE Catch::Matchers::MatcherBase
#elif defined(CATCH_TEST_CASE) || defined(TEST_CASE)
#include <catch2/matchers/catch_matchers.hpp>
#define EXODDS_DETAIL_MATCHER_BASE Catch::Matchers::MatcherBase
#else
#error "Include Catch2 before exodds/testing/catch2.hpp"
#endif

namespace exodds::testing::detail {

template <class T>
class distribution_matcher final : public EXODDS_DETAIL_MATCHER_BASE<distribution<T>> {
public:
  explicit distribution_matcher(const distribution<T>& expected) : expected_(expected) {}

  bool match(const distribution<T>& got) const override {
    constexpr int most_shown = 10;
    std::set<T> values(got.outcomes().begin(), got.outcomes().end());
    values.insert(expected_.outcomes().begin(), expected_.outcomes().end());
    int differing = 0;
    differences_.clear();
    for (const T& value : values)
      if (got.probability(value) != expected_.probability(value) && ++differing <= most_shown)
        differences_ += concat("\n  ", value, ": got ", got.probability(value), ", expected ",
                               expected_.probability(value));
    if (differing > most_shown) differences_ += concat("\n  and ", differing - most_shown, " more");
    return differing == 0;
  }

  [[nodiscard]] std::string describe() const override {
    return "equals the expected distribution" + differences_;
  }

private:
  distribution<T> expected_;
  mutable std::string differences_;
};

template <class T>
class fit_matcher final : public EXODDS_DETAIL_MATCHER_BASE<std::map<T, std::int64_t>> {
public:
  fit_matcher(const distribution<T>& expected, rational false_alarm)
      : expected_(expected), false_alarm_(std::move(false_alarm)) {}

  bool match(const std::map<T, std::int64_t>& counts) const override {
    const fit_report<T> report = check_fit(counts, expected_, false_alarm_);
    findings_ = concat(": ", report);
    return report.passed();
  }

  [[nodiscard]] std::string describe() const override { return "fits the expected distribution" + findings_; }

private:
  distribution<T> expected_;
  rational false_alarm_;
  mutable std::string findings_;
};

class range_matcher final : public EXODDS_DETAIL_MATCHER_BASE<rational> {
public:
  range_matcher(rational low, rational high) : low_(std::move(low)), high_(std::move(high)) {}
  bool match(const rational& got) const override { return low_ <= got && got <= high_; }
  [[nodiscard]] std::string describe() const override { return concat("is from ", low_, " to ", high_); }

private:
  rational low_, high_;
};

class audit_matcher final : public EXODDS_DETAIL_MATCHER_BASE<audit_report> {
public:
  bool match(const audit_report& got) const override { return got.passed(); }
  [[nodiscard]] std::string describe() const override { return "passes the audit"; }
};

} // namespace exodds::testing::detail

#undef EXODDS_DETAIL_MATCHER_BASE
