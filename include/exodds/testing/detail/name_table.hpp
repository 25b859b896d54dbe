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

/// A record for each name in a stream. Whether names may be folded is known only at the end of the file, so
/// it keeps one for each spelling as well as one for each folded name.
template <class Record>
class name_table {
public:
  name_table(Record blank, text::folding fold) : blank_(std::move(blank)), fold_(std::move(fold)) {}

  template <class Update>
  void update(const std::string& name, Update change) {
    const auto [found, is_new] = spellings_.try_emplace(name, by_spelling_.size());
    if (is_new) add_spelling(name);
    change(by_spelling_[found->second]);
    change(by_folded_name_[folded_of_spelling_[found->second]]);
  }

  /// In order of arrival.
  std::vector<Record> records(bool folded) && { return std::move(folded ? by_folded_name_ : by_spelling_); }

private:
  void add_spelling(const std::string& name) {
    blank_.name = name;
    by_spelling_.push_back(blank_);
    const auto [found, is_new] = folded_names_.try_emplace(fold_(name), by_folded_name_.size());
    if (is_new) by_folded_name_.push_back(blank_);
    folded_of_spelling_.push_back(found->second);
    require_range("the number of players", static_cast<std::int64_t>(by_folded_name_.size()), 1, 10'000);
    require_range("the number of spellings of players", static_cast<std::int64_t>(by_spelling_.size()), 1,
                  100'000);
  }

  Record blank_;
  text::folding fold_;
  std::unordered_map<std::string, std::size_t> spellings_;
  std::map<std::string, std::size_t> folded_names_;
  std::vector<Record> by_spelling_, by_folded_name_;
  std::vector<std::size_t> folded_of_spelling_;
};

} // namespace exodds::testing::detail
