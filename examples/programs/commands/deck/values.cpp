#include "values.hpp"

#include <algorithm>

namespace commands::deck {
namespace {

int parse_count(std::string_view digits) { return exodds::narrow<int>(exodds::parse_integer(digits)); }

} // namespace

exodds::setting parse_assignment(const std::string& whole, std::size_t equals) {
  if (equals == std::string::npos) throw exodds::bad_input(quote(whole) + " is not of the form NAME=VALUE");
  return {std::string(text::trim(whole.substr(0, equals))), whole.substr(equals + 1)};
}

lib::card parse_card(const std::string& option_name, const std::string& whole) {
  return in_context(option_name, [&] {
    const exodds::setting parts = parse_assignment(whole, whole.rfind('='));
    return lib::card{parts.name, parse_count(parts.value)};
  });
}

std::vector<lib::card> cards_in(const arguments& given, const std::string& option_name) {
  std::vector<lib::card> cards;
  for (const std::string& whole : given.all(option_name)) cards.push_back(parse_card(option_name, whole));
  return cards;
}

lib::interval parse_interval(const std::string& range) {
  const std::size_t dots = range.find("..");
  return {parse_count(range.substr(0, dots)),
          parse_count(dots == std::string::npos ? range : range.substr(dots + 2))};
}

std::vector<std::string> parse_names(std::string_view names) {
  const std::vector<std::string_view> pieces = text::split_nonempty(names, ";");
  return {pieces.begin(), pieces.end()};
}

std::vector<lib::slot> varied_cards(const arguments& given) {
  std::vector<lib::slot> varied;
  for (const char* option_name : {"--vary", "--slot"}) {
    for (const std::string& whole : given.all(option_name)) {
      in_context(option_name, [&] {
        const exodds::setting parts = parse_assignment(whole, whole.rfind('='));
        const lib::interval copies =
            varied.emplace_back(lib::slot{parts.name, parse_interval(parts.value)}).copies;
        if (copies.first > copies.last)
          throw exodds::bad_input(concat("the range ", copies.first, "..", copies.last, " runs backwards"));
      });
    }
  }
  return varied;
}

} // namespace commands::deck
