#pragma once

// AnyDice's statements.

#include <exodds/dice/detail/anydice/tree.hpp>

#include <string_view>

namespace exodds::dice::detail::anydice {

program parse(std::string_view source);

} // namespace exodds::dice::detail::anydice

#ifndef EXODDS_COMPILED
#include <exodds/dice/detail/anydice/parser.ipp>
#endif
