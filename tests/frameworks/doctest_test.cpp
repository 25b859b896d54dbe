#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

#include "printed_values.hpp"

#include <exodds/sutda/audit.hpp>

TEST_CASE("values print by name") {
  for_printed_values([](const auto& value, const std::string& text) {
    CHECK(doctest::detail::stringifyBinaryExpr(value, "", doctest::String()) ==
          doctest::String(text.c_str()));
  });
}

TEST_CASE("a report is checked as it is, and prints its faults") {
  CHECK(audit_ranks(exodds::sutda::basic, exodds::sutda::classify));
  const exodds::testing::audit_report report = audit_ranks(exodds::sutda::specials, exodds::sutda::classify);
  CHECK_FALSE(report);
  CHECK(std::string(doctest::toString(report).c_str()).starts_with("wrong with probability"));
}
