#pragma once

#include <exodds/sutda/detail/card_kinds.hpp>
#include <exodds/text/names.hpp>

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace exodds::sutda::detail {

inline bool is_win(const std::string& result) {
  constexpr std::size_t winning_names = 5;
  constexpr std::array<std::string_view, 18> names{"win",  "won",  "w",    "승",     "승리",   "draw",
                                                   "tie",  "d",    "무",   "무승부", "redeal", "재경기",
                                                   "lose", "loss", "lost", "l",      "패",     "패배"};
  return find_name("result", result, names) < winning_names;
}

/// Reads each spelling once, since a long record has few.
template <class Value>
class cell_cache {
public:
  explicit cell_cache(std::function<Value(const std::string&)> read) : read_(std::move(read)) {}

  Value operator()(const std::string& cell) {
    if (const auto found = known_.find(cell); found != known_.end()) return found->second;
    if (known_.size() == most_spellings) known_.clear();
    return known_.emplace(cell, read_(cell)).first->second;
  }

private:
  static constexpr std::size_t most_spellings = 10'000;
  std::function<Value(const std::string&)> read_;
  std::unordered_map<std::string, Value> known_;
};

} // namespace exodds::sutda::detail
