#pragma once

// Answers as the page draws them. src/engine/protocol.ts has the same shapes as types.

#include <commands/command.hpp>

#include <nlohmann/json.hpp>

namespace page {

using nlohmann::json;

/// A large table comes without its long fractions, and without its later rows unless `in_full`.
json drawn(const commands::answer& result, bool in_full);
json drawn(const commands::failure& problem);

} // namespace page
