#include "outcome_names.hpp"

#include <algorithm>

namespace commands::dice {
namespace {

using exodds::rational;

outcome_range parse_range(std::string_view written) {
  const std::size_t dots = written.find("..");
  if (dots == std::string_view::npos) return outcome_range::only(exodds::parse_rational(written));
  const auto end = [](std::string_view digits) {
    return digits.empty() ? std::nullopt : std::optional(exodds::parse_rational(digits));
  };
  outcome_range range{end(text::trim(written.substr(0, dots))), end(text::trim(written.substr(dots + 2)))};
  if (range.least && range.most && *range.most < *range.least)
    throw exodds::bad_input(concat("the range ", written, " runs backwards"));
  return range;
}

} // namespace

exodds::proven outcome_range::chance_in(const exodds::proven_distribution& totals) const {
  if (!least) return most ? totals.at_most(*most) : exodds::proven(1);
  if (!most) return totals.at_least(*least);
  if (is_single()) return totals.probability(*least);
  const exodds::proven from = totals.at_least(*least), up_to = totals.at_most(*most);
  return {(std::max)(rational(0), from.low() + up_to.low() - 1), from.high() + up_to.high() - 1};
}

std::vector<named_range> parse_outcome_names(const std::string& all) {
  constexpr std::size_t most_names = 1000;
  std::vector<named_range> names;
  for (const std::string_view item : text::split_nonempty(all, ";")) {
    const std::size_t sign = item.find('=');
    const std::string_view word = sign == std::string_view::npos ? "" : text::trim(item.substr(sign + 1));
    if (word.empty() || word.find('=') != std::string_view::npos)
      throw exodds::bad_input(concat("expected an outcome or a range, '=' and a word, with ';' before the "
                                     "next, as in 0=miss;1=hit or ..6=miss;7..9=weak, but found ",
                                     quote(item)));
    names.push_back({parse_range(text::trim(item.substr(0, sign))), std::string(word)});
    if (names.size() > most_names)
      throw exodds::too_large(concat("the names pass the limit of ", most_names));
  }
  std::stable_sort(names.begin(), names.end(), [](const named_range& a, const named_range& b) {
    return a.outcomes.least < b.outcomes.least;
  });
  for (std::size_t i = 1; i < names.size(); ++i) {
    const std::optional<rational>&end = names[i - 1].outcomes.most, &start = names[i].outcomes.least;
    if (!end || !start || *start <= *end)
      throw exodds::bad_input(concat("an outcome is named twice, as ", quote(names[i - 1].word), " and as ",
                                     quote(names[i].word)));
  }
  return names;
}

} // namespace commands::dice
