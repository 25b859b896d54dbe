#include "method.hpp"

#include <algorithm>
#include <cmath>

namespace commands::deck {
namespace {

using lib::method;

/// What is typed wins over what is saved.
method method_named(const arguments& given) {
  const bool may_estimate = given.has("--games") || given.is_on("--estimate");
  if (given.is_on("--exact") && may_estimate) {
    const bool typed_estimate =
        given.is_typed("--games") || (given.is_typed("--estimate") && given.is_on("--estimate"));
    if (given.is_typed("--exact") == typed_estimate)
      throw exodds::bad_input("--exact cannot go with --estimate or --games");
    if (!typed_estimate) return method::exact;
  }
  const bool is_implied = given.is_on("--play") && !given.is_on("--exact") && !given.has("--estimate");
  for (const char* name : {"--seed", "--practice"})
    if (!may_estimate && !is_implied && given.is_typed(name))
      throw exodds::bad_input(concat(name, " needs --estimate or --games"));
  return given.has("--games")         ? method::estimate
         : may_estimate || is_implied ? method::exact_if_quick
                                      : method::exact;
}

} // namespace

lib::method_setup chosen_method(const arguments& given) {
  lib::method_setup chosen{method_named(given)};
  if (given.has("--games")) chosen.games = given.whole<std::uint64_t>("--games", "", 1, 1'000'000'000);
  chosen.seed = given.whole<std::uint64_t>("--seed", "1");
  chosen.practice = static_cast<std::uint64_t>(given.whole<int>("--practice", "1", 1, 1000));
  chosen.threads = given.whole<unsigned>("--threads", concat(cores()), 1, 1024);
  chosen.shared = given.shared();
  chosen.progress = [&given](const std::string& task, std::uint64_t done, std::uint64_t parts) {
    given.report_progress(task, done, parts);
  };
  chosen.on_practice = [&given](const lib::estimate& rough) {
    const exodds::rational figure = lib::in_millionths(rough.value);
    given.report_rough(asks_a_chance(read_questions(given).front().asked) ? to_decimal(100 * figure, 0) + '%'
                                                                          : to_decimal(figure, 1));
  };
  return chosen;
}

exodds::work_meter limits_for(const arguments& given, const lib::method_setup& chosen) {
  if (chosen.how != method::exact) return given.limits();
  return exodds::work_meter(given.limits(), "the exact answer",
                            "give --estimate, name fewer cards or groups (a group counts once)");
}

answer with_method(answer result, const setup& asked, const std::optional<lib::sampling>& sampled,
                   bool was_cut_short) {
  if (!sampled) return result;
  exodds::report::document& page = result.document;
  page.assumptions.insert(page.assumptions.end(),
                          {{"games", concat(sampled->games)}, {"seed", concat(sampled->seed)}});
  if (sampled->practice != 1) page.assumptions.push_back({"practice", concat(sampled->practice)});
  if (was_cut_short) {
    page.assumptions.push_back({"practice ended", "by the budget"});
    page.tables.front().title += ", by a plan that was still improving";
    page.notes.emplace_back(
        "The budget ended the plan's practice before it had levelled off. Give --practice 3 for more.");
    if (result.picture) std::visit([](auto& chart) { chart.title += " (still improving)"; }, *result.picture);
  }
  if (asked.has_choices())
    page.notes.emplace_back(
        "The games followed a plan that sees only what a player would, so the best play may do better.");
  page.notes.emplace_back(
      "This is an estimate from shuffled games, not an exact answer. Low and high bound a 99% interval.");
  return result;
}

answer with_method(answer result, const setup& asked, const lib::ratings& found) {
  return with_method(std::move(result), asked, found.sampled,
                     std::any_of(found.each.begin(), found.each.end(), is_still_improving));
}

std::vector<exodds::report::cell> estimate_cells(const exodds::deck::estimate& sampled, bool is_chance) {
  using exodds::report::style;
  const style shown_as = is_chance ? style::estimated_chance : style::estimated_number;
  return {{lib::in_millionths(sampled.value), shown_as},
          {lib::in_millionths(sampled.low), shown_as},
          {lib::in_millionths(sampled.high), shown_as},
          sampled.games};
}

} // namespace commands::deck
