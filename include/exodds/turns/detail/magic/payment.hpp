#pragma once

// The ways to pay a cost that leave different things, by a depth-first search.
//
// Each symbol is paid in turn, coloured ones first. A source is used when a symbol calls for it, and if it
// has a cost of its own, that is paid before its mana can be spent, so no filter pays for itself. Like
// symbols take their sources in one order. Mana is not spent while plain mana with only some of its colours
// would do, since swapping the two leaves more. Invariant: for each legal payment, one that is found leaves
// at least as much. Cost: exponential in the sources that are not plain, of which a board has few.

#include <exodds/turns/detail/magic/mana.hpp>

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>

namespace exodds::deck::detail::mtg {

template <class Item, std::size_t Usual>
using few = boost::container::small_vector<Item, Usual>;

/// Mana that costs nothing more, pays for anything, and would be the same later in the turn.
struct plain_mana {
  colour_set colours;
  std::uint8_t family; ///< Sources that effects tell apart are of different families. Floating mana is of 0.
  int amount;

  friend bool operator==(const plain_mana&, const plain_mana&) = default;
};

/// One way to use any other source.
// NOLINTNEXTLINE(bugprone-exception-escape): Boost's small_vector does not allocate when it is moved.
struct mana_way {
  few<mana_run, 2> made = {};
  const mana_cost* input = nullptr;
  int energy = 0;
  bool is_steady = false; ///< It makes one mana for no other, and would do the same later in the turn.
  std::size_t rule = 0;   ///< For the caller.
};

/// It can be used once, in one of its ways.
struct mana_source {
  std::size_t first_way, ways;
  std::uint8_t family = 1;
  bool is_twin = false;  ///< Nothing tells it from the one before.
  std::size_t place = 0; ///< For the caller.
};

struct mana_supply {
  few<plain_mana, 12> plain = {};   ///< With the fewest colours first.
  few<mana_run, 2> restricted = {}; ///< It is floating.
  few<mana_source, 8> sources = {};
  few<mana_way, 12> ways = {};
  int energy = 0;
  int most = 0; ///< No more can be paid.

  void add_plain(colour_set colours, std::uint8_t family, int amount) {
    const auto rank = [](const plain_mana& one) {
      return std::tuple(std::popcount(one.colours), one.colours, one.family);
    };
    const plain_mana added{colours, family, amount};
    const auto place = std::find_if(plain.begin(), plain.end(),
                                    [&](const plain_mana& one) { return rank(one) >= rank(added); });
    if (place != plain.end() && rank(*place) == rank(added))
      place->amount += amount;
    else
      plain.insert(place, added);
    most += amount;
  }

  /// Its ways are the last that many.
  void add_source(mana_source added) {
    int best = 0;
    for (const mana_way& way : std::span(ways.data(), ways.size()).last(added.ways)) {
      int gained = way.input == nullptr ? 0 : -way.input->size();
      for (const mana_run& run : way.made) gained += run.amount;
      best = (std::max)(best, gained);
    }
    most += best;
    sources.push_back(added);
  }
};

struct source_use {
  static constexpr std::size_t unused = SIZE_MAX;

  std::size_t way = unused;
  bool is_for_the_cost = false; ///< And not for another source's.

  friend bool operator==(const source_use&, const source_use&) = default;
};

// NOLINTNEXTLINE(bugprone-exception-escape): Boost's small_vector does not allocate when it is moved.
struct payment {
  few<int, 12> plain_left = {};
  few<source_use, 8> used = {};
  few<mana_run, 4> floating = {}; ///< Beside the plain mana.

  /// Whether it leaves all that the other does.
  [[nodiscard]] bool covers(const payment& other) const {
    const auto spares = [](const source_use& own, const source_use& theirs) {
      return own == theirs || own.way == source_use::unused;
    };
    const auto is_kept = [&](const mana_run& theirs) {
      return std::any_of(floating.begin(), floating.end(), [&](const mana_run& own) {
        return own.colours == theirs.colours && own.purpose == theirs.purpose && own.amount >= theirs.amount;
      });
    };
    return std::equal(plain_left.begin(), plain_left.end(), other.plain_left.begin(),
                      std::greater_equal<>()) &&
           std::equal(used.begin(), used.end(), other.used.begin(), spares) &&
           std::all_of(other.floating.begin(), other.floating.end(), is_kept);
  }
};

using payments = few<payment, 4>;

/// Adds some mana to a sorted pool.
template <class Pool>
void add_to_pool(Pool& pool, const mana_run& run) {
  if (run.amount == 0) return;
  const auto place = std::find_if(pool.begin(), pool.end(), [&](const mana_run& one) {
    return std::tie(one.colours, one.purpose) >= std::tie(run.colours, run.purpose);
  });
  if (place != pool.end() && place->colours == run.colours && place->purpose == run.purpose)
    place->amount += run.amount;
  else
    pool.insert(place, run);
}

class payment_search {
public:
  /// `purposes` has a bit for each that the cost is for.
  payment_search(const mana_supply& supply, std::uint64_t purposes)
      : supply_(&supply), purposes_(purposes), energy_(supply.energy) {
    for (const plain_mana& one : supply.plain) now_.plain_left.push_back(one.amount);
    now_.used.resize(supply.sources.size());
    for (const mana_run& run : supply.restricted) floating_.push_back({run, supply.plain.size()});
  }

  /// `less` comes off the generic part.
  bool can_pay(std::span<const mana_cost> readings, int less) {
    return std::any_of(readings.begin(), readings.end(),
                       [&](const mana_cost& cost) { return start(cost, less); });
  }

  /// It stops once it has come upon `enough`, of which some may be alike.
  payments all(std::span<const mana_cost> readings, int less, std::size_t enough) {
    enough_ = enough;
    payments found;
    found_ = &found;
    for (const mana_cost& cost : readings) start(cost, less);
    found_ = nullptr;
    return found;
  }

private:
  /// What is still to pay of one cost.
  struct debt {
    std::span<const colour_set> symbols;
    int generic;
    std::size_t floor = 0;       ///< The lowest rank that the next symbol may take.
    const debt* outer = nullptr; ///< That the source which has this cost is used for.
    std::size_t source = 0;

    [[nodiscard]] debt after(std::size_t rank) const {
      if (symbols.empty()) return {symbols, generic - 1, rank, outer, source};
      const bool is_repeated = symbols.size() > 1 && symbols[1] == symbols[0];
      return {symbols.subspan(1), generic, is_repeated ? rank : 0, outer, source};
    }

    [[nodiscard]] bool takes(colour_set colours) const {
      return symbols.empty() || (symbols[0] & colours) != 0;
    }
  };

  struct ranked_run {
    mana_run run;
    std::size_t rank;
  };

  // Each of these returns true once enough payments have been found.

  bool start(const mana_cost& cost, int less) {
    const debt whole{cost.symbols, (std::max)(cost.generic - less, 0)};
    return std::ssize(cost.symbols) + whole.generic <= supply_->most && pay(whole);
  }

  bool pay(const debt& owed) {
    constexpr std::uint64_t most_steps_for_one_cost = 5'000'000;
    if (++steps_ > most_steps_for_one_cost)
      throw too_large(concat("the search for ways to pay one cost passes the limit of ",
                             most_steps_for_one_cost, " steps; ask about an earlier turn"));
    if (owed.symbols.empty() && owed.generic == 0)
      return owed.outer == nullptr ? note() : produce(owed.source, *owed.outer);
    for (std::size_t rank = owed.floor; rank < supply_->plain.size(); ++rank) {
      const plain_mana& mana = supply_->plain[rank];
      if (now_.plain_left[rank] == 0 || !owed.takes(mana.colours) ||
          has_poorer(owed, mana.colours, mana.family, rank))
        continue;
      --now_.plain_left[rank];
      const bool is_done = pay(owed.after(rank));
      ++now_.plain_left[rank];
      if (is_done) return true;
    }
    if (spend_floating(owed, 0)) return true;
    for (std::size_t source = 0; source < supply_->sources.size(); ++source)
      if (rank_of(source) >= owed.floor && use(source, owed)) return true;
    return false;
  }

  [[nodiscard]] std::size_t rank_of(std::size_t source) const { return supply_->plain.size() + 1 + source; }

  [[nodiscard]] bool fits(const mana_run& run, const debt& owed) const {
    return owed.takes(run.colours) &&
           (run.purpose == 0 || (owed.outer == nullptr && (purposes_ >> run.purpose & 1U) != 0));
  }

  [[nodiscard]] bool has_poorer(const debt& owed, colour_set colours, std::uint8_t family,
                                std::size_t below) const {
    for (std::size_t rank = 0; rank < below; ++rank) {
      const plain_mana& other = supply_->plain[rank];
      if (now_.plain_left[rank] != 0 && (other.colours & ~colours) == 0 && owed.takes(other.colours) &&
          (other.family == family || other.family == 0))
        return true;
    }
    return false;
  }

  bool spend_floating(const debt& owed, std::size_t first) {
    for (std::size_t i = first; i < floating_.size(); ++i) {
      if (floating_[i].run.amount == 0 || floating_[i].rank < owed.floor || !fits(floating_[i].run, owed))
        continue;
      --floating_[i].run.amount;
      const bool is_done = pay(owed.after(floating_[i].rank));
      ++floating_[i].run.amount;
      if (is_done) return true;
    }
    return false;
  }

  /// Without some, every order of the filters would be tried, and none could start.
  [[nodiscard]] bool has_free_mana() const {
    for (std::size_t index = 0; index < supply_->sources.size(); ++index) {
      const mana_source& source = supply_->sources[index];
      for (std::size_t way = 0; way < source.ways && now_.used[index].way == source_use::unused; ++way)
        if (supply_->ways[source.first_way + way].input == nullptr) return true;
    }
    return std::any_of(now_.plain_left.begin(), now_.plain_left.end(), [](int left) { return left != 0; }) ||
           std::any_of(floating_.begin(), floating_.end(),
                       [](const ranked_run& one) { return one.run.amount != 0; });
  }

  bool use(std::size_t index, const debt& owed) {
    const mana_source& source = supply_->sources[index];
    if (now_.used[index].way != source_use::unused ||
        (source.is_twin && now_.used[index - 1].way == source_use::unused))
      return false;
    for (std::size_t number = source.first_way; number < source.first_way + source.ways; ++number) {
      const mana_way& way = supply_->ways[number];
      const auto is_of_use = [&](const mana_run& run) { return fits(run, owed); };
      if (way.energy > energy_ || (way.input != nullptr && !has_free_mana()) ||
          std::none_of(way.made.begin(), way.made.end(), is_of_use) ||
          (way.is_steady && has_poorer(owed, way.made.front().colours, source.family, supply_->plain.size())))
        continue;
      now_.used[index] = {number, owed.outer == nullptr};
      energy_ -= way.energy;
      const bool is_done = way.input == nullptr
                               ? produce(index, owed)
                               : pay({way.input->symbols, way.input->generic, 0, &owed, index});
      energy_ += way.energy;
      now_.used[index] = {};
      if (is_done) return true;
    }
    return false;
  }

  bool produce(std::size_t source, const debt& owed) {
    const std::size_t first = floating_.size();
    for (const mana_run& run : supply_->ways[now_.used[source].way].made)
      floating_.push_back({run, rank_of(source)});
    const bool is_done = spend_floating(owed, first);
    floating_.erase(floating_.begin() + static_cast<std::ptrdiff_t>(first), floating_.end());
    return is_done;
  }

  bool note() {
    if (found_ == nullptr) return true;
    now_.floating.clear();
    for (const ranked_run& one : floating_) add_to_pool(now_.floating, one.run);
    steps_ += found_->size();
    const bool is_enough = ++noted_ >= enough_;
    if (std::any_of(found_->begin(), found_->end(), [&](const payment& known) { return known.covers(now_); }))
      return is_enough;
    found_->erase(std::remove_if(found_->begin(), found_->end(),
                                 [&](const payment& known) { return now_.covers(known); }),
                  found_->end());
    found_->push_back(now_);
    return is_enough;
  }

  const mana_supply* supply_;
  std::uint64_t purposes_, steps_ = 0;
  std::size_t noted_ = 0, enough_ = 0;
  int energy_;
  payment now_;
  few<ranked_run, 8> floating_;
  payments* found_ = nullptr;
};

} // namespace exodds::deck::detail::mtg
