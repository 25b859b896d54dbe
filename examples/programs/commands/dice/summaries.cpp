#include "summaries.hpp"

#include <algorithm>
#include <set>

namespace commands::dice {
namespace {

/// A curve's name, parted into its numbers and the words around them.
struct numbered_name {
  std::vector<std::string> words{""}; ///< One more than the numbers.
  std::vector<rational> numbers;
  rational mean;

  explicit numbered_name(const curve& one) : mean(report::cell(one.totals.mean()).value()) {
    constexpr std::size_t most_digits = 15;
    for (std::string_view rest = one.name; !rest.empty();) {
      const bool may_be_signed =
          words.back().ends_with(' ') || words.back().ends_with('=') || rest.size() == one.name.size();
      const std::size_t sign = may_be_signed && rest.starts_with('-') ? 1 : 0;
      const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789", sign));
      const bool is_number = digits.size() > sign && digits.size() <= most_digits;
      if (is_number) numbers.emplace_back(exodds::parse_integer(digits));
      if (is_number) words.emplace_back();
      if (!is_number) words.back() += rest.substr(0, (std::max)(digits.size(), std::size_t{1}));
      rest.remove_prefix((std::max)(digits.size(), std::size_t{1}));
    }
  }
};

/// Names with the same words.
struct family {
  std::vector<numbered_name> members;

  [[nodiscard]] std::set<rational> values_at(std::size_t place) const {
    std::set<rational> values;
    for (const numbered_name& one : members) values.insert(one.numbers[place]);
    return values;
  }

  /// Empty, if two members have the same numbers.
  [[nodiscard]] std::vector<std::size_t> varying() const {
    std::set<std::vector<rational>> all;
    for (const numbered_name& one : members) all.insert(one.numbers);
    std::vector<std::size_t> places;
    for (std::size_t place = 0; all.size() == members.size() && place < members.front().numbers.size();
         ++place)
      if (values_at(place).size() > 1) places.push_back(place);
    return places;
  }

  /// With X and Y for the numbers that vary.
  [[nodiscard]] std::string pattern() const {
    const numbered_name& first = members.front();
    std::string text = first.words.front();
    char letter = 'X';
    for (std::size_t place = 0; place < first.numbers.size(); ++place)
      text += (values_at(place).size() > 1 ? concat('[', letter++, ']') : to_string(first.numbers[place])) +
              first.words[place + 1];
    return text;
  }
};

std::vector<family> families_of(const std::vector<curve>& curves) {
  std::vector<family> all;
  std::map<std::vector<std::string>, std::size_t> places;
  for (const curve& one : curves) {
    numbered_name name(one);
    const std::size_t place = places.try_emplace(name.words, all.size()).first->second;
    all.resize(places.size());
    all[place].members.push_back(std::move(name));
  }
  return all;
}

report::heat_map means_by_two_numbers(const std::string& title, const family& named) {
  const std::vector<std::size_t> places = named.varying();
  const std::set<rational> down = named.values_at(places[0]), across = named.values_at(places[1]);
  report::heat_map picture{.title = title,
                           .subtitle = "The mean of " + named.pattern(),
                           .row_title = "X",
                           .column_title = "Y",
                           .as_percent = false};
  for (const rational& value : down) picture.labels.push_back(to_string(value));
  for (const rational& value : across) picture.column_labels.push_back(to_string(value));
  const auto index_in = [](const std::set<rational>& values, const rational& value) {
    return static_cast<std::size_t>(std::distance(values.begin(), values.find(value)));
  };
  for (const numbered_name& one : named.members)
    picture.chances[{index_in(down, one.numbers[places[0]]), index_in(across, one.numbers[places[1]])}] =
        one.mean;
  return picture;
}

report::line_chart means_by_one_number(const std::string& title, const std::vector<family>& families) {
  report::line_chart picture{.title = title,
                             .subtitle = "The mean of each",
                             .x_label = families.size() == 1 ? families.front().pattern() : "X",
                             .y_label = "mean",
                             .y_as_percent = false};
  for (const family& named : families) {
    const std::size_t place = named.varying().front();
    picture.series.push_back({named.pattern(), {}});
    for (const numbered_name& one : named.members)
      picture.series.back().points[one.numbers[place]] = one.mean;
  }
  return picture;
}

report::line_chart lines_of_words(const std::string& title, const std::vector<curve>& curves,
                                  const std::vector<family>& families, const layout& wanted) {
  const family& first = families.front();
  const std::vector<std::size_t> places = first.varying();
  const bool is_loop = families.size() == 1 && places.size() == 1;
  report::line_chart picture{.title = title,
                             .subtitle = "The chance of each result",
                             .x_label = is_loop ? first.pattern() : "output, in order",
                             .y_label = "chance"};
  for (const named_range& named : wanted.labels) {
    picture.series.push_back({named.word, {}});
    for (std::size_t i = 0; i < curves.size(); ++i)
      picture.series.back().points[is_loop ? first.members[i].numbers[places.front()] : rational(i + 1)] =
          chance(named.outcomes.chance_in(curves[i].totals)).value();
  }
  return picture;
}

} // namespace

report::cell quantile_cell(const exodds::proven_distribution& totals, const rational& level) {
  const std::optional<rational> outcome = totals.quantile(level);
  return outcome ? outcome_cell(*outcome) : report::cell();
}

std::vector<std::string> summary_columns(bool is_full, const layout& wanted) {
  const std::vector<std::string> first{"mean", wanted.spread_name()};
  return is_full ? joined(first, {"least", "median", "most"}) : first;
}

std::vector<report::cell> summary_cells(const exodds::proven_distribution& totals, bool is_full,
                                        const layout& wanted) {
  std::vector<report::cell> cells{report::cell(totals.mean()), wanted.spread_of(totals)};
  const auto add = [&](const std::optional<rational>& outcome, const report::cell& otherwise) {
    const std::optional<std::string> label =
        outcome && !wanted.names_a_range() ? wanted.label_of(*outcome) : std::nullopt;
    cells.push_back(!outcome ? otherwise : label ? *label : outcome_cell(*outcome));
  };
  if (!is_full) return cells;
  add(totals.lowest(), "no limit");
  add(totals.quantile({1, 2}), {});
  add(totals.highest(), "no limit");
  return cells;
}

report::table summary_table(const std::vector<curve>& curves, const std::string& what, const layout& wanted) {
  const bool has_cut =
      std::any_of(curves.begin(), curves.end(), [](const curve& one) { return one.cut != 0; });
  report::table summary{"summaries", "Summary", joined({what}, summary_columns(true, wanted)), {}, what};
  if (has_cut) summary.columns.emplace_back(cut_column);
  for (const curve& one : curves) {
    summary.rows.push_back(joined<report::cell>({one.name}, summary_cells(one.totals, true, wanted)));
    if (has_cut) summary.rows.back().push_back(report::chance(one.cut));
  }
  return summary;
}

chart chart_of_many(const std::string& title, const std::vector<curve>& curves, const layout& wanted) {
  constexpr std::size_t most_series = 8, most_labels = 40;
  const std::vector<family> families = families_of(curves);
  if (wanted.wants_words_for_means()) return lines_of_words(title, curves, families, wanted);
  const family& first = families.front();
  const bool is_loop = curves.size() > most_series && first.members.front().words.front() != "output ";
  if (is_loop && families.size() <= most_series &&
      std::all_of(families.begin(), families.end(),
                  [](const family& one) { return one.varying().size() == 1; }))
    return means_by_one_number(title, families);
  const std::vector<std::size_t> places = first.varying();
  if (is_loop && families.size() == 1 && places.size() == 2) {
    const std::size_t down = first.values_at(places[0]).size(), across = first.values_at(places[1]).size();
    if ((std::max)(down, across) <= most_labels && down * across <= 2 * curves.size())
      return means_by_two_numbers(title, first);
  }
  report::bar_chart bars{
      .title = title, .subtitle = "The mean of each", .series = {{"mean", {}}}, .as_percent = false};
  report::line_chart line{.title = title,
                          .subtitle = bars.subtitle,
                          .x_label = "output, in order",
                          .y_label = "mean",
                          .series = {{"mean", {}}},
                          .y_as_percent = false};
  for (const curve& one : curves) {
    bars.labels.push_back(one.name);
    bars.series[0].chances.push_back(report::cell(one.totals.mean()).value());
    line.series[0].points[bars.labels.size()] = bars.series[0].chances.back();
  }
  return curves.size() <= most_labels ? chart(bars) : chart(line);
}

} // namespace commands::dice
