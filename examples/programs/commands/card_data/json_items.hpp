#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <istream>
#include <string_view>

namespace commands::card_data {

using json = nlohmann::json;

/// Streams the items of `[…]`, of `{"data": …}` or of JSON Lines, one at a time and with only the keys that
/// `is_wanted`. It stops when `take` returns false. Throws `bad_input` with the place for anything but JSON.
void for_each_item(std::istream& in, const std::function<bool(std::string_view)>& is_wanted,
                   const std::function<bool(const json&)>& take);

} // namespace commands::card_data
