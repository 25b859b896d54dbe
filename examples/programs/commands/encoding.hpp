#pragma once

#include <exodds/text/line_reader.hpp>

#include <functional>
#include <istream>
#include <string>
#include <string_view>

namespace commands {

inline constexpr std::string_view guessed_encoding_advice =
    "it is not UTF-8, so it was read as Windows-1252, and names that differ in letter case are kept apart; "
    "if "
    "that is wrong, give --encoding, such as cp949 for Korean or cp932 for Japanese";

/// Calls `read` with the lines of `bytes`. `encoding` is any name that iconv knows, or empty for the usual
/// ones.
void read_text(std::istream& bytes, const std::string& encoding,
               const std::function<void(exodds::text::line_reader&)>& read);

} // namespace commands
