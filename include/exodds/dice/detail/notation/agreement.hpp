#pragma once

// With no dialect, the text is read as each site would, and stands only if those that accept it agree.

#include <exodds/dice/detail/notation/reading.hpp>
#include <exodds/dice/detail/notation/tree.hpp>

#include <string_view>

namespace exodds::dice::detail::notation {

struct parsed {
  expression tree;
  reading how;
};

parsed parse_as(std::string_view source, reading how);

parsed parse_agreed(std::string_view source);

} // namespace exodds::dice::detail::notation

#ifndef EXODDS_COMPILED
#include <exodds/dice/detail/notation/agreement.ipp>
#endif
