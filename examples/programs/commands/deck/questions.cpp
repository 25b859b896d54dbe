#include "answers.hpp"

#include <algorithm>

namespace commands::deck {
namespace {

/// The most that any list has. A card outside the deck is counted by its facts.
int copies_of(const setup& asked, const std::string& card) {
  for (const lib::card_facts& facts : asked.facts())
    if (facts.name == card && facts.numbers.contains("copies")) return facts.numbers.at("copies");
  return lib::most_of_each(asked.lists())[asked.cards().known_members(card).front()];
}

void add_card_uses(const std::vector<lib::card_use>& uses, const setup& asked, report::document& page) {
  using kind = lib::card_use::kind;
  report::table played{"effects", "Played by an effect", {"card", "copies", "simplified"}};
  report::table plain{"plain", "Put in play, but with no effect of their own", {"card", "copies", "note"}};
  report::table blanks{"blanks", "Treated as blanks", {"card", "copies", "note"}};
  for (const auto& [card, how, note] : uses) {
    const int copies = copies_of(asked, card);
    if (how == kind::built_in || how == kind::own)
      played.rows.push_back({card, copies, how == kind::own ? "as you declared it." : note});
    else
      (how == kind::rules ? plain : blanks).rows.push_back({card, copies, note});
  }
  page.tables.insert(page.tables.end(), {played, plain, blanks});
  page.notes.emplace_back(asked.game() == "pokemon"
                              ? "The opponent does nothing, and no attack is made for its damage."
                              : "The opponent does nothing, and there is no limit to the hand.");
}

void add_unused_abilities(const std::vector<lib::unused_ability>& unused, report::document& page) {
  report::table listed{
      "unused_abilities", "Abilities in doubt, but too late to change this answer", {"card", "ability"}};
  for (const auto& [card, ability] : unused) listed.rows.push_back({card, ability});
  if (!unused.empty()) page.tables.push_back(listed);
}

/// The figure is then a floor, which its headline must say.
void add_unplayed(const std::vector<lib::unplayed_card>& unplayed, const setup& asked, answer& result) {
  if (unplayed.empty()) return;
  report::table listed{"unplayed", "Cards that could help, but were not played", {"card", "copies", "why"}};
  std::vector<std::string> names;
  for (const auto& [card, why] : unplayed) {
    listed.rows.push_back({card, copies_of(asked, card), why});
    names.push_back(card);
  }
  constexpr std::size_t most_named = 8;
  if (names.size() > most_named + 1) {
    names[most_named] = concat("and ", names.size() - most_named, " more below");
    names.resize(most_named + 1);
  }
  const bool has_comma = text::join(names, "").find(',') != std::string::npos;
  std::vector<report::table>& tables = result.document.tables;
  const std::string floor = concat(": at least this, since some cards were not played in full (",
                                   text::join(names, has_comma ? "; " : ", "), ')');
  tables.front().title += floor;
  if (!result.tables_to_read.empty()) result.tables_to_read.front().title += floor;
  tables.insert(tables.begin() + 1, listed);
  if (result.picture) std::visit([](auto& chart) { chart.title += " (at least)"; }, *result.picture);
}

} // namespace

std::vector<named_question> read_questions(const arguments& given) {
  constexpr std::size_t most_questions = 100;
  const std::vector<std::string> typed = given.all("question");
  if (typed.size() > most_questions)
    throw exodds::too_large(concat("the number of questions is past the limit of ", most_questions));
  std::vector<named_question> questions;
  for (const std::string& whole : typed) {
    // In a question, a colon can stand only inside quotes or a comment.
    const std::size_t colon = whole.find(':');
    const bool is_named = colon < std::min(whole.find_first_of("\"#"), whole.find("“"));
    const std::string label =
        typed.size() == 1 ? "question"
                          : concat("question ", questions.size() + 1, " (quote a question that has spaces)");
    const lib::question asked =
        in_context(label, [&] { return lib::parse_question(is_named ? whole.substr(colon + 1) : whole); });
    questions.push_back(
        {is_named ? std::string(text::trim(whole.substr(0, colon))) : to_string(asked), asked});
  }
  return questions;
}

answer with_remarks(const arguments& given, const setup& asked, const std::function<answer()>& build) {
  const std::vector<named_question>& questions = asked.questions();
  answer result = build();
  std::vector<lib::unplayed_card> unplayed;
  for (const named_question& question : questions) {
    lib::decklist cards = asked.cards();
    if (asked.plays_turns()) {
      const lib::played_turns played = asked.played_turns(question.asked);
      for (const std::string& warning : played.warnings) given.warn(warning);
      if (asked.asks_both_orders())
        for (const std::string& warning : asked.going_first().played_turns(question.asked).warnings)
          if (std::count(played.warnings.begin(), played.warnings.end(), warning) == 0)
            given.warn("going first, " + warning);
      if (&question == &questions.front()) {
        add_card_uses(played.uses, asked, result.document);
        add_unused_abilities(played.unused_abilities, result.document);
      }
      for (const lib::unplayed_card& one : played.unplayed)
        if (std::none_of(unplayed.begin(), unplayed.end(),
                         [&](const auto& known) { return known.card == one.card; }))
          unplayed.push_back(one);
      cards = played.game.cards();
    }
    if (const auto* test = std::get_if<lib::condition>(&question.asked.asked))
      for (std::string& warning : overlap_warnings(cards, *test)) given.warn(std::move(warning));
  }
  add_unplayed(unplayed, asked, result);
  return result;
}

answer about_one_question(const arguments& given, const setup& asked,
                          const std::function<answer(const lib::question&)>& build) {
  if (asked.turns().first != asked.turns().last)
    throw exodds::bad_input("--turn must be one turn here; ask gives a curve");
  if (asked.asks_both_orders())
    throw exodds::bad_input("give --first or --second here; ask answers for both");
  const std::vector<named_question>& questions = asked.questions();
  if (questions.size() != 1) throw exodds::bad_input("give just one question");
  return with_remarks(given, asked, [&] { return build(questions.front().asked); });
}

answer several_answer(const arguments& given, const setup& asked) {
  std::vector<named_question> questions;
  std::vector<lib::trial> trials;
  const auto add = [&](const setup& dealt, const named_question& one, const std::string& order) {
    const bool is_alone = asked.questions().size() == 1;
    questions.push_back({order.empty() ? one.name
                         : is_alone    ? order
                                       : concat(one.name, ", ", order),
                         one.asked});
    trials.push_back(dealt.trial_of(one.asked, asked.turns().first));
  };
  for (const named_question& one : asked.questions()) {
    if (asked.asks_both_orders()) add(asked.going_first(), one, "going first");
    add(asked, one, asked.asks_both_orders() ? "going second" : "");
  }
  const lib::ratings found = rate_trials(given, trials);
  const rating_layout layout{found.sampled.has_value()};
  const auto is_chance = [](const named_question& one) { return asks_a_chance(one.asked); };
  report::table rows =
      layout.table("questions", asked.asks_both_orders() ? "Going first and going second" : "Each question",
                   {"name", "question"}, questions.front().asked);
  if (!layout.is_estimate && !std::all_of(questions.begin(), questions.end(), is_chance))
    rows.columns.back() = "value";
  report::document page{asked.questions().size() == 1 ? to_string(questions.front().asked)
                                                      : "Several questions",
                        asked.assumptions()};
  report::bar_chart picture{
      layout.chart_title(asked.questions().size() == 1 ? page.title : "Each question's chance"),
      page.assumptions.back().value,
      {},
      {{rows.columns[2], {}}}};
  for (const auto& [name, question] : questions) {
    const lib::rating& rated = found.each[rows.rows.size()];
    rows.rows.push_back(joined<report::cell>({name, to_string(question)}, value_cells(rated, question)));
    if (!asks_a_chance(question)) continue;
    picture.labels.push_back(name);
    picture.series[0].chances.push_back(rated.value);
  }
  page.tables = {rows};
  if (picture.labels.size() < questions.size()) page.notes.emplace_back("A count is given by its mean.");
  if (asked.has_choices()) page.notes.emplace_back("Each question gets the play that is best for it.");
  return with_method(picture.labels.empty() ? answer{page} : answer{page, picture}, asked, found);
}

} // namespace commands::deck
