#pragma once

#include <exodds/testing/chooser.hpp>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace exodds::testing {

/// What `chooser::shuffled` gives. It reads like the `std::vector` that a real shuffle would.
template <std::copyable Item>
class shuffled_deck {
public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

  Item operator[](std::size_t place) const {
    if (place >= size_)
      throw bad_input(detail::concat("a shuffled deck of ", size_, " has no place ", place));
    std::optional<Item>& seen = order_->seen[place];
    if (!seen) seen = reveal();
    return *seen;
  }

  [[nodiscard]] Item front() const { return (*this)[0]; }
  [[nodiscard]] Item back() const { return (*this)[size_ - 1]; }

  /// For a loop that stops at some card.
  struct iterator {
    const shuffled_deck* deck_;
    std::size_t place_;

    Item operator*() const { return (*deck_)[place_]; }
    iterator& operator++() {
      ++place_;
      return *this;
    }
    bool operator==(const iterator&) const = default;
  };

  [[nodiscard]] iterator begin() const { return {this, 0}; }
  [[nodiscard]] iterator end() const { return {this, size_}; }

  void pop_back() {
    if (empty()) throw bad_input("the shuffled deck is empty");
    --size_;
  }

private:
  friend chooser;

  /// Copies of a deck share it, as they are in one order.
  struct order {
    std::vector<std::pair<Item, int>> unseen; // with the copies of each
    int unseen_count = 0;
    std::vector<std::optional<Item>> seen;
  };

  template <class Items>
  shuffled_deck(const Items& items, chooser& source) : source_(&source), order_(std::make_shared<order>()) {
    auto& kinds = order_->unseen;
    for (const Item& item : items) {
      auto alike = kinds.end();
      if constexpr (std::equality_comparable<Item>)
        alike =
            std::find_if(kinds.begin(), kinds.end(), [&](const auto& kind) { return kind.first == item; });
      if (alike == kinds.end())
        kinds.emplace_back(item, 1);
      else
        ++alike->second;
      ++size_;
    }
    order_->unseen_count = narrow<int>(size_);
    order_->seen.resize(size_);
    if (!source.is_repeating_) source.meter_->spend(detail::cost(size_) * (kinds.size() / 2 + 10) + 200);
  }

  Item reveal() const {
    if (source_->is_merging_)
      throw bad_input(
          "a deck that was shuffled outside `merge` is first read inside it; read the card before");
    auto& kinds = order_->unseen;
    if (source_->is_new_fork()) source_->forks_.push_back({kinds.size()});
    const std::size_t taken = source_->pass_fork(kinds.size(), order_->unseen_count--,
                                                 [&](std::size_t kind) { return kinds[kind].second; });
    Item item = kinds[taken].first;
    if (--kinds[taken].second == 0) kinds.erase(kinds.begin() + static_cast<std::ptrdiff_t>(taken));
    return item;
  }

  chooser* source_;
  std::shared_ptr<order> order_;
  std::size_t size_ = 0;
};

} // namespace exodds::testing
