#include "curves.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace commands::dice {
namespace {

/// The rows of a table.
struct outcome_rows {
  std::vector<rational> outcomes;
  bool gathers_below = false, gathers_above = false;

  explicit outcome_rows(const std::vector<curve>& curves) {
    std::set<rational> all;
    for (const curve& one : curves) {
      all.insert(one.totals.outcomes().begin(), one.totals.outcomes().end());
      gathers_below = gathers_below || !one.totals.lowest();
      gathers_above = gathers_above || !one.totals.highest();
    }
    outcomes.assign(all.begin(), all.end());
  }

  [[nodiscard]] std::string beyond(std::size_t row) const {
    return gathers_above && row + 1 == outcomes.size() ? " or more"
           : gathers_below && row == 0                 ? " or less"
                                                       : "";
  }

  [[nodiscard]] std::vector<proven> chances(const exodds::proven_distribution& totals, chance_kind kind,
                                            const exodds::budget& limits) const {
    std::vector<proven> found = totals.chances(kind, outcomes, limits);
    if (gathers_below && kind != chance_kind::at_most)
      found.front() = kind == chance_kind::exactly ? totals.at_most(outcomes.front()) : proven(1);
    if (gathers_above && kind != chance_kind::at_least)
      found.back() = kind == chance_kind::exactly ? totals.at_least(outcomes.back()) : proven(1);
    return found;
  }

  [[nodiscard]] report::table table(std::string id, std::string title, const layout& wanted) const {
    report::table made{std::move(id), std::move(title), {"outcome"}};
    if (!wanted.labels.empty()) made.columns.emplace_back("label");
    for (std::size_t row = 0; row < outcomes.size(); ++row) {
      const rational& outcome = outcomes[row];
      made.rows.push_back({beyond(row).empty() ? outcome_cell(outcome) : concat(outcome, beyond(row))});
      if (wanted.labels.empty()) continue;
      const std::optional<std::string> label = wanted.label_of(outcome);
      made.rows.back().push_back(label ? *label : report::cell());
    }
    return made;
  }
};

void add_column(report::table& made, std::string name, const std::vector<proven>& chances) {
  made.columns.push_back(std::move(name));
  for (std::size_t row = 0; row < chances.size(); ++row) made.rows[row].push_back(chance(chances[row]));
}

/// The chance of at least each outcome, with no fraction to reduce.
std::vector<proven> complements_before(const std::vector<proven>& at_most) {
  std::vector<proven> at_least{proven(1)};
  for (std::size_t row = 0; row + 1 < at_most.size(); ++row) at_least.emplace_back(1 - at_most[row].low());
  return at_least;
}

/// A line would run straight over whole totals that cannot be rolled, so each end of a gap gets a point too.
report::line_series series_of(const curve& one, const layout& wanted) {
  const std::vector<rational>& outcomes = one.totals.outcomes();
  const bool is_whole = std::all_of(outcomes.begin(), outcomes.end(),
                                    [](const rational& value) { return value.denominator() == 1; });
  std::vector<rational> xs;
  for (const rational& outcome : outcomes) {
    if (is_whole && !xs.empty() && xs.back() + 1 < outcome) xs.push_back(xs.back() + 1);
    if (is_whole && !xs.empty() && xs.back() + 1 < outcome) xs.push_back(outcome - 1);
    xs.push_back(outcome);
  }
  wanted.given->limits().spend(xs.size() * 10'000);
  const std::vector<proven> ys = one.totals.in_decimals().chances(wanted.shown, xs, wanted.given->limits());
  report::line_series line{one.name, {}};
  for (std::size_t i = 0; i < xs.size(); ++i) line.points.emplace_hint(line.points.end(), xs[i], ys[i].low());
  return line;
}

/// The tails of exploding or many dice would otherwise take most of the width, and show as a flat line.
void trim_tails(report::line_chart& picture, const std::vector<curve>& curves) {
  constexpr int widest_left_whole = 40;
  const rational tail(1, 10'000);
  std::set<rational> ends, bulk;
  bool is_endless = false;
  for (const curve& one : curves) {
    const std::vector<rational>& outcomes = one.totals.outcomes();
    ends.insert({outcomes.front(), outcomes.back()});
    bulk.insert({one.totals.quantile(tail).value_or(outcomes.front()),
                 one.totals.quantile(1 - tail).value_or(outcomes.back())});
    is_endless = is_endless || !one.totals.lowest() || !one.totals.highest();
  }
  const rational low = *bulk.begin(), high = *bulk.rbegin(), width = *ends.rbegin() - *ends.begin();
  if (!is_endless && (width <= widest_left_whole || low == high || 3 * (high - low) > 2 * width)) return;
  picture.subtitle = concat("From ", low, " to ", high, ", which leaves out at most 0.01% at each end");
  for (report::line_series& line : picture.series)
    std::erase_if(line.points, [&](const auto& point) { return point.first < low || point.first > high; });
}

report::bar_chart labelled_bars(std::string title, const std::vector<curve>& curves, const outcome_rows& rows,
                                const layout& wanted) {
  report::bar_chart picture{std::move(title),
                            concat("The chance of ", name_of(wanted.shown), " each outcome")};
  for (std::size_t row = 0; row < rows.outcomes.size(); ++row)
    picture.labels.push_back(wanted.label_of(rows.outcomes[row]).value_or(to_string(rows.outcomes[row])) +
                             (wanted.shown == chance_kind::at_least  ? " or more"
                              : wanted.shown == chance_kind::at_most ? " or less"
                                                                     : rows.beyond(row)));
  for (const curve& one : curves) {
    picture.series.push_back({one.name, {}});
    for (const proven& share : rows.chances(one.totals, wanted.shown, wanted.given->limits()))
      picture.series.back().chances.push_back(chance(share).value());
  }
  return picture;
}

report::bar_chart bars_of_ranges(std::string title, const std::vector<curve>& curves, const layout& wanted) {
  report::bar_chart picture{std::move(title), "The chance of each result"};
  for (const named_range& named : wanted.labels) picture.labels.push_back(named.word);
  for (const curve& one : curves) {
    picture.series.push_back({one.name, {}});
    for (const named_range& named : wanted.labels)
      picture.series.back().chances.push_back(chance(named.outcomes.chance_in(one.totals)).value());
  }
  return picture;
}

} // namespace

void make_room(std::vector<curve>& curves, std::size_t columns, const layout& wanted) {
  const exodds::work_meter meter(wanted.given->limits(), "the table",
                                 "ask for a comparison, a summary or fewer totals");
  const exodds::budget& limits = meter;
  rational rows, bytes, bytes_of_fractions, work;
  for (const curve& one : curves) {
    const rational size = one.totals.outcomes().size(), words = one.totals.fraction_bits() / 64 + 12;
    rows += size;
    bytes += size * (1500 + one.name.size() * 2);
    bytes_of_fractions += size * one.totals.fraction_bits() * 3;
    work += size * columns * words * words * (wanted.given->prints_in_full() ? 10 : 2);
  }
  const bool has_room = bytes + bytes_of_fractions <= limits.bytes && work + meter.spent() <= limits.work;
  const bool has_fractions = has_room || wanted.must_be_exact;
  const auto bounded = [](const rational& amount) {
    return exodds::narrow<std::uint64_t>((std::min)(amount, rational(UINT64_MAX)).numerator());
  };
  meter.store(bounded(rows), 0);
  meter.allocate(bounded(has_fractions ? bytes + bytes_of_fractions : bytes));
  constexpr std::size_t short_bits = 256;
  for (curve& one : curves)
    if (!has_fractions && one.totals.fraction_bits() > short_bits) one.totals = one.totals.in_decimals();
}

report::table outcome_table(std::string id, const curve& one, bool has_tails, const layout& wanted) {
  const outcome_rows rows({one});
  report::table made = rows.table(std::move(id), one.name, wanted);
  const auto chances = [&](chance_kind kind) {
    return rows.chances(one.totals, kind, wanted.given->limits());
  };
  add_column(made, has_tails ? "exactly" : "probability", chances(chance_kind::exactly));
  if (!has_tails) return made;
  const std::vector<proven> at_most = chances(chance_kind::at_most);
  add_column(made, "at least",
             one.totals.exact() && std::all_of(at_most.begin(), at_most.end(), std::mem_fn(&proven::is_exact))
                 ? complements_before(at_most)
                 : chances(chance_kind::at_least));
  add_column(made, "at most", at_most);
  made.bar_column = name_of(wanted.shown);
  return made;
}

report::table side_by_side(const std::vector<curve>& curves, const layout& wanted) {
  const outcome_rows rows(curves);
  constexpr std::size_t bytes_per_cell = 300;
  exodds::work_meter(wanted.given->limits(), "the table", "ask for a summary or fewer totals")
      .store(rows.outcomes.size() * curves.size(), bytes_per_cell);
  report::table joined = rows.table("transposed", "Chance of " + name_of(wanted.shown), wanted);
  std::vector<std::string> names;
  names.reserve(curves.size());
  for (const curve& one : curves) names.push_back(one.name);
  names = distinct(names, joined.columns);
  for (std::size_t i = 0; i < curves.size(); ++i)
    add_column(joined, names[i], rows.chances(curves[i].totals, wanted.shown, wanted.given->limits()));
  if (curves.size() > 1) joined.bar_column = "outcome"; // bars for one column of several would mislead
  return joined;
}

void add_named_ranges(answer& result, const std::vector<curve>& curves, const std::string& what,
                      const layout& wanted) {
  std::vector<std::string> words;
  words.reserve(wanted.labels.size());
  for (const named_range& named : wanted.labels) words.push_back(named.word);
  report::table made{"named", "The chance of each result", joined({what}, distinct(words, {what})), {}, what};
  for (const curve& one : curves) {
    wanted.charge_for_words(one.totals);
    made.rows.push_back({one.name});
    for (const named_range& named : wanted.labels)
      made.rows.back().push_back(chance(named.outcomes.chance_in(one.totals)));
  }
  if (!result.tables_to_read.empty()) result.tables_to_read.push_back(made);
  result.document.tables.push_back(std::move(made));
}

chart chart_of(std::string title, const std::vector<curve>& curves, const layout& wanted) {
  constexpr std::size_t most_bars = 60;
  if (wanted.names_a_range() && wanted.shown == chance_kind::exactly &&
      wanted.labels.size() * curves.size() <= most_bars)
    return bars_of_ranges(std::move(title), curves, wanted);
  if (!wanted.labels.empty() && !wanted.names_a_range())
    if (const outcome_rows rows(curves); rows.outcomes.size() * curves.size() <= most_bars)
      return labelled_bars(std::move(title), curves, rows, wanted);
  report::line_chart picture{std::move(title), "", "total",
                             concat("chance of ", name_of(wanted.shown), " this total")};
  for (const curve& one : curves) picture.series.push_back(series_of(one, wanted));
  trim_tails(picture, curves);
  return picture;
}

std::vector<std::string> distinct(const std::vector<std::string>& names,
                                  const std::vector<std::string>& taken) {
  const auto key_of = [](const std::string& name) { return text::replace_all(name, " ", "_"); };
  std::set<std::string> keys;
  for (const std::string& name : taken) keys.insert(key_of(name));
  std::vector<std::string> made;
  for (std::string name : names) {
    while (!keys.insert(key_of(name)).second) name += concat(" #", made.size() + 1);
    made.push_back(std::move(name));
  }
  return made;
}

} // namespace commands::dice
