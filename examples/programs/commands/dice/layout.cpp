#include "layout.hpp"

#include <algorithm>
#include <array>

namespace commands::dice {
namespace {

constexpr std::array<std::string_view, 3> view_names{"exactly", "at-least", "at-most"};

bool has_proven_figure(const std::vector<report::table>& tables) {
  for (const report::table& one : tables)
    for (const std::vector<report::cell>& row : one.rows)
      if (std::any_of(row.begin(), row.end(), [](const report::cell& entry) { return entry.is_proven(); }))
        return true;
  return false;
}

} // namespace

std::string name_of(chance_kind shown) {
  return text::replace_all(view_names.at(static_cast<std::size_t>(shown)), "-", " ");
}

layout::layout(const arguments& options)
    : given(&options),
      shown(options.read("--show", "exactly",
                         [](const std::string& name) {
                           return static_cast<chance_kind>(text::find_name("view", name, view_names));
                         })),
      must_be_exact(options.is_on("--exact")), wants_summary(options.is_on("--summary")),
      is_transposed(options.is_on("--transpose")), labels(options.read("--names", "", parse_outcome_names)) {}

std::optional<std::string> layout::label_of(const rational& outcome) const {
  const auto found = std::partition_point(labels.begin(), labels.end(), [&](const named_range& one) {
    return one.outcomes.most && *one.outcomes.most < outcome;
  });
  return found != labels.end() && found->outcomes.has(outcome) ? std::optional(found->word) : std::nullopt;
}

bool layout::names_a_range() const {
  return std::any_of(labels.begin(), labels.end(),
                     [](const named_range& one) { return !one.outcomes.is_single(); });
}

void layout::charge_for_words(const exodds::proven_distribution& totals) const {
  const std::uint64_t words = totals.fraction_bits() / 64 + 10;
  given->limits().spend(labels.size() * words * (100 * words + 4 * totals.outcomes().size()));
}

report::cell layout::spread_of(const exodds::proven_distribution& totals) const {
  const std::uint64_t words = totals.fraction_bits() / 64 + 10;
  given->limits().spend(words * (400 * words + 20 * totals.outcomes().size()));
  return report::cell(must_be_exact ? totals.variance() : square_root(totals.variance()));
}

void layout::finish(answer& result) const {
  report::document& page = result.document;
  if (shown != chance_kind::exactly)
    page.assumptions.push_back({"show", std::string(view_names.at(static_cast<std::size_t>(shown)))});
  if (!labels.empty()) page.assumptions.push_back({"names", given->text("--names")});
  for (const char* flag : {"summary", "transpose", "exact"})
    if (given->is_on(concat("--", flag))) page.assumptions.push_back({flag, "true"});
  if (!has_proven_figure(page.tables) && !has_proven_figure(result.tables_to_read)) return;
  if (must_be_exact)
    throw exodds::bad_input("some of these figures are past the limit of exact work, as the dice can explode "
                            "without end; leave out --exact for proven decimals, or give --depth");
  page.notes.emplace_back("A decimal with no fraction, marked ~ for people, is proven but not exact. Its "
                          "last digit is off by at most 1.");
}

} // namespace commands::dice
