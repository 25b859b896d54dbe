#include "answers.hpp"

namespace commands::deck {

answer ask(const arguments& given) {
  using exodds::bad_input;
  const setup asked(given);
  const bool by_turn = asked.turns().first != asked.turns().last;
  const bool is_curve = by_turn || given.has("--vary");
  if (by_turn && given.has("--vary")) throw bad_input("a curve goes by --turn or by --vary, not both");
  if (given.has("--filler") && !given.has("--vary")) throw bad_input("--filler needs --vary");
  if (given.has("--target") && !is_curve) throw bad_input("--target needs a curve: --vary, or --turn A..B");
  if (asked.varied().size() > 2)
    throw bad_input("--vary can be given twice at most; for more cards, use tune");
  const std::vector<named_question>& questions = asked.questions();
  if (is_curve && (questions.size() != 1 || !asks_a_chance(questions.front().asked)))
    throw bad_input(concat("a curve needs ", questions.size() > 1 ? "just one" : "a",
                           " question that is true or false, such as 'land >= 3'"));
  if (asked.asks_both_orders() && (is_curve || questions.empty()))
    throw bad_input("--first with --second needs a question, at one turn and with no --vary");
  if (questions.empty() && (given.has("--games") || asked.has_choices()))
    throw bad_input(
        concat(given.has("--games") ? "an estimate" : "best play", " needs a question, such as 'land >= 3'"));
  return with_remarks(given, asked, [&] {
    if (questions.empty()) return overview(given, asked);
    if (questions.size() > 1 || asked.asks_both_orders()) return several_answer(given, asked);
    const lib::question& question = questions.front().asked;
    return asked.varied().size() == 2 ? grid_answer(given, asked, question)
           : is_curve                 ? curve_answer(given, asked, question)
                                      : single_answer(given, asked, question);
  });
}

} // namespace commands::deck
