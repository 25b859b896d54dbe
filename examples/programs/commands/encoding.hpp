#pragma once

#include <exodds/text/line_reader.hpp>

#include <functional>
#include <istream>
#include <string>

namespace commands {

/// Calls `read` with the lines of `bytes`. `encoding` is any name that iconv knows, or empty for UTF-8.
void read_text(std::istream& bytes, const std::string& encoding,
               const std::function<void(exodds::text::line_reader&)>& read);

} // namespace commands
