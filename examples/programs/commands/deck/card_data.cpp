#include "lists.hpp"

#include <exodds/card_data/look_up.hpp>

namespace commands::deck {
namespace {

/// All the text in which the user may have named a group.
std::string typed_text(const arguments& given) {
  std::string all;
  for (const char* name :
       {"question", "--group", "--then", "--before", "--keep", "--keep-first", "--bottom", "--filler"})
    all += text::join(given.all(name), " ") + ' ';
  if (given.has("--steps") && given.text("--steps") != "-")
    given.read_file(given.text("--steps"), [&](text::line_reader& lines) {
      all += to_string(lib::read_steps(lines, ""));
      return std::vector<std::string>();
    });
  return all;
}

std::vector<std::string> names_in_options(const arguments& given) {
  std::vector<std::string> names;
  for (const char* option_name : {"--card", "--set", "--set-first"})
    for (const lib::card& named : cards_in(given, option_name)) names.push_back(named.name);
  for (const lib::slot& varied : varied_cards(given)) names.push_back(varied.name);
  for (const std::string& commander : given.all("--commander")) names.push_back(commander);
  return names;
}

} // namespace

exodds::card_data::found_cards look_up_cards(const arguments& given,
                                             const std::vector<exodds::card_data::listed_deck>& lists,
                                             std::optional<lib::card_game> game) {
  std::vector<exodds::card_data::source> sources;
  for (const std::string& name : given.all("--card-data")) {
    std::optional<std::vector<std::string>> files = in_context(name, [&] { return given.files_under(name); });
    sources.push_back({name, [&](const std::string& file) { return given.open(file); }, std::move(files)});
  }
  std::vector<std::string> names = names_in_options(given);
  std::string uses = typed_text(given);
  return look_up(lists, sources,
                 {game, std::move(names), std::move(uses), given.is_on("--play"),
                  !given.is_typed("--card-data"), given.card_used()});
}

} // namespace commands::deck
