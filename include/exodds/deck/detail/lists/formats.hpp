#pragma once

// Tells the format of a list from its content, and then its game.

#include <exodds/deck/detail/lists/commanders.hpp>
#include <exodds/deck/detail/lists/forge.hpp>
#include <exodds/deck/detail/lists/hearthstone.hpp>
#include <exodds/deck/detail/lists/markup.hpp>
#include <exodds/deck/detail/lists/readings.hpp>
#include <exodds/deck/detail/lists/table.hpp>
#include <exodds/deck/detail/lists/xml.hpp>
#include <exodds/deck/detail/lists/ydk.hpp>

#include <cstddef>
#include <string>

namespace exodds::deck::detail {

inline raw_list read_any_format(const list_lines& raw) {
  list_lines lines, unmarked;
  for (const std::string& line : raw) lines.push_back(tidy_line(line));
  if (!lines.empty() && (lines.front().starts_with("{\\rtf") || lines.front().starts_with("%PDF")))
    throw bad_input("this is a formatted document, not text; save it as plain text");
  if (looks_like_xml(lines)) return read_xml_list(raw);
  for (std::size_t i = 0; i < lines.size(); ++i)
    if (lines[i].starts_with(ydke_scheme)) return read_ydke(lines, i);
  if (looks_like_forge(lines)) return read_forge(lines);
  if (looks_like_hearthstone(lines)) return read_hearthstone(lines, raw);
  for (const std::string& line : raw) unmarked.push_back(without_markup(line));
  if (const auto header = find_table_header(unmarked)) return table_reader(unmarked, *header).result();
  if (looks_like_ydk(lines)) return read_ydk(lines);
  return read_text_list(unmarked);
}

/// By its lands, its printings, or a deck and sideboard of Magic's sizes. Yu-Gi-Oh has a Forest and a
/// Mountain too.
inline bool has_magic_cards(const raw_list& list) {
  int lands = 0, sideboard = 0;
  std::size_t printed = 0;
  bool has_pitches = false;
  for (const list_entry& entry : list.entries) {
    const std::string name = fold(entry.listed.name);
    if (is_basic_land(name)) lands += name == "forest" || name == "mountain" ? entry.listed.copies : 4;
    if (entry.section.find("sideboard") != std::string::npos) sideboard += entry.listed.copies;
    printed += entry.looks_like_magic ? 1U : 0U;
    has_pitches = has_pitches || !entry.alias.empty();
  }
  return lands > 3 || 2 * printed > list.entries.size() ||
         (list.copies() == 60 && sideboard > 0 && sideboard <= 15 && !has_pitches);
}

/// Empty, if nothing in the list says.
inline std::string game_of(const raw_list& list) {
  if (list.format != "mtg") return list.format == "hearthstone" ? "" : list.format;
  const int commanders = list.copies_in("commander"), in_all = list.copies() + commanders;
  // A few cards too many or too few are a slip, and not another game.
  if (commanders != 0 ? in_all > 80 : in_all >= 95 && in_all <= 105 && is_singleton(list)) return "commander";
  return commanders != 0 || has_magic_cards(list) ? "mtg" : list.game;
}

} // namespace exodds::deck::detail
