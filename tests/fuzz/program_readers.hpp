#pragma once

// The readers that the programs add, and those that are too slow to compile for the seeded test.

#include "readers.hpp"

#include <cli/saved_options.hpp>
#include <commands/encoding.hpp>
#include <commands/unicode.hpp>

#include <exodds/card_data.hpp>
#include <exodds/chinchirorin/throw_log.hpp>
#include <exodds/sutda/betting_spot.hpp>
#include <exodds/sutda/game_record.hpp>

namespace fuzz {

template <class Read>
bool accepts_lines(std::string_view bytes, const std::string& encoding, Read read) {
  std::istringstream in{std::string(bytes)};
  return accepts([&] { commands::read_text(in, encoding, read); });
}

inline bool card_data(std::string_view bytes) {
  std::string excerpt;
  const auto names_from = [&](const std::string& file) {
    const auto open = [&](const std::string& /*name*/) { return std::make_unique<std::istringstream>(file); };
    const exodds::card_data::listed_deck listed{{exodds::deck::decklist({{"a", 1}, {"b", 1}}), {}, {}, {}},
                                                {{{"a", 1}, "S 1"}, {{"b", 1}}}};
    return exodds::card_data::look_up(
        {listed}, {exodds::card_data::source{"cards", open}},
        {.more_names = {"7"}, .card_used = [&](const std::string& item) { excerpt += item + '\n'; }});
  };
  if (!accepts([&] { names_from(std::string(bytes)); })) return false;
  require(excerpt.empty() || accepts([&] { names_from(std::string(excerpt)); }),
          "the items used cannot be read again");
  return true;
}

inline bool saved_options(std::string_view bytes) {
  const commands::options accepted{{"--size", "N", ""},
                                   {"--card", "C", "", commands::takes::many},
                                   {"--second", "", "", commands::takes::nothing}};
  const commands::program described{"program", "", nullptr, {{"ask", "", "", accepted, nullptr}}};
  return accepts_lines(bytes, "",
                       [&](text::line_reader& lines) { cli::read_saved_options(lines, described, "ask"); });
}

inline bool encodings(std::string_view bytes) {
  const auto fold_each = [](text::line_reader& lines) {
    while (const auto line = lines.next()) commands::fold_name(*line);
  };
  bool accepted = false;
  for (const char* encoding : {"", "cp949", "cp932", "utf-16", "iso-2022-jp"})
    accepted = accepts_lines(bytes, encoding, fold_each) || accepted;
  return accepted;
}

inline bool game_logs(std::string_view bytes) {
  const bool is_throws = accepts_lines(bytes, "", [](text::line_reader& lines) {
    chinchirorin::read_throw_log(lines, {{1, 10}, {1, 100}}, "", commands::fold_name);
  });
  const bool is_games = accepts_lines(
      bytes, "", [](text::line_reader& lines) { sutda::read_game_record(lines, sutda::specials); });
  return accepts([&] { sutda::parse_bet_move(bytes); }) || is_throws || is_games;
}

inline std::vector<reader> program_readers() {
  return {
      {"card-data",
       card_data,
       {R"([{"id":"s-1","name":"a","supertype":"Pokémon","subtypes":["Stage 2","ex"],"hp":"70","number":"1","evolvesFrom":"b","abilities":[{"name":"x"}],"types":["Fire"]},{"id":"s","series":"x","ptcgoCode":"S","releaseDate":"1"}])",
        R"({"name":"a // b","layout":"modal_dfc","cmc":2.0,"produced_mana":["G"],"card_faces":[{"name":"a","type_line":"Sorcery","mana_cost":"{1}{G}"},{"name":"b","type_line":"Land — Forest","oracle_text":"enters tapped"}]})",
        R"({"data":[{"id":7,"name":"a","type":"Tuner Monster","race":"Aqua","level":4,"atk":-1,"card_images":[{"id":8}]}]})"}},
      {"saved-options",
       saved_options,
       {"size = 6_0.0e-1\ncard = [\"a=1\", 'é=2']\n[ask]\nsecond = true # on",
        "size = 'sixty'\ncard = 'a=1'\n[default]\ncard = ['b', \"c\"]", "card = é=2\nsize = 6あ"}},
      {"encodings",
       encodings,
       {"\xC1\xD8\xC8\xA3\r\n", "\xFF\xFE=\xD8\x01\xDE\n\x01", "\x1B$B$\"\x1B(B ǅ ｼﾞ"}},
      {"game-logs",
       game_logs,
       {"Title\n\nplayer,dice\nA,4-5-6\nŁ,spill", "player;d1;d2;d3;count\nA;1;2;3;2",
        "cards,result\n3G 8G,win\n4Y 9Y,redeal", "hand,dealt,wins\n장땡,10,9", "half"}}};
}

} // namespace fuzz
