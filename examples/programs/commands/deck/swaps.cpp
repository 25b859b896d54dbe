// What one copy more or fewer of each card is worth.

#include "answers.hpp"

#include <algorithm>
#include <map>

namespace commands::deck {
namespace {

constexpr const char* blank_card = "a blank";

/// Ratings by the card's position.
using swap_ratings = std::map<std::size_t, rating>;

/// Whether a real list has as many as its game allows.
bool is_at_limit(const arguments& given, const setup& asked, std::size_t card) {
  const lib::decklist& cards = asked.cards();
  const auto is = [&](const char* group) { return is_in(cards, card, group); };
  if (!given.has("--list") || asked.game().empty() || is("basic-energy") || is("basic-land")) return false;
  const bool is_single = asked.game() == "commander" || is("ace-spec") || is("radiant");
  return cards.cards()[card].copies == (is_single ? 1 : asked.game() == "ygo" ? 3 : 4);
}

class swapper {
public:
  swapper(const arguments& given, const setup& asked, const lib::question& question, const rater& judge)
      : given_(&given), asked_(&asked), question_(&question), judge_(&judge) {}

  /// Each card's count is changed by that much, at the filler's cost.
  swap_ratings rate(int change, const std::string& filler) {
    const lib::decklist& cards = asked_->cards();
    deck_counts decks{cards.counts()};
    std::vector<std::size_t> changed;
    const std::vector<std::size_t> spare = cards.members(filler);
    for (std::size_t card = 0; card < cards.cards().size(); ++card) {
      const auto& [name, copies] = cards.cards()[card];
      if (copies == 0 || spare == std::vector{card} || (change > 0 && is_at_limit(*given_, *asked_, card)))
        continue;
      const lib::decklist swapped = cards.with_copies({name, copies + change}, filler);
      if (asked_->game() == "pokemon" && asked_->keep() && swapped.has_name("basic") &&
          swapped.copies("basic") == 0)
        continue;
      changed.push_back(card);
      decks.push_back(swapped.counts());
    }
    const std::vector<rating> rated = judge_->rate(*question_, decks, asked_->turns().first,
                                                   change < 0 ? "1 of 2, one fewer" : "2 of 2, one more");
    if (!unchanged_) unchanged_ = rated.front();
    swap_ratings by_card;
    for (std::size_t i = 0; i < changed.size(); ++i) by_card.emplace(changed[i], rated[i + 1]);
    return by_card;
  }

  [[nodiscard]] const rating& unchanged() const { return unchanged_.value(); }

private:
  const arguments* given_;
  const setup* asked_;
  const lib::question* question_;
  const rater* judge_;
  std::optional<rating> unchanged_;
};

std::string least_missed(const lib::decklist& cards, const swap_ratings& fewer) {
  if (fewer.empty()) throw exodds::bad_input("the deck has no card to take out");
  const auto harm = [](const auto& item) {
    return std::max(item.second.difference.value, -item.second.difference.value);
  };
  return cards
      .cards()[std::min_element(fewer.begin(), fewer.end(),
                                [&](const auto& a, const auto& b) { return harm(a) < harm(b); })
                   ->first]
      .name;
}

answer swap_answer(const arguments& given, const setup& asked, const lib::question& question,
                   const rater& judge) {
  const lib::decklist& cards = asked.cards();
  const bool has_filler = given.has("--filler") || (cards.has_name("other") && cards.copies("other") > 0);
  const std::string put_in = has_filler ? given.text("--filler", "other") : blank_card;
  swapper swaps(given, asked, question, judge);
  const swap_ratings fewer = swaps.rate(-1, put_in);
  const std::string taken_out = has_filler ? put_in : least_missed(cards, fewer);
  const swap_ratings more = swaps.rate(1, taken_out);

  report::document page{to_string(question),
                        asked.assumptions(),
                        {judge.table("answer", "The deck as it is", {"result"}, question)}};
  page.tables[0].rows = {joined<report::cell>({asks_a_chance(question) ? "yes" : "mean"},
                                              value_cells(swaps.unchanged(), question))};
  report::change_chart picture{judge.chart_title(page.title + ", with one copy more or fewer"),
                               page.assumptions.back().value,
                               {},
                               {{"one more, for " + taken_out, {}}, {"one fewer, for " + put_in, {}}}};
  const auto ranked = [](const swap_ratings& rated, int sign) {
    std::vector<std::size_t> order;
    for (const auto& item : rated) order.push_back(item.first);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
      return sign * rated.at(a).difference.value > sign * rated.at(b).difference.value;
    });
    return order;
  };
  const auto add_table = [&](const char* id, const std::string& title, const swap_ratings& rated) {
    report::table& rows =
        page.tables.emplace_back(report::table{id,
                                               concat(title, judge.is_estimate() ? ", by estimate" : ""),
                                               joined({"card", "copies"}, judge.difference_columns()),
                                               {},
                                               "card"});
    for (const std::size_t card : ranked(rated, 1))
      rows.rows.push_back(joined<report::cell>({cards.cards()[card].name, cards.cards()[card].copies},
                                               difference_cells(rated.at(card), question)));
  };
  add_table("one_more", concat("One more, in place of one ", quote(taken_out)), more);
  add_table("one_fewer",
            concat("One fewer, with ", has_filler ? "one " + quote(put_in) : put_in, " in its place"), fewer);
  for (const std::size_t card : ranked(fewer, -1)) {
    picture.labels.push_back(concat(cards.cards()[card].name, " (", cards.cards()[card].copies, ')'));
    picture.series[0].changes.push_back(more.contains(card) ? std::optional(more.at(card).difference)
                                                            : std::nullopt);
    picture.series[1].changes.emplace_back(fewer.at(card).difference);
  }
  if (!has_filler)
    page.notes.push_back(
        concat(quote(taken_out),
               " makes room since it matters least to this question; --filler names another card."));
  if (given.has("--list") && !asked.game().empty())
    page.notes.emplace_back("There is no row for one more of a card that is at the game's limit.");
  if (judge.is_estimate()) page.notes.emplace_back(same_shuffles);
  return asks_a_chance(question) ? answer{page, picture} : answer{page};
}

} // namespace

answer swaps(const arguments& given) {
  constexpr std::size_t most_names = 200;
  const setup asked(given, {blank_card});
  const std::size_t names = asked.cards().cards().size() - 1;
  if (names > most_names)
    throw exodds::too_large(
        concat("the deck has ", names, " names, past the limit of ", most_names, " for swaps"));
  return about_one_question(given, asked, [&](const lib::question& question) {
    return answer_by_ratings(given, asked, shared_workload(asked, question, 2 * names + 1),
                             [&](const rater& judge) { return swap_answer(given, asked, question, judge); });
  });
}

} // namespace commands::deck
