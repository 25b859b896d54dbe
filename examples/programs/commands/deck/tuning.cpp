// The commands that set decks against one another.

#include "answers.hpp"

#include <algorithm>
#include <numeric>

namespace commands::deck {
namespace {

/// A row and a bar for each deck, with its difference from the first deck that was rated.
class ranking {
public:
  ranking(const rater& judge, const setup& asked, const lib::question& question, report::table rows,
          const std::string& chart_title, const std::string& label_key = "")
      : question_(&question), page_{to_string(question), asked.assumptions(), {std::move(rows)}},
        picture_{judge.chart_title(concat(page_.title, ", ", chart_title)),
                 label_key + page_.assumptions.back().value,
                 {},
                 {{judge.measure(question), {}}}} {
    page_.tables[0].columns = joined(page_.tables[0].columns, judge.difference_columns());
    if (judge.is_estimate()) page_.notes.emplace_back(same_shuffles);
  }

  void add(const std::vector<report::cell>& first_cells, const std::string& label, const rating& rated) {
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

/// The deck with those copies at the same size, if there is one.
std::optional<std::vector<int>> at_same_size(const arguments& given, const setup& asked,
                                             const std::vector<int>& copies) {
  std::vector<int> counts = asked.cards().counts();
  int owed = 0;
  for (std::size_t i = 0; i < copies.size(); ++i)
    owed += copies[i] - std::exchange(counts[asked.cards().members(asked.varied()[i].name).at(0)], copies[i]);
  if (owed == 0) return counts;
  if (!given.has("--filler") && !asked.cards().has_name("other")) return std::nullopt;
  (void)asked.cards().members(given.text("--filler", "other"));
  try {
    return with_varied(given, asked, copies).counts();
  } catch (const exodds::bad_input&) {
    return std::nullopt; // the filler has no room
  }
}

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
    return answer_by_ratings(
        given, asked, shared_workload(asked, question, files.size()), [&](const rater& judge) {
          ranking lists(judge, asked, question, judge.table("lists", "Each list", {"list"}, question),
                        "by list");
          const std::vector<rating> rated = judge.rate(question, asked.lists(), asked.turns().first);
          report::table changes{"changes", "Where the lists differ", joined({"card"}, files)};
          for (std::size_t i = 0; i < files.size(); ++i) lists.add({files[i]}, files[i], rated[i]);
          for (std::size_t card = 0; card < asked.cards().cards().size(); ++card) {
            std::vector<report::cell> row{asked.cards().cards()[card].name};
            for (const std::vector<int>& counts : asked.lists()) row.emplace_back(counts[card]);
            if (std::any_of(row.begin() + 2, row.end(),
                            [&](const report::cell& one) { return one.value() != row[1].value(); }))
              changes.rows.push_back(row);
          }
          answer result = std::move(lists).finish("Each difference is from the first list.");
          result.document.tables.push_back(changes);
          return result;
        });
  });
}

answer tune(const arguments& given) {
  constexpr std::size_t most_tried = 100'000, most_rated = 400;
  if (!given.has("--slot")) throw exodds::bad_input("--slot is required");
  const setup asked(given);
  deck_counts candidates, decks{asked.cards().counts()};
  for (const std::vector<int>& copies : combinations(asked.varied(), most_tried)) {
    std::optional<std::vector<int>> counts = at_same_size(given, asked, copies);
    if (!counts) continue;
    candidates.push_back(copies);
    decks.push_back(std::move(*counts));
    if (candidates.size() > most_rated)
      throw exodds::too_large(concat("the slots pass the limit of ", most_rated, " decks; narrow them"));
  }
  const bool has_other = std::any_of(decks.begin(), decks.end(),
                                     [&](const std::vector<int>& one) { return one != decks.front(); });
  if (!has_other)
    throw exodds::bad_input(concat("no other counts in these ranges keep the deck at ", asked.cards().size(),
                                   " cards; add a slot, or name the cards that make room with --filler"));
  return about_one_question(given, asked, [&](const lib::question& question) {
    return answer_by_ratings(
        given, asked, shared_workload(asked, question, decks.size()), [&](const rater& judge) {
          const std::vector<rating> rated = judge.rate(question, decks, asked.turns().first);
          std::vector<std::string> names;
          for (const varied_card& slot : asked.varied()) names.push_back(slot.name);
          ranking best(judge, asked, question,
                       judge.table("ranking", "The counts, best first", joined({"rank"}, names), question),
                       "by copies", text::join(names, " / ") + "; ");
          std::vector<std::size_t> order(candidates.size());
          std::iota(order.begin(), order.end(), std::size_t{1});
          std::stable_sort(order.begin(), order.end(),
                           [&](std::size_t a, std::size_t b) { return rated[a].value > rated[b].value; });
          for (std::size_t place = 0; place < order.size(); ++place) {
            const std::vector<int>& copies = candidates[order[place] - 1];
            best.add(joined<report::cell>({place + 1}, {copies.begin(), copies.end()}),
                     text::join(copies, " / ") + (decks[order[place]] == decks.front() ? " (now)" : ""),
                     rated[order[place]]);
          }
          return std::move(best).finish("Each difference is from the deck as it is.");
        });
  });
}

} // namespace commands::deck
