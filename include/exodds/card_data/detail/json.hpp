#pragma once

// The fields of one item of a card file.

#include <exodds/card_data/detail/printing.hpp>
#include <exodds/text/names.hpp>

#include <exodds/core/detail/hide_macros.inc>

#include <nlohmann/json.hpp>

#include <exodds/core/detail/restore_macros.inc>

#include <string>
#include <string_view>
#include <vector>

namespace exodds::card_data::detail {

using json = nlohmann::json;
using name_list = std::vector<std::string>;

/// A key that is missing or null is empty. Any other wrong type throws.
inline std::string text_at(const json& item, const char* key) {
  const auto found = item.find(key);
  return found == item.end() || found->is_null() ? ""
         : found->is_number_integer()            ? found->dump()
                                                 : found->get<std::string>();
}

inline json::array_t list_at(const json& item, const char* key) {
  const auto found = item.find(key);
  return found == item.end() || found->is_null() ? json::array_t() : found->get<json::array_t>();
}

/// A number that varies is written as text, such as `?`, or as -1.
inline void copy_number(const json& item, const char* key, card_facts& facts) {
  const std::string digits = text_at(item, key);
  if (!digits.empty() && digits.size() < 7 && digits.find_first_not_of("0123456789") == std::string::npos)
    facts.numbers[key] = std::stoi(digits);
}

inline std::string group_name(std::string_view words) {
  return text::replace_all(text::fold(words), " ", "-");
}

inline bool contains(std::string_view whole, std::string_view part) {
  return whole.find(part) != std::string_view::npos;
}

} // namespace exodds::card_data::detail
