#include "varied.hpp"
#include "curves.hpp"
#include "summaries.hpp"

#include <algorithm>
#include <set>

namespace commands::dice {
namespace {

constexpr std::size_t most_values = 1000, most_squares = 10'000;

variation parse_variation(std::string_view item) {
  const std::size_t sign = item.find('=');
  variation found{std::string(text::trim(item.substr(0, sign))), {}};
  const std::string name = text::fold(found.name);
  if (sign == std::string_view::npos || name.empty() ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string::npos)
    throw exodds::bad_input(
        concat("expected a name of letters, '=' and its values, as in AC=10..20 or AC=12,15,18, but found ",
               quote(item)));
  if (name == "d") throw exodds::bad_input(quote(found.name) + " cannot be a name, since it makes dice");
  const auto number = [](std::string_view digits) {
    return exodds::narrow<int>(exodds::parse_integer(text::trim(digits)));
  };
  std::set<int> values;
  for (const std::string_view range : text::split(item.substr(sign + 1), ",")) {
    const std::size_t dots = range.find("..");
    const std::int64_t first = number(range.substr(0, dots)),
                       last = dots == std::string_view::npos ? first : number(range.substr(dots + 2));
    if (last < first) throw exodds::bad_input(concat("the range ", range, " runs backwards"));
    for (std::int64_t value = first; value <= last && values.size() <= most_values; ++value)
      values.insert(static_cast<int>(value));
  }
  if (values.size() > most_values)
    throw exodds::too_large(concat(quote(item), " passes the limit of ", most_values, " values"));
  found.values.assign(values.begin(), values.end());
  return found;
}

/// The figures for each choice of values and each curve. The last name changes fastest.
class varied_figures {
public:
  varied_figures(const std::vector<variation>& varied, const layout& wanted)
      : varied_(&varied), wanted_(&wanted) {}

  void add(const std::vector<curve>& curves) {
    if (figures_.empty()) {
      is_chance_ =
          std::all_of(curves.begin(), curves.end(), [](const curve& one) { return one.asked.has_value(); });
      for (const curve& one : curves) names_.push_back(one.name);
    }
    if (curves.size() != names_.size() || curves.empty())
      throw exodds::bad_input("--vary needs the same outputs, and at least one, for each of its values");
    wanted_->given->limits().store((figures_.size() + 1) * curves.size(), 2000);
    figures_.emplace_back();
    for (std::size_t i = 0; i < curves.size(); ++i) {
      const curve& one = curves[i];
      if (one.name != names_[i]) names_[i] = concat("output ", i + 1);
      figures_.back().push_back(is_chance_ ? std::vector{chance(one.asked.value().chance_in(one.totals))}
                                           : summary_cells(one.totals, wanted_->wants_summary, *wanted_));
      figures_.back().back().push_back(report::chance(one.cut));
      has_cut_ = has_cut_ || one.cut != 0;
    }
  }

  /// A row for each choice and curve.
  [[nodiscard]] report::table listed(const std::string& what) const {
    const std::vector<std::string> rest = names_.size() == 1 ? measures() : joined({what}, measures());
    report::table all{"varied",
                      title_of(0, 0),
                      joined(distinct(varied_names(), rest), rest),
                      {},
                      rest.at(names_.size() == 1 ? 0 : 1)};
    all.key_columns = all.columns.size() - measures().size();
    for (std::size_t choice = 0; choice < figures_.size(); ++choice) {
      for (std::size_t i = 0; i < names_.size(); ++i) {
        std::vector<report::cell>& row = all.rows.emplace_back(1, down().values[choice / width()]);
        if (varied_->size() == 2) row.emplace_back(across().values[choice % width()]);
        if (names_.size() > 1) row.emplace_back(names_[i]);
        row.insert(row.end(), figures_[choice][i].begin(), figures_[choice][i].end() - (has_cut_ ? 0 : 1));
      }
    }
    return all;
  }

  /// For each measure, a column for each curve or else a grid for each.
  [[nodiscard]] std::vector<report::table> to_read() const {
    std::vector<report::table> tables;
    const bool is_grid = varied_->size() == 2;
    for (std::size_t measure = 0; (is_grid || names_.size() > 1) && measure < measures().size(); ++measure) {
      for (std::size_t grid = 0; grid < (is_grid ? names_.size() : 1); ++grid) {
        report::table& made = tables.emplace_back(
            report::table{"varied", title_of(measure, grid), {down().name}, {}, down().name});
        for (const int value : across().values)
          if (is_grid) made.columns.push_back(concat(across().name, '=', value));
        if (!is_grid) made.columns = joined(made.columns, distinct(names_, made.columns));
        for (std::size_t row = 0; row < down().values.size(); ++row) {
          made.rows.push_back({down().values[row]});
          for (std::size_t column = 0; column + 1 < made.columns.size(); ++column)
            made.rows.back().push_back(is_grid ? figures_[row * width() + column][grid][measure]
                                               : figures_[row][column][measure]);
        }
      }
    }
    return tables;
  }

  [[nodiscard]] chart picture(const std::string& title) const {
    constexpr std::size_t most_drawn = 40;
    if ((varied_->size() == 2 ? (std::max)(width(), down().values.size()) : names_.size()) > most_drawn)
      throw text::located(
          {"--chart"},
          exodds::too_large(concat("this passes the limit of ", most_drawn,
                                   varied_->size() == 2 ? " values on a side of a heat map" : " lines")));
    if (varied_->size() == 2) return heat_map(title);
    report::line_chart lines{.title = title,
                             .subtitle = "",
                             .x_label = down().name,
                             .y_label = is_chance_ ? "chance" : "mean",
                             .y_as_percent = is_chance_};
    for (std::size_t i = 0; i < names_.size(); ++i) {
      lines.series.push_back({names_[i], {}});
      for (std::size_t row = 0; row < figures_.size(); ++row)
        lines.series.back().points[down().values[row]] = figures_[row][i].front().value();
    }
    return lines;
  }

private:
  [[nodiscard]] const variation& down() const { return varied_->front(); }
  [[nodiscard]] const variation& across() const { return varied_->back(); }
  [[nodiscard]] std::size_t width() const { return varied_->size() == 2 ? across().values.size() : 1; }

  [[nodiscard]] std::vector<std::string> varied_names() const {
    return varied_->size() == 2 ? std::vector{down().name, across().name} : std::vector{down().name};
  }

  [[nodiscard]] std::vector<std::string> measures() const {
    std::vector<std::string> all = is_chance_ ? std::vector<std::string>{"probability"}
                                              : summary_columns(wanted_->wants_summary, *wanted_);
    if (has_cut_) all.emplace_back(cut_column);
    return all;
  }

  [[nodiscard]] std::string title_of(std::size_t measure, std::size_t grid) const {
    const std::string name = measures()[measure];
    return concat(name == cut_column ? "The chance that is cut, at most,"
                  : is_chance_       ? "The chance"
                                     : "The " + name,
                  " of ", varied_->size() == 2 || names_.size() == 1 ? names_[grid] : "each");
  }

  [[nodiscard]] report::heat_map heat_map(const std::string& title) const {
    report::heat_map squares{.title = title,
                             .subtitle = title_of(0, 0),
                             .row_title = down().name,
                             .column_title = across().name,
                             .as_percent = is_chance_};
    for (const int value : down().values) squares.labels.push_back(std::to_string(value));
    for (const int value : across().values) squares.column_labels.push_back(std::to_string(value));
    for (std::size_t choice = 0; choice < figures_.size(); ++choice)
      squares.chances[{choice / width(), choice % width()}] = figures_[choice][0].front().value();
    return squares;
  }

  const std::vector<variation>* varied_;
  const layout* wanted_;
  std::vector<std::string> names_;
  std::vector<std::vector<std::vector<report::cell>>> figures_; // the last of each is its cut
  bool is_chance_ = false, has_cut_ = false;
};

std::vector<curve> for_each_word(const std::vector<curve>& curves, const layout& wanted) {
  std::vector<curve> all;
  for (const curve& one : curves) {
    wanted.charge_for_words(one.totals);
    for (const named_range& named : wanted.labels)
      all.push_back({curves.size() == 1 ? named.word : concat(one.name, ": ", named.word), one.totals,
                     named.outcomes, one.cut});
  }
  return all;
}

} // namespace

std::vector<variation> variations_of(const arguments& given) {
  return in_context("--vary", [&] {
    std::vector<variation> varied;
    for (const std::string& item : given.items("--vary")) varied.push_back(parse_variation(item));
    if (varied.size() > 2) throw exodds::too_large(concat(varied.size(), " names pass the limit of 2"));
    if (varied.size() < 2) return varied;
    if (text::fold(varied[0].name) == text::fold(varied[1].name))
      throw exodds::bad_input(quote(varied[0].name) + " is given twice");
    if (varied[0].values.size() * varied[1].values.size() > most_squares)
      throw exodds::too_large(concat("the grid passes the limit of ", most_squares, " squares"));
    return varied;
  });
}

std::string words_for(const named_values& values) {
  std::vector<std::string> each;
  for (const auto& [name, value] : values) each.push_back(concat(name, " = ", value));
  return text::join(each, " and ");
}

void add_varied(answer& result, const std::vector<variation>& varied, const std::string& what,
                const layout& wanted,
                const std::function<std::vector<curve>(const named_values&)>& curves_with) {
  const arguments& given = *wanted.given;
  for (const char* option : {"--show", "--transpose"})
    if (given.is_typed(option))
      throw exodds::bad_input(concat(option, " is for a table of outcomes, which --vary does not give"));
  const bool by_word = wanted.wants_words_for_means();
  varied_figures figures(varied, wanted);
  for (const int first : varied.front().values) {
    for (const int second : varied.size() == 2 ? varied.back().values : std::vector{first}) {
      const named_values values{{varied.front().name, first}, {varied.back().name, second}};
      try {
        figures.add(by_word ? for_each_word(curves_with(values), wanted) : curves_with(values));
      } catch (exodds::error& problem) {
        problem.locate({"with " + words_for(values)});
        throw;
      }
    }
  }
  result.document.assumptions.push_back({"vary", text::join(given.items("--vary"), "; ")});
  result.document.tables.push_back(figures.listed(by_word ? "result" : what));
  result.tables_to_read = figures.to_read();
  if (given.wants_chart()) result.picture = figures.picture(result.document.title);
}

} // namespace commands::dice
