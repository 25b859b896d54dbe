#include "answers.hpp"

namespace commands::deck {

answer ask(const arguments& given) {
  const setup asked(given);
  const bool by_turn = asked.turns().first != asked.turns().last;
  const bool is_curve = by_turn || given.has("--vary");
  if (by_turn && given.has("--vary"))
    throw exodds::bad_input("a curve goes by --turn or by --vary, not both");
  if (given.has("--target") && !is_curve)
    throw exodds::bad_input("--target needs a curve: --vary, or --turn A..B");
  std::optional<lib::question> question;
  if (given.has("question")) question = given.read("question", "", lib::parse_question);
  const lib::condition* condition = question ? std::get_if<lib::condition>(&question->asked) : nullptr;
  if (is_curve && condition == nullptr)
    throw exodds::bad_input("a curve needs a question that is true or false, such as 'land >= 3'");

  for (std::string& warning : zone_warnings(asked.all_steps(), question)) given.warn(std::move(warning));
  if (!question && (given.has("--games") || asked.has_choices()))
    throw exodds::bad_input(
        concat(given.has("--games") ? "an estimate" : "best play", " needs a question, such as 'land >= 3'"));
  answer result = !question  ? overview(given, asked)
                  : is_curve ? curve_answer(given, asked, *question)
                             : single_answer(given, asked, *question);
  if (condition != nullptr)
    for (std::string& warning : overlap_warnings(asked.cards(), *condition)) given.warn(std::move(warning));
  return result;
}

} // namespace commands::deck
