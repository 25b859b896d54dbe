#pragma once

// Compiles the opening, the turns and a question into a `rule_book`.

#include <exodds/turns/detail/field/kind_compiler.hpp>
#include <exodds/turns/detail/field/turn_compiler.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail::field {

class book_compiler {
public:
  /// `played` holds the `turns_step`, with the opening before it.
  book_compiler(const decklist& cards, const game_plan& plan, const step_list& played, const goal& asked,
                const partition& kind_of, const work_meter& meter)
      : asked_(&asked), around_(played), deck_(with_no_extras(cards, plan)),
        minded_(plan, cards.counts(), outside_steps(plan), asked), piles_(piles_of(plan)),
        made_(plan, minded_, assembler(*deck_, piles_, kind_of, meter),
              [this](const step_node& node) { return effects_.compile(node); }),
        effects_(made_) {
    require_range("the number of 'can pay' in a question", std::ssize(minded_.payments), 0, 8);
  }

  book_compiler(const book_compiler&) = delete;
  book_compiler& operator=(const book_compiler&) = delete;

  rule_book compile() && {
    const game_plan& plan = made_.plan;
    describe_game();
    kind_compiler(made_).compile();
    made_.machine.compile(around_.opening);
    made_.book.options.emplace_back();
    made_.book.sieves.emplace_back(0, 0);
    std::vector<std::size_t> endings;
    for (int turn = 1; turn <= plan.turns; ++turn) {
      if (const auto found = plan.before.find(turn); found != plan.before.end())
        made_.machine.compile(found->second);
      const std::size_t main = turn_compiler(made_, effects_, turn, endings).compile();
      made_.out().at<play_op>(main).settles_score = settles_score(turn);
    }
    for (const std::size_t jump : endings) made_.out().at<jump_op>(jump).target = made_.out().next_address();
    made_.machine.compile(around_.afterwards);
    return finish();
  }

private:
  static std::shared_ptr<const decklist> with_no_extras(const decklist& cards, const game_plan& plan) {
    std::vector<int> counts = cards.counts();
    counts.resize(plan.cards.size());
    return std::make_shared<const decklist>(plan.deck.covering({counts}));
  }

  [[nodiscard]] step_list outside_steps(const game_plan& plan) const {
    step_list all = around_.opening;
    for (const auto& item : plan.before) extend(all, item.second);
    extend(all, around_.afterwards);
    return all;
  }

  [[nodiscard]] zone_plan piles_of(const game_plan& plan) const {
    step_list all = outside_steps(plan);
    extend(all, plan.of_no_card);
    for (const concerns::part& card : minded_.of_card) extend(all, card.lines);
    zone_plan piles(all);
    std::vector<std::string> filled{"in play", "discard"};
    for (const std::string& written : piles.filled) {
      const destination how(written);
      if (!spot_named(how.zone)) filled.push_back(how.zone);
      if (how.end == fate::banished) filled.emplace_back("banished");
    }
    for_each_step(all, [&]<class Form>(const Form& form, const step_node& /*node*/) {
      if constexpr (std::same_as<Form, draw_step>)
        if (const std::string to = fold(form.path.to); to != "hand" && to != "looked" && !form.is_face_down)
          filled.emplace_back("drawn");
      if constexpr (std::same_as<Form, field_step>)
        if (form.what == field_step::verb::forbid_summons) piles.of_marks.emplace_back("forbidden");
    });
    for (const char* zone : {"exile", "banished", "adventure"})
      if (minded_.zones_read.contains(zone)) filled.emplace_back(zone);
    for (const char* zone : {"cast", "played", "summoned"})
      if (minded_.zones_read.contains(zone) && (plan.is_magic || std::string_view(zone) != "cast"))
        piles.of_marks.emplace_back(zone);
    if (std::any_of(plan.cards.begin(), plan.cards.end(),
                    [](const listed_card& one) { return one.is_commander; }))
      filled.emplace_back("command");
    filled.insert(filled.end(), piles.of_marks.begin(), piles.of_marks.end());
    piles.filled = std::move(filled);
    return piles;
  }

  void describe_game() {
    const game_plan& plan = made_.plan;
    rule_book& book = made_.book;
    for (const auto& [zone, row] : {std::pair("banished", &book.banished_row),
                                    {"command", &book.command_row},
                                    {"cast", &book.cast_row},
                                    {"played", &book.played_row},
                                    {"summoned", &book.summoned_row},
                                    {"forbidden", &book.forbidden_row}})
      if (std::find(piles_.filled.begin(), piles_.filled.end(), zone) != piles_.filled.end())
        *row = made_.row(zone);
    if (book.summoned_row) made_.standing_reads.push_back({*book.summoned_row, {}});
    for (std::size_t card = 0; card < plan.cards.size(); ++card)
      if (plan.cards[card].is_commander) book.commanders.push_back(made_.kind_of(card));
    book.names = deck_;
    book.last_turn = plan.turns;
    book.first_stock = plan.first_stock;
    book.needed = minded_.needed;
    book.identity = plan.identity;
    book.is_magic = plan.is_magic;
    book.minds_moves = minded_.measures.contains(measure::moves);
    book.minds_draws = minded_.measures.contains(measure::draws);
    book.is_won_by_casting =
        minded_.asks_only_for_casts && minded_.is_monotone && std::holds_alternative<condition>(*asked_);
  }

  /// Whether a player who stops in this turn, and in each later one, keeps the score.
  [[nodiscard]] bool settles_score(int turn) const {
    const rule_book& book = made_.book;
    if (minded_.asks_only_for_casts) return true;
    if (book.waits_for(timing::turn_end) || !around_.afterwards.empty()) return false;
    const auto asks_only_for = [&](std::initializer_list<std::string_view> zones) {
      return std::all_of(minded_.zones_asked.begin(), minded_.zones_asked.end(),
                         [&](const std::string& zone) {
                           return std::find(zones.begin(), zones.end(), zone) != zones.end();
                         });
    };
    if (turn == book.last_turn)
      return asks_only_for({"cast", "board", "hand", "discard", "exile", "banished", "played"});
    return book.is_magic && asks_only_for({"cast", "board"}) && minded_.payments.empty() &&
           made_.plan.before.empty() && !book.waits_for(timing::upkeep) &&
           !book.waits_for(timing::main_phase);
  }

  /// The cheapest spell of a count that wants just one.
  std::optional<aim> aim_at(const count& counted, int wanted) {
    const game_plan& plan = made_.plan;
    std::optional<aim> cheapest;
    if (!plan.is_magic || wanted != 1 || is_gauge(plan.deck, counted.group) ||
        (fold(counted.zone) != "cast" && !spot_named(counted.zone)))
      return cheapest;
    for (const std::size_t face : plan.members(counted)) {
      const listed_card& card = plan.cards[face];
      if (card.cost.empty() || minded_.of_card[face].lines.empty()) continue;
      const aim next{counted.group, price(card.cost), made_.kind_of(face), made_.kind_of(card.card)};
      if (!cheapest || next.cost.mana_value < cheapest->cost.mana_value) cheapest = next;
    }
    return cheapest;
  }

  /// The most that a count can be. One that tokens or recasting can raise has no sure bound.
  [[nodiscard]] int highest_of(const count& counted) const {
    constexpr int unbounded = 200;
    const std::string zone = fold(counted.zone);
    int copies = 0;
    bool may_repeat = false;
    for (const std::size_t face : made_.plan.members(counted)) {
      const listed_card& card = made_.plan.cards[made_.plan.cards[face].card];
      copies += card.is_commander ? 1 : deck_->cards()[card.card].copies;
      may_repeat = may_repeat || (card.is_token && minded_.of_card[face].exists);
    }
    const auto is_read = [&](const char* pile) { return minded_.zones_read.contains(pile); };
    may_repeat = may_repeat || ((zone == "cast" || zone == "played" || zone == "summoned") &&
                                (is_read("discard") || is_read("board") || is_read("this")));
    return may_repeat ? copies + unbounded : copies;
  }

  rule_book finish() {
    rule_book& book = made_.book;
    table_test scored;
    std::vector<bool> is_bounded;
    made_.is_in_question = true;
    if (const auto* test = std::get_if<condition>(asked_)) {
      book.question = made_.test_of(test->node());
      scored.tallies = book.question.reads;
      for (const std::string& cost : minded_.payments) book.aims.push_back({cost, price(cost)});
      for_each_milestone(test->node(), true, [&](const count& counted, int wanted, bool is_needed) {
        if (const std::optional<aim> spell = aim_at(counted, wanted))
          book.aims.push_back(*spell);
        else
          book.other_milestones.push_back(
              {made_.tally_of(counted), wanted, is_needed, counted.group, counted.zone});
        is_bounded.push_back(is_of_whole_cards(counted, wanted));
      });
    } else {
      book.counted = made_.tally_of(std::get<count>(*asked_));
      scored.tallies = {made_.in_rows(book.counted)};
    }
    book.code = std::move(made_.machine).finish(*asked_, std::move(scored), [&](const count& counted) {
      return made_.in_rows(made_.tally_of(counted));
    });
    for (std::size_t i = 0; i < is_bounded.size(); ++i)
      book.code.milestones[i].is_needed = book.code.milestones[i].is_needed && is_bounded[i];
    if (book.code.is_counted) book.code.highest_score = highest_of(std::get<count>(*asked_));
    return std::move(book);
  }

  /// Only then do the cards that are left bound what can still be done.
  [[nodiscard]] bool is_of_whole_cards(const count& counted, int wanted) const {
    const game_plan& plan = made_.plan;
    if (is_gauge(plan.deck, counted.group) ||
        (fold(counted.zone) != "hand" && (fold(counted.zone) != "cast" || wanted != 1)))
      return false;
    const card_order faces = plan.members(counted);
    return std::all_of(faces.begin(), faces.end(),
                       [&](std::size_t face) { return plan.cards[face].card == face; });
  }

  const goal* asked_;
  steps_around_turns around_;
  std::shared_ptr<const decklist> deck_;
  concerns minded_;
  zone_plan piles_;
  book_builder made_;
  effect_compiler effects_;
};

} // namespace exodds::deck::detail::field
