#pragma once

#include <exodds/core/detail/printing.hpp>
#include <exodds/text/names.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace exodds::dice {

/// The site whose reading holds where sites disagree.
enum class dialect { roll20, foundry, avrae };

inline constexpr std::array<std::string_view, 3> dialect_names{"roll20", "foundry", "avrae"};

inline dialect parse_dialect(std::string_view name) {
  return static_cast<dialect>(text::find_name("dialect", name, dialect_names));
}

inline std::string to_string(dialect site) {
  return std::string(dialect_names.at(static_cast<std::size_t>(site)));
}
EXODDS_PRINTS_AS_STRING(dialect)

/// Sites read the text differently. The message gives each reading, and ends by asking for a dialect.
class needs_dialect : public bad_input {
public:
  using bad_input::bad_input;
};

} // namespace exodds::dice
