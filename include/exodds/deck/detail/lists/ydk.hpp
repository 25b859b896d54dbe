#pragma once

// Yu-Gi-Oh lists of passcodes: .ydk files, with one a line, and ydke:// links.

#include <exodds/core/detail/hide_macros.inc>
#include <exodds/core/detail/restore_macros.inc>
#include <exodds/deck/detail/lists/headings.hpp>
#include <exodds/text/detail/edit_distance.hpp>

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

/// Some editors add the name, as in `89631139 --Dragon`. Empty if the line is no passcode.
inline std::string passcode_in(std::string_view line) {
  const std::string_view code = line.substr(0, line.find_first_of(" \t"));
  return all_digits(code) && (code.size() > 3 || code == line) ? parse_integer(code).str() : "";
}

inline bool looks_like_ydk(const list_lines& lines) {
  const auto is_passcode = [](const std::string& line) {
    return all_digits(line) || passcode_in(line).size() > 5;
  };
  const auto others = std::count_if(lines.begin(), lines.end(), [&](const std::string& line) {
    return !line.empty() && line.front() != '#' && line.front() != '!' && !is_passcode(line);
  });
  return std::count_if(lines.begin(), lines.end(), is_passcode) > others;
}

inline raw_list read_ydk(const list_lines& lines) {
  raw_list list{"ygo"};
  std::string section;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string& line = lines[i];
    if (const std::string code = passcode_in(line); !code.empty()) {
      list.add({code, 1}, section);
      continue;
    }
    const std::string title = as_heading(line).title;
    const auto spelt = section_named(title);
    const auto misspelt = is_one_slip_apart(title, "side") ? "side deck" : section_misspelt(title);
    const bool heads_cards = i + 1 < lines.size() && !passcode_in(lines[i + 1]).empty();
    if (const auto named = spelt ? spelt : misspelt) {
      section = *named == "sideboard" ? "side deck" : *named;
      if (!spelt) list.warn(i, concat(": ", quote(line), " was read as a heading of the ", section));
    } else if (!line.empty() && section.empty() && !list.entries.empty() && !line.starts_with('#') &&
               (!line.starts_with('!') || !heads_cards)) {
      list.put_in_doubt(i, quote(line) + " is not a passcode; mend it, or put '#' first");
    } else if (!line.empty() && section.empty() && heads_cards && list.entries.size() >= 40) {
      list.put_in_doubt(i, concat("are the cards under ", quote(line),
                                  " in the main deck? Take the heading out if so, or "
                                  "write '#extra' or '!side' in its place"));
    } else if (!line.empty() && !line.starts_with('#')) {
      list.skip(line, i);
    }
  }
  return list;
}

inline constexpr std::string_view ydke_scheme = "ydke://";

/// Base 64 of little-endian 32-bit numbers.
inline std::vector<std::uint32_t> decode_passcodes(std::string_view text) {
  namespace iterators = boost::archive::iterators;
  using decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  text = text.substr(0, text.find_last_not_of('=') + 1);
  const std::size_t bytes = text.size() * 6 / 8;
  const auto is_base_64 = [](char c) { return is_letter(c) || is_digit(c) || c == '+' || c == '/'; };
  if (!std::all_of(text.begin(), text.end(), is_base_64) || bytes % 4 != 0 || bytes / 4 > most_cards)
    throw bad_input("the ydke:// link is damaged: a part of it is not whole passcodes in base 64");
  std::vector<std::uint32_t> codes(bytes / 4);
  decoder next(text.data());
  for (std::size_t i = 0; i < bytes; ++i, ++next)
    codes[i / 4] |= std::uint32_t{static_cast<unsigned char>(*next)} << (i % 4 * 8);
  return codes;
}

/// `ydke://MAIN!EXTRA!SIDE!`, on the line at `link`.
inline raw_list read_ydke(const list_lines& lines, std::size_t link) {
  raw_list list{"ygo"};
  std::string_view text =
      std::string_view(lines[link]).substr(lines[link].find(ydke_scheme) + ydke_scheme.size());
  const std::vector<std::string_view> parts = split(text, "!");
  in_context(location{.line = link + 1}, [&] {
    const std::array<const char*, 3> sections{"", "extra deck", "side deck"};
    if (parts.size() < sections.size())
      throw bad_input("the ydke:// link is cut short; it has three parts, each ending in '!'");
    for (std::size_t part = 0; part < sections.size(); ++part)
      for (const std::uint32_t code : decode_passcodes(parts[part]))
        list.add({std::to_string(code), 1}, sections.at(part));
  });
  for (std::size_t i = 0; i < lines.size(); ++i)
    if (i != link && !lines[i].empty()) list.skip(lines[i], i);
  return list;
}

} // namespace exodds::deck::detail
