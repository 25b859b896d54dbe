#pragma once

#include <exodds/text/strings.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::detail {

/// Splits one row of CSV into trimmed fields. Returns false if it ends inside quotes.
inline bool split_row(std::string_view text, char separator, std::vector<std::string>& fields) {
  fields.assign(1, "");
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"' && quoted && text.substr(i + 1).starts_with('"'))
      fields.back() += text[++i];
    else if (c == '"' && (quoted || trim(fields.back()).empty()))
      quoted = !quoted;
    else if (c == separator && !quoted)
      fields.emplace_back();
    else
      fields.back() += c;
  }
  for (std::string& field : fields) {
    if (field.find('\xA0') != std::string::npos) field = replace_all(field, "\u00A0", " ");
    if (const std::string_view bare = trim(field); bare.size() != field.size()) field = std::string(bare);
  }
  return !quoted;
}

/// Splits a row whose quoted cells may span lines. While one is open, it adds `next_line()` to `row`, after
/// `joiner`. Returns false if that gives nothing.
template <class NextLine>
bool split_long_row(std::string& row, char separator, char joiner, NextLine next_line,
                    std::vector<std::string>& fields) {
  while (!split_row(row, separator, fields)) {
    const std::optional<std::string> more = next_line();
    if (!more) return false;
    row.append(1, joiner).append(*more);
  }
  return true;
}

/// The separator that Excel's `sep=;` line names, or 0 if this is no such line.
inline char declared_separator(std::string_view line) {
  if (line.starts_with('"')) line.remove_prefix(1);
  const bool declares = line.size() > 4 && (line.starts_with("sep=") || line.starts_with("SEP="));
  return declares && line.find_first_not_of(concat(line[4], "\" "), 5) == std::string_view::npos ? line[4]
                                                                                                 : '\0';
}

} // namespace exodds::detail
