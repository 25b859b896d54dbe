// The command layer as a page would use it: no terminal and no disk.

#include "support.hpp"

#include <cli/columns.hpp>
#include <commands/command.hpp>
#include <commands/unicode.hpp>

#include <sstream>

namespace {

std::variant<commands::answer, commands::failure> ask_deck(commands::request asked) {
  const std::map<std::string, std::string> files{{"list", "4 Opt\n55 Island"}, {"steps", "draw 1\n  drew 2"}};
  asked.command = "ask";
  asked.given.insert(asked.given.end(), {{"--list", "list"}, {"--any-size", "true"}, {"question", "Opt"}});
  return run(commands::deck_program(), asked,
             [&](const std::string& name) { return std::make_unique<std::istringstream>(files.at(name)); });
}

} // namespace

TEST_CASE("an answer is data") {
  const auto result =
      std::get<commands::answer>(ask_deck({.given = {{"--turn", "1..2"}}, .wants_chart = true}));
  const rational first_turn = 1 - rational{52 * 51 * 50 * 49, 59 * 58 * 57 * 56};
  REQUIRE(result.document.tables.at(0).rows.at(0).at(1).value() == first_turn);
  REQUIRE(std::get<report::line_chart>(*result.picture).series.at(0).points.at(1) == first_turn);
  REQUIRE(result.document.warnings.at(0).starts_with("list: the main deck has 59 cards"));
  REQUIRE(result.rendered.empty());
}

TEST_CASE("a failure has its place") {
  const location place = std::get<commands::failure>(ask_deck({.given = {{"--steps", "steps"}}})).place;
  REQUIRE((place.source == "steps" && place.line == 2 && place.column == 3));
  REQUIRE(std::get<commands::failure>(ask_deck({.given = {{"--trun", "1"}}})).message.find("'--turn'") !=
          std::string::npos);
}

TEST_CASE("progress covers a whole curve, and can stop it") {
  int reports = 0;
  const auto stop_at_third = [&](std::uint64_t done, std::uint64_t allowed) {
    return ++reports < 3 && done < allowed;
  };
  const auto stopped = ask_deck({.given = {{"--turn", "0..5000"}}, .progress = stop_at_third});
  REQUIRE(std::get<commands::failure>(stopped).message.ends_with("cancelled"));
  REQUIRE(reports == 3);
}

TEST_CASE("names fold, and text is measured, in every script") {
  for (const auto& [a, b] : {std::pair{"Łukasz", "łukasz"},
                             {"Ёж", "ёж"},
                             {"ŒUF", "œuf"},
                             {"\u30A6\u3099", "ヴ"},
                             {"ｼﾞﾛｳ", "ジロウ"},
                             {"Boss´s", "boss's"}})
    REQUIRE(commands::fold_name(a) == commands::fold_name(b));
  REQUIRE(commands::fold_name("ё") != commands::fold_name("е"));
  for (const auto& [label, columns] : {std::pair{"준호", 4U},
                                       {"น้ำ", 2U},
                                       {"สมศักดิ์", 5U},
                                       {"⚽", 2U},
                                       {"❤️", 2U},
                                       {"👍🏽", 2U},
                                       {"👩‍👩‍👧", 2U},
                                       {"🇰🇷", 2U}})
    REQUIRE(cli::terminal_width(label) == columns);
}

TEST_CASE("a refusal that an answer would settle comes as a question") {
  const auto question_of = [](const std::string& list, const std::string& about) {
    const commands::request asked{.command = "ask", .given = {{"--list", "list"}, {"question", about}}};
    const auto open = [&](const std::string& /*name*/) { return std::make_unique<std::istringstream>(list); };
    return std::get<commands::failure>(run(commands::deck_program(), asked, open)).missing.value();
  };
  REQUIRE(question_of("4 a\n56 b", "a").kind == "game");
  REQUIRE(question_of("4 Opt\n55 Island", "Opt").kind == "size");
  REQUIRE(question_of("1 Opt\n1 Talrand\n98 Island", "Opt").kind == "commander");
  const auto missing = question_of("Pokémon: 8\n4 Ralts\n4 Kirlia\n\nTrainer: 52\n52 Switch", "Ralts");
  REQUIRE((missing.kind == "group" && missing.group == "basic"));
  REQUIRE(missing.candidates == std::vector<std::string>{"Ralts", "Kirlia"});
}
