#include "frameworks/printed_values.hpp"
#include "support.hpp"

TEST_CASE("values print by name") {
  for_printed_values(
      [](const auto& value, const std::string& text) { REQUIRE(Catch::Detail::stringify(value) == text); });
}
