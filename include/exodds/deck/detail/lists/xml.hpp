#pragma once

// Cockatrice's .cod and MTGO's .dek files.

#include <exodds/deck/detail/lists/headings.hpp>

#include <exodds/core/detail/hide_macros.inc>

#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>

#include <exodds/core/detail/restore_macros.inc>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>

namespace exodds::deck::detail {

using xml_element = boost::property_tree::ptree;

inline bool looks_like_xml(const list_lines& lines) {
  const auto first =
      std::find_if(lines.begin(), lines.end(), [](const std::string& line) { return !line.empty(); });
  return first != lines.end() && first->starts_with('<') && first->size() > 1 &&
         (is_letter((*first)[1]) || (*first)[1] == '?' || (*first)[1] == '!') &&
         std::any_of(first, lines.end(), [](const std::string& line) {
           return line.find("</") != line.npos || line.find("=\"") != line.npos;
         });
}

inline std::string attribute(const xml_element& element, const std::string& name) {
  const auto value = element.get_optional<std::string>("<xmlattr>." + name);
  if (!value) throw bad_input(concat("an element has no attribute ", quote(name)));
  return *value;
}

inline card xml_card(const xml_element& element, const std::string& name, const std::string& copies) {
  const std::string card_name = attribute(element, name);
  return in_context(quote(card_name), [&] {
    const auto count = narrow<std::int64_t>(parse_integer(attribute(element, copies)));
    require_range("the count", count, 0, most_cards);
    return card{card_name, static_cast<int>(count)};
  });
}

inline xml_element parse_xml(const list_lines& lines) {
  constexpr std::ptrdiff_t most_tags = 5000; // the parser recurses into each
  const std::string text = join(lines, "\n");
  if (std::count(text.begin(), text.end(), '<') > most_tags)
    throw too_large(concat("the XML is past the limit of ", most_tags, " tags"));
  std::istringstream in(text);
  xml_element document;
  try {
    read_xml(in, document, boost::property_tree::xml_parser::no_comments);
  } catch (const boost::property_tree::xml_parser_error& problem) {
    throw located({.line = problem.line()},
                  bad_input("the XML is damaged or cut short: " + problem.message()));
  }
  return document;
}

inline raw_list read_xml_list(const list_lines& lines) {
  const xml_element document = parse_xml(lines);
  raw_list list{.format = "mtg", .game = "mtg"};
  if (document.size() != 1 || !is_one_of(document.front().first, {"cockatrice_deck", "Deck"}))
    throw bad_input(
        "this is XML or a web page, but not one Cockatrice .cod or MTGO .dek deck; export the list as text");
  for (const auto& [tag, element] : document.front().second) {
    if (tag == "Cards") {
      constexpr std::array<std::string_view, 2> switches{"false", "true"};
      const bool is_aside =
          find_name("value of Sideboard", element.get("<xmlattr>.Sideboard", "false"), switches) == 1;
      list.add(xml_card(element, "Name", "Quantity"), is_aside ? "sideboard" : "");
    } else if (tag == "zone") {
      const std::string zone = fold(attribute(element, "name"));
      for (const auto& [inner_tag, inner] : element)
        if (inner_tag == "card")
          list.add(xml_card(inner, "name", "number"), section_named(zone).value_or("zone " + quote(zone)));
    }
  }
  return list;
}

} // namespace exodds::deck::detail
