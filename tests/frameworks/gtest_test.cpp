#include "printed_values.hpp"

#include <exodds/sutda/audit.hpp>
#include <exodds/testing.hpp>
#include <exodds/testing/gtest.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

namespace {

namespace sutda = exodds::sutda;
using exodds::die;
using exodds::rational;
using namespace exodds::testing;

TEST(printing, is_by_name) {
  for_printed_values(
      [](const auto& value, const std::string& text) { EXPECT_EQ(testing::PrintToString(value), text); });
  EXPECT_NONFATAL_FAILURE(EXPECT_EQ(classify(sutda::parse_cards("4Y 5T")), sutda::hand::alli),
                          "Which is: gabo");
}

TEST(matchers, pass_what_is_right) {
  EXPECT_THAT(die(6), equals(die(6)));
  EXPECT_THAT(mean(die(6)), is_between(3, rational(7, 2)));
  EXPECT_THAT(mean(die(6)), testing::Not(is_between(0, 3)));
  EXPECT_THAT((std::map<int, std::int64_t>{{1, 510}, {2, 490}}), fits(die(2)));
  EXPECT_THAT(audit_ranks(sutda::basic, sutda::classify), passes());
}

TEST(matchers, say_what_is_wrong) {
  const std::map<int, std::int64_t> counts{{1, 900}, {2, 100}};
  EXPECT_NONFATAL_FAILURE(EXPECT_THAT(die(5), equals(die(6))), "6: got 0, expected 1/6");
  EXPECT_NONFATAL_FAILURE(EXPECT_THAT(mean(die(6)), is_between(0, 3)), "is from 0 to 3");
  EXPECT_NONFATAL_FAILURE(EXPECT_THAT(counts, fits(die(2))), "1: got 900, expected 500");
  EXPECT_NONFATAL_FAILURE(EXPECT_THAT(audit_ranks(sutda::specials, sutda::classify), passes()),
                          "wrong with probability");
}

} // namespace
