#pragma once

#include <exodds/core/detail/require.hpp>
#include <exodds/text/context.hpp>
#include <exodds/text/names.hpp>

namespace exodds::deck::detail {

using namespace exodds::detail;

inline constexpr int most_cards = 10'000;

} // namespace exodds::deck::detail
