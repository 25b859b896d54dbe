#pragma once

// What counts as a plain word in the question and step language. Its reader and its printer share this.

#include <exodds/deck/detail/limits.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace exodds::deck::detail {

bool is_keyword(std::string_view word);

/// The length of the unquoted word or number that `text` starts with.
std::size_t word_length(std::string_view text);

/// A name as the language writes it: quoted unless it is a plain word.
std::string spell(std::string_view name);

/// What follows a group to say where it is counted.
std::string write_zone(std::string_view zone);

} // namespace exodds::deck::detail

#ifndef EXODDS_COMPILED
#include <exodds/deck/detail/language/spelling.ipp>
#endif
