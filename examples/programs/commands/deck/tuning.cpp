// The commands that set decks against one another.

#include "answers.hpp"

#include <algorithm>
#include <numeric>

namespace commands::deck {
namespace {

/// A row and a bar for each deck, with its difference from the first deck that was rated.
class ranking {
public:
  ranking(const rating_layout& layout, const setup& asked, const lib::question& question, report::table rows,
          const std::string& chart_title, const std::string& label_key = "")
      : question_(&question), page_{to_string(question), asked.assumptions(), {std::move(rows)}},
        picture_{layout.chart_title(concat(page_.title, ", ", chart_title)),
                 label_key + page_.assumptions.back().value,
                 {},
                 {{layout.measure(question), {}}}} {
    page_.tables[0].columns = joined(page_.tables[0].columns, layout.difference_columns());
    if (layout.is_estimate) page_.notes.emplace_back(same_shuffles);
  }

  void add(const std::vector<report::cell>& first_cells, const std::string& label, const lib::rating& rated) {
    constexpr std::size_t most_bars = 25;
    page_.tables[0].rows.push_back(
        joined(joined(first_cells, value_cells(rated, *question_)), difference_cells(rated, *question_)));
    if (picture_.labels.size() == most_bars) return;
    picture_.labels.push_back(label);
    picture_.series[0].chances.push_back(rated.value);
  }

  answer finish(const std::string& note) && {
    page_.notes.insert(page_.notes.begin(), note);
    return asks_a_chance(*question_) ? answer{page_, picture_} : answer{page_};
  }

private:
  const lib::question* question_;
  report::document page_;
  report::bar_chart picture_;
};

} // namespace

answer compare(const arguments& given) {
  constexpr std::size_t most_lists = 20;
  std::vector<std::string> files = given.all("--list");
  if (files.size() < 2) throw exodds::bad_input("compare needs --list at least twice");
  if (files.size() > most_lists)
    throw exodds::too_large(concat("the number of lists is past the limit of ", most_lists));
  if (given.has("--set-first") && std::count(files.begin(), files.end(), files[0]) > 1)
    files[0] += " (changed)";
  const setup asked(given);
  return about_one_question(given, asked, [&](const lib::question& question) {
    const lib::ratings found = rate_decks(given, asked, question, asked.lists());
    const rating_layout layout{found.sampled.has_value()};
    ranking lists(layout, asked, question, layout.table("lists", "Each list", {"list"}, question), "by list");
    report::table changes{"changes", "Where the lists differ", joined({"card"}, files)};
    for (std::size_t i = 0; i < files.size(); ++i) lists.add({files[i]}, files[i], found.each[i]);
    for (std::size_t card = 0; card < asked.cards().cards().size(); ++card) {
      std::vector<report::cell> row{asked.cards().cards()[card].name};
      for (const std::vector<int>& counts : asked.lists()) row.emplace_back(counts[card]);
      if (std::any_of(row.begin() + 2, row.end(),
                      [&](const report::cell& one) { return one.value() != row[1].value(); }))
        changes.rows.push_back(row);
    }
    answer result = std::move(lists).finish("Each difference is from the first list.");
    result.document.tables.push_back(changes);
    return with_method(std::move(result), asked, found);
  });
}

answer tune(const arguments& given) {
  if (!given.has("--slot")) throw exodds::bad_input("--slot is required");
  const setup asked(given);
  return about_one_question(given, asked, [&](const lib::question& question) {
    const lib::method_setup chosen = chosen_method(given);
    const lib::tuning found =
        lib::tune(asked.trial_of(question, asked.turns().first), asked.varied(),
                  given.has("--filler") ? std::optional(given.text("--filler")) : std::nullopt, chosen,
                  limits_for(given, chosen));
    const rating_layout layout{found.sampled.has_value()};
    std::vector<std::string> names;
    for (const lib::slot& slot : asked.varied()) names.push_back(slot.name);
    ranking best(layout, asked, question,
                 layout.table("ranking", "The counts, best first", joined({"rank"}, names), question),
                 "by copies", text::join(names, " / ") + "; ");
    std::size_t place = 0;
    for (const auto& [copies, is_current, rated] : found.ranking)
      best.add(joined<report::cell>({++place}, {copies.begin(), copies.end()}),
               text::join(copies, " / ") + (is_current ? " (now)" : ""), rated);
    return with_method(std::move(best).finish("Each difference is from the deck as it is."), asked,
                       found.sampled, is_still_improving(found.ranking.front().rated));
  });
}

} // namespace commands::deck
