#pragma once

// What a `chance_op` can do to a belief, by Bayes' rule.
//
// The cards are dealt in each world. Outcomes that show the player the same cards are one new belief, in
// which each world is weighted by its chance of showing them. Invariant: the weights that one call gives are
// whole numbers in proportion to the chances. Cost: the worlds times the ways to deal.

#include <exodds/play/detail/exact/belief.hpp>
#include <exodds/play/detail/ways.hpp>
#include <exodds/play/needs_estimate.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

template <playable Game>
class outcome_lister {
public:
  using belief = detail::belief<Game>;
  /// Gets each next belief, which it may change, and its weight.
  using visitor = std::function<void(belief&, const integer&)>;

  /// Of the `traced` kinds, the player also learns which cards are in the pool and where the others are.
  outcome_lister(const belief& now, const block_list& traced, way_counter& ways, const work_meter& meter)
      : rules_(&now.game.layout()), now_(&now), traced_(&traced), ways_(&ways), meter_(&meter), next_(now) {}

  void list(const visitor& visit) {
    const chance_op op = now_->game.chance();
    if (const auto* flip = std::get_if<const flip_op*>(&op)) return list_sides(**flip, visit);
    if (const auto* redraw = std::get_if<const redraw_op*>(&op)) return list_kept_hands(**redraw, visit);
    if (const auto* search = std::get_if<const search_op*>(&op))
      return list_contents((*search)->from, (*search)->to, visit);
    if (const auto* uncover = std::get_if<const uncover_op*>(&op))
      return list_contents((*uncover)->row, (*uncover)->row, visit);
    const deal_op& deal = *std::get<const deal_op*>(op);
    if (!rules_->hides(deal.from)) return list_face_up_picks(deal, visit);
    if (deal.wanted && now_->is_certain() && now_->worlds.front().has_one_layer())
      return list_finds(deal, visit);
    for (const world& hidden : now_->worlds) deal_in(hidden, deal);
    visit_branches(deal.to, visit);
  }

private:
  /// One way that the cards can fall in one world.
  struct branch {
    std::vector<cell> shown;
    world hidden;
    const integer* scale;         ///< To the denominator that all branches share.
    std::vector<cell> trace = {}; ///< Of the world before and after.

    [[nodiscard]] auto sight() const { return std::tie(shown, trace); }
  };

  belief& start_next(bool is_heads = true) {
    next_ = *now_;
    next_.game.pass_chance(is_heads);
    return next_;
  }

  /// Visiting an outcome solves it, so all are listed first: that keeps the stack shallow.
  template <class Apply>
  void visit_picks(const pick& request, const visitor& visit, Apply apply) {
    meter_->store(ways_->count_if_many(request), 100 + 4 * request.heaps.size());
    std::vector<std::pair<std::vector<int>, integer>> picks;
    ways_->for_each_way(request, [&](const std::vector<int>& taken, const integer& ways) {
      picks.emplace_back(taken, ways);
    });
    for (const auto& [taken, ways] : picks) {
      apply(taken, start_next());
      visit(next_, ways);
    }
  }

  void list_sides(const flip_op& op, const visitor& visit) {
    if (op.heads != 0) visit(start_next(), op.heads.numerator());
    if (op.heads != 1) visit(start_next(false), op.heads.denominator() - op.heads.numerator());
  }

  void list_face_up_picks(const deal_op& op, const visitor& visit) {
    const std::span<const cell> row = now_->game.cards[op.from];
    const pick request{{row.begin(), row.end()}, (std::min)(op.cards_due(now_->game.cards), cards_in(row))};
    visit_picks(request, visit, [&](const std::vector<int>& taken, belief& next) {
      for (std::size_t kind = 0; kind < taken.size(); ++kind)
        transfer(next.game.cards[op.from][kind], next.game.cards[op.to][kind], taken[kind]);
    });
  }

  /// With no doubt about the deck, a look teaches nothing: cards that cannot be taken may as well stay in it.
  void list_finds(const deal_op& op, const visitor& visit) {
    const world& hidden = now_->worlds.front();
    const std::span<const cell> deck = hidden[hidden.top()];
    pick request{{}, (std::min)(op.cards, cards_in(deck))};
    for (const std::size_t kind : *op.wanted) request.heaps.push_back(deck[kind]);
    request.heaps.push_back(cards_in(deck) - cards_in(deck, *op.wanted));
    visit_picks(request, visit, [&](const std::vector<int>& taken, belief& next) {
      for (std::size_t i = 0; i < op.wanted->size(); ++i) {
        const std::size_t kind = (*op.wanted)[i];
        transfer(next.worlds.front()[hidden.top()][kind], next.game.cards[op.to][kind],
                 (std::min)(taken[i], op.most_taken));
      }
    });
  }

  /// Redrawing until a test holds is one draw, conditioned on the test.
  void list_kept_hands(const redraw_op& op, const visitor& visit) {
    const world& hidden = now_->worlds.front();
    if (now_->worlds.size() > 1 || hidden[hidden.top()].back() != 0)
      throw located(
          op.place,
          needs_estimate("redrawing while face-down cards are unknown is past the limit of exact best "
                         "play, since each hand that fails tells more about them; ask for an estimate"));
    deal_in(hidden, {deck_row, hand_row, op.cards});
    bool is_ever_kept = false;
    visit_branches(hand_row, [&](belief& next, const integer& weight) {
      if (!op.keep.holds(next.game.cards)) return;
      is_ever_kept = true;
      visit(next, weight);
    });
    if (!is_ever_kept) refuse_endless(op);
  }

  void list_contents(std::size_t zone, std::size_t to, const visitor& visit) {
    for (world hidden : now_->worlds) {
      start_trace(hidden);
      std::vector<cell> carried(now_->game.cards.blocks() + 1);
      if (zone == under_row)
        hidden.carry_layers_under(carried);
      else if (zone == deck_row)
        hidden.carry_whole_layers(most_cards, carried);
      else
        transfer_all(hidden[now_->pile_of(zone)], carried);
      show(hidden, carried, 1);
    }
    visit_branches(to, visit);
  }

  void deal_in(world hidden, const deal_op& op) {
    start_trace(hidden);
    std::vector<cell> carried(now_->game.cards.blocks() + 1);
    if (op.is_from_bottom) hidden.turn_over();
    int due = op.cards_due(now_->game.cards);
    if (op.from == deck_row) due = hidden.carry_whole_layers(due, carried);
    const std::size_t source = op.from == deck_row ? hidden.top() : now_->pile_of(op.from);
    if (rules_->hides(op.to)) hidden.hide(source);
    const pick request{{hidden[source].begin(), hidden[source].end()},
                       (std::min)(due, cards_in(hidden[source]))};
    const integer ways_in_all = ways_->choose(cards_in(hidden[source]), request.cards);
    foresee(request);
    world dealt = hidden;
    std::vector<cell> moved;
    ways_->for_each_way(request, [&](const std::vector<int>& taken, const integer& ways) {
      dealt = hidden;
      dealt.weight *= ways;
      moved = carried;
      for (std::size_t column = 0; column < taken.size(); ++column)
        transfer(dealt[source][column], moved[column], taken[column]);
      if (!rules_->hides(op.to)) return show(dealt, moved, ways_in_all);
      now_->put_in(dealt, moved, op.to);
      add_branch({{}, dealt, &scales_[ways_in_all]});
    });
  }

  /// Adds a branch for each thing that the unseen ones among `moved` can turn out to be.
  void show(const world& hidden, const std::vector<cell>& moved, const integer& ways_in_all) {
    const std::span<const cell> pool = hidden[world::pool];
    if (moved.back() == 0)
      return add_branch({{moved.begin(), moved.end() - 1}, hidden, &scales_[ways_in_all]});
    const pick request{{pool.begin(), pool.end() - 1}, moved.back()};
    const integer* scale = &scales_[ways_in_all * ways_->choose(cards_in(pool), request.cards)];
    foresee(request);
    ways_->for_each_way(request, [&](const std::vector<int>& taken, const integer& ways) {
      branch next{{moved.begin(), moved.end() - 1}, hidden, scale};
      next.hidden.weight *= ways;
      for (std::size_t kind = 0; kind < taken.size(); ++kind)
        transfer(next.hidden[world::pool][kind], next.shown[kind], taken[kind]);
      add_branch(std::move(next));
    });
  }

  [[nodiscard]] cost bytes_per_branch() const {
    return sizeof(branch) + 64 + 4 * now_->worlds.front().cells().size();
  }

  void foresee(const pick& request) {
    meter_->store(cost(ways_->count_if_many(request)) + branches_.size(), bytes_per_branch());
  }

  void extend_trace(const world& hidden, std::vector<cell>& trace) const {
    for (std::size_t row = 0; row < hidden.rows(); ++row)
      for (const std::size_t kind : *traced_) trace.push_back(hidden[row][kind]);
  }

  void start_trace(const world& hidden) {
    trace_before_.clear();
    extend_trace(hidden, trace_before_);
  }

  void add_branch(branch added) {
    added.trace = trace_before_;
    extend_trace(added.hidden, added.trace);
    meter_->spend(bytes_per_branch());
    meter_->store(branches_.size(), bytes_per_branch());
    branches_.push_back(std::move(added));
  }

  void visit_branches(std::size_t shown_row, const visitor& visit) {
    const integer common_ways = scale_to_common_ways(scales_, *meter_);
    std::vector<branch*> order;
    order.reserve(branches_.size());
    for (branch& one : branches_) order.push_back(&one);
    const auto by_sight = [](const branch* a, const branch* b) { return a->sight() < b->sight(); };
    if (!std::is_sorted(order.begin(), order.end(), by_sight))
      std::sort(order.begin(), order.end(), by_sight);
    for (std::size_t i = 0; i < order.size();) {
      const branch& first = *order[i];
      const std::vector<cell>& shown = first.shown;
      next_.game = now_->game;
      next_.game.pass_chance(true);
      for (std::size_t kind = 0; kind < shown.size(); ++kind)
        next_.game.cards[shown_row][kind] =
            static_cast<cell>(next_.game.cards[shown_row][kind] + shown[kind]);
      next_.worlds.clear();
      integer weight;
      do {
        world& hidden = next_.worlds.emplace_back(std::move(order[i]->hidden));
        if (scales_.size() > 1) hidden.weight *= *order[i]->scale;
        weight += hidden.weight;
      } while (++i < order.size() && order[i]->sight() == first.sight());
      visit(next_, weight);
    }
  }

  const game_layout* rules_;
  const belief* now_;
  const block_list* traced_;
  std::vector<cell> trace_before_; // of the world that is being dealt in
  way_counter* ways_;
  const work_meter* meter_;
  belief next_;
  std::vector<branch> branches_;
  std::map<integer, integer> scales_; // for each denominator
};

} // namespace exodds::deck::detail
