#pragma once

#include <exodds/core/detail/require.hpp>
#include <exodds/text/names.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace exodds::testing::detail {

using namespace exodds::detail;

/// A record for each name in a stream. Folding is slow, so each spelling is folded once.
template <class Record>
class name_table {
public:
  name_table(Record blank, text::folding fold) : blank_(std::move(blank)), fold_(std::move(fold)) {}

  Record& operator[](const std::string& name) {
    const auto [found, is_new] = spellings_.try_emplace(name);
    if (is_new) found->second = position_of(name);
    return records_[found->second];
  }

  /// In order of arrival.
  std::vector<Record> records() && { return std::move(records_); }

private:
  std::size_t position_of(const std::string& name) {
    const auto [found, is_new] = folded_names_.try_emplace(fold_(name), records_.size());
    if (is_new) records_.emplace_back(blank_).name = name;
    require_range("the number of players", static_cast<std::int64_t>(records_.size()), 1, 10'000);
    require_range("the number of spellings of players", static_cast<std::int64_t>(spellings_.size()), 1,
                  100'000);
    return found->second;
  }

  Record blank_;
  text::folding fold_;
  std::unordered_map<std::string, std::size_t> spellings_;
  std::map<std::string, std::size_t> folded_names_;
  std::vector<Record> records_;
};

} // namespace exodds::testing::detail
