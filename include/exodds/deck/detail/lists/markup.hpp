#pragma once

// What forums and chats put around a list: `[[Opt]]`, Markdown and BBCode.

#include <exodds/deck/detail/lists/lines.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace exodds::deck::detail {

/// What stands between the brackets of `[card]`, `[/b]` or `[url=...]`.
inline bool is_bbcode(std::string_view inside) {
  if (inside.size() > 1 && inside.front() == '/' && is_letter(inside[1])) return true;
  return is_one_of(fold(inside.substr(0, inside.find('='))),
                   {"b", "i", "u", "c", "*", "card", "cards", "mtg", "deck", "list", "url", "color", "size",
                    "font", "center", "quote", "code", "spoiler"});
}

/// Where the address of a Markdown link ends. It may hold brackets of its own.
inline std::size_t end_of_address(std::string_view rest) {
  int depth = 0;
  for (std::size_t i = 0; i < rest.size(); ++i) {
    depth += rest[i] == '(' ? 1 : rest[i] == ')' ? -1 : 0;
    if (depth == 0) return i + 1;
  }
  return rest.size();
}

inline std::string without_markup(const std::string& written) {
  const std::string unescaped = replace_all(replace_all(written, "\\[", "["), "\\]", "]");
  std::string_view line = unescaped;
  if (line.starts_with("****")) return std::string(line); // a banner of PTCGO's
  if (line.starts_with("```")) return "";
  while (line.starts_with("> ")) line.remove_prefix(2);
  std::string plain;
  for (std::size_t close = line.find(']'); close != line.npos; close = line.find(']')) {
    const std::size_t open = line.rfind('[', close);
    const std::string_view inside = open == line.npos ? "" : line.substr(open + 1, close - open - 1);
    const std::string_view after = line.substr(close + 1);
    std::size_t used = close + 1;
    if (open != line.npos && open > 0 && line[open - 1] == '[' && after.starts_with(']')) {
      plain.append(line.substr(0, open - 1)).append(inside.substr(inside.starts_with('!') ? 1 : 0));
      ++used;
    } else if (open != line.npos && after.starts_with('(')) {
      plain.append(line.substr(0, open)).append(inside);
      used += end_of_address(after);
    } else {
      plain.append(line.substr(0, is_bbcode(inside) ? open : used));
    }
    line.remove_prefix(used);
  }
  plain.append(line);
  for (const std::string_view mark : {"***", "**", "__", "`"})
    if (const std::size_t first = plain.find(mark); plain.find(mark, first + mark.size()) != plain.npos)
      plain = replace_all(plain, mark, "");
  return plain;
}

} // namespace exodds::deck::detail
