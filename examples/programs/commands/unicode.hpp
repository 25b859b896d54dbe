#pragma once

// What needs Unicode's tables, which the library's headers do not carry.

#include <cstddef>
#include <string>
#include <string_view>

namespace commands {

/// As `exodds::text::fold`, for every script: Unicode's NFKC_Casefold.
std::string fold_name(std::string_view name);

/// Terminal columns.
std::size_t terminal_width(std::string_view text);

} // namespace commands
