#include "ratings.hpp"

#include <algorithm>
#include <numeric>

namespace commands::deck {

std::vector<rating> rater::rate(const lib::question& question, const deck_counts& decks, int turn,
                                const std::string& task) const {
  std::vector<rating> rated;
  if (games_) {
    // Refuses a deck that lacks the cards of --hand or --gone.
    for (const std::vector<int>& counts : asked_->plays_turns() ? deck_counts() : decks)
      (void)asked_->deal(counts, turn);
    const auto report = [&](std::uint64_t done) { given_->report_progress(task, done, games_->games); };
    for (const lib::compared_estimate& one :
         estimate_each(asked_->play_all(question, decks, turn), decks, question, *games_, limits_, report))
      rated.push_back({in_millionths(one.value.value),
                       {in_millionths(one.difference.value), in_millionths(one.difference.low),
                        in_millionths(one.difference.high)},
                       one});
    return rated;
  }
  for (const std::vector<int>& counts : decks) {
    const lib::scenario played = asked_->play(question, counts, turn);
    const rational value =
        asks_a_chance(question)
            ? played.chance(std::get<lib::condition>(question.asked), question.given, limits_)
            : played.mean(std::get<lib::count>(question.asked), question.given, limits_);
    rated.push_back({value, {rated.empty() ? 0 : value - rated.front().value}, std::nullopt});
    given_->report_progress(task, rated.size(), decks.size());
  }
  return rated;
}

std::string rater::measure(const lib::question& question) const {
  return games_ ? "estimate" : asks_a_chance(question) ? "probability" : "mean";
}

report::table rater::table(const std::string& id, const std::string& title,
                           const std::vector<std::string>& first, const lib::question& question) const {
  if (games_)
    return {"estimate",
            concat("An estimate: ", text::fold(title.substr(0, 1)), title.substr(1)),
            joined(first, estimate_columns),
            {},
            "estimate"};
  return {id, title, joined(first, {measure(question)})};
}

std::vector<std::string> rater::difference_columns() const {
  if (games_) return {"difference", "difference low", "difference high", "verdict"};
  return {"difference"};
}

std::string rater::chart_title(const std::string& title) const {
  return (games_ ? "An estimate: " : "") + title;
}

std::vector<report::cell> value_cells(const rating& rated, const lib::question& question) {
  if (rated.sampled) return estimate_cells(rated.sampled->value, asks_a_chance(question));
  return {asks_a_chance(question) ? report::chance(rated.value) : report::cell(rated.value)};
}

std::vector<report::cell> difference_cells(const rating& rated, const lib::question& question) {
  const bool is_chance = asks_a_chance(question);
  if (!rated.sampled)
    return {{rated.difference.value, is_chance ? report::style::percent : report::style::number}};
  std::vector<report::cell> cells = estimate_cells(rated.sampled->difference, is_chance);
  cells.back() = rated.difference.low == rated.difference.high ? "the same"
                 : rated.is_within_noise()                     ? "within the noise"
                 : rated.difference.value > 0                  ? "better"
                                                               : "worse";
  return cells;
}

answer answer_by_ratings(const arguments& given, const setup& asked, const workload& work,
                         const std::function<answer(const rater&)>& build) {
  return answer_by_method(
      given, work,
      [&](const exodds::budget& limits) { return build(rater(given, asked, limits, std::nullopt)); },
      [&](const lib::sampling& games, const exodds::budget& limits) {
        return build(rater(given, asked, limits, games));
      });
}

workload shared_workload(const setup& asked, const lib::question& question, std::size_t decks) {
  constexpr std::uint64_t games_in_all = 800'000, fewest_games = 10'000;
  workload work = workload_of(asked, question, static_cast<std::int64_t>(decks));
  work.usual_games =
      std::clamp<std::uint64_t>(games_in_all / decks / 1000 * 1000, fewest_games, work.usual_games);
  return work;
}

deck_counts combinations(const std::vector<varied_card>& varied, std::size_t most) {
  deck_counts all(1);
  for (const varied_card& one : varied) {
    const auto choices = static_cast<std::size_t>(std::int64_t{one.copies.last} - one.copies.first + 1);
    if (choices > most / all.size())
      throw exodds::too_large(concat("the ranges pass the limit of ", most, " decks; narrow them"));
    deck_counts longer;
    for (const std::vector<int>& start : all)
      for (std::size_t i = 0; i < choices; ++i)
        longer.push_back(joined(start, {one.copies.first + static_cast<int>(i)}));
    all = std::move(longer);
  }
  return all;
}

lib::decklist with_varied(const arguments& given, const setup& asked, const std::vector<int>& copies) {
  const std::vector<varied_card>& varied = asked.varied();
  std::vector<std::size_t> spare = asked.cards().members(given.text("--filler", "other"));
  for (const varied_card& one : varied) std::erase(spare, asked.cards().members(one.name).at(0));
  // One varied card may not make room for another, or its own count would be wrong.
  const std::string filler = varied.size() == 1
                                 ? given.text("--filler", "other")
                                 : given.text("--filler", "other") + " (less the varied cards)";
  lib::decklist cards = asked.cards();
  if (varied.size() != 1) cards = std::move(cards).with_members(filler, spare);
  for (const bool is_raised : {false, true})
    for (std::size_t i = 0; i < varied.size(); ++i)
      if ((copies[i] > cards.copies(varied[i].name)) == is_raised)
        cards = cards.with_copies({varied[i].name, copies[i]}, filler);
  return cards;
}

} // namespace commands::deck
