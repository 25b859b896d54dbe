// Words the library's refusals for a command line, and as questions for the page.

#include "values.hpp"

namespace commands::deck {
namespace {

needs_answer asking(const exodds::bad_input& problem, open_question asked, const std::string& advice) {
  asked.cause = problem.what();
  return {concat(problem.what(), "; ", advice), std::move(asked)};
}

needs_answer about_abilities(const lib::missing_abilities& problem) {
  open_question asked{"abilities"};
  for (const auto& [card, ability] : problem.abilities()) {
    asked.candidates.push_back(card);
    asked.abilities.push_back(ability);
  }
  return asking(problem, asked,
                concat("give --card-data and a list with set codes, or for each either --group '",
                       asked.abilities.front(), '=', asked.candidates.front(), "' or --group '",
                       asked.abilities.front(), "='"));
}

} // namespace

answer with_advice(const arguments& given, answer (*command)(const arguments&)) {
  const std::string data =
      given.has("--card-data")
          ? "give --card-data that has each, with its set code and number in a Pokémon list"
          : "give --card-data";
  const std::string line = "--line 'Basic>Stage 1>Stage 2'";
  const std::string blank =
      concat("or, if they do nothing, --blank NAME", given.has("--blank") ? "" : " or --blank unknown");
  try {
    return command(given);
  } catch (const lib::missing_abilities& problem) {
    throw about_abilities(problem);
  } catch (const lib::missing_cards& problem) {
    throw asking(problem, {"cards", "", problem.cards()}, concat(data, ", ", blank));
  } catch (const lib::missing_attacks& problem) {
    throw asking(problem, {"attacks", "", problem.cards()},
                 data + R"(, or declare them as in --then 'attack CARD NAME costs RC { }')");
  } catch (lib::needs_turns& problem) {
    if (!given.is_on("--play")) problem.advise("add --play");
    throw;
  } catch (const lib::missing_line& problem) {
    throw asking(problem, {"line", problem.group(), problem.cards()}, concat(data, ", or ", line));
  } catch (const lib::missing_fact& problem) {
    const bool is_stage = problem.group() == "basic" || problem.group().starts_with("stage");
    const std::string so_far = problem.known().empty() ? "" : problem.group() + ';';
    throw asking(problem, {"group", problem.group(), problem.cards(), problem.known()},
                 concat(data, "; or name those that are with --group '", problem.group(), '=', so_far,
                        "card;card'", is_stage ? concat(", or a Basic's line with ", line) : "", "; ",
                        blank));
  } catch (const lib::missing_commander& problem) {
    throw asking(problem, {"commander"}, "name it with --commander NAME");
  } catch (const lib::wrong_size& problem) {
    throw asking(problem, {"size"},
                 concat("see what was read with the command list, or confirm it with ",
                        given.all("--list").size() == 1 ? concat("--size ", problem.size()) : "--any-size"));
  } catch (const lib::needs_estimate& problem) {
    throw exodds::too_large(concat(problem.what(), " with --estimate"));
  } catch (const lib::needs_filler& problem) {
    throw exodds::bad_input(concat(problem.what(), " with --filler"));
  } catch (lib::open_bottom& problem) {
    problem.advise("give their order with --bottom 'GROUP;GROUP'");
    throw;
  }
}

} // namespace commands::deck
