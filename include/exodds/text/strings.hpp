#pragma once

// Small pieces for reading values and wording messages.

#include <exodds/core/detail/ascii.hpp>
#include <exodds/core/detail/concat.hpp>
#include <exodds/core/detail/quote.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace exodds::text {

using exodds::detail::concat; // any values as one string, each in its own notation
using exodds::detail::is_continuation;
using exodds::detail::join;
using exodds::detail::quote;
using exodds::detail::trim;

/// Trimmed pieces between any of the separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::vector<std::string_view> split_nonempty(std::string_view text, std::string_view separators);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

} // namespace exodds::text

namespace exodds::detail {
using namespace exodds::text;
} // namespace exodds::detail

#ifndef EXODDS_COMPILED
#include <exodds/text/strings.ipp>
#endif
