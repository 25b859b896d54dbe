#pragma once

#include <ostream>
#include <string>
#include <utility>

namespace exodds::testing::detail {

/// GoogleTest knows a matcher by these members, so none of its headers is needed.
template <class Claim>
class gtest_matcher {
public:
  using is_gtest_matcher = void;

  explicit gtest_matcher(Claim claim) : claim_(std::move(claim)) {}

  bool MatchAndExplain(const typename Claim::value_type& got, std::ostream* explanation) const {
    std::string found;
    const bool holds = claim_.holds(got, found);
    if (explanation != nullptr) *explanation << found;
    return holds;
  }

  void DescribeTo(std::ostream* out) const { *out << claim_.words(); }
  void DescribeNegationTo(std::ostream* out) const { *out << "not (" << claim_.words() << ')'; }

private:
  Claim claim_;
};

} // namespace exodds::testing::detail
