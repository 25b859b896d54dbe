#pragma once

// The same question asked of several decks, exactly or by estimate.

#include "method.hpp"

namespace commands::deck {

namespace report = exodds::report;
using exodds::rational;

using deck_counts = std::vector<std::vector<int>>;

inline constexpr const char* same_shuffles = "One plan played every deck on the same shuffles. A difference "
                                             "is within the noise if its interval holds 0.";

/// A chance or a mean. An estimate's figures are also here as fractions, for ranking and charts.
struct rating {
  rational value;
  report::change difference; ///< From the first deck.
  std::optional<lib::compared_estimate> sampled;

  [[nodiscard]] bool is_within_noise() const {
    return sampled && difference.low <= 0 && difference.high >= 0;
  }
};

/// Rates decks by one method, and lays the results out for it.
class rater {
public:
  rater(const arguments& given, const setup& asked, const exodds::budget& limits,
        std::optional<lib::sampling> games)
      : given_(&given), asked_(&asked), limits_(limits), games_(games) {}

  /// `task` names the progress bar.
  [[nodiscard]] std::vector<rating> rate(const lib::question& question, const deck_counts& decks, int turn,
                                         const std::string& task = "playing") const;

  [[nodiscard]] bool is_estimate() const { return games_.has_value(); }
  [[nodiscard]] std::string measure(const lib::question& question) const;
  /// A table whose columns are `first`, and then those of `value_cells`.
  [[nodiscard]] report::table table(const std::string& id, const std::string& title,
                                    const std::vector<std::string>& first,
                                    const lib::question& question) const;
  [[nodiscard]] std::vector<std::string> difference_columns() const;
  /// Says so if it is an estimate.
  [[nodiscard]] std::string chart_title(const std::string& title) const;

private:
  const arguments* given_;
  const setup* asked_;
  exodds::work_meter limits_;
  std::optional<lib::sampling> games_;
};

std::vector<report::cell> value_cells(const rating& rated, const lib::question& question);
std::vector<report::cell> difference_cells(const rating& rated, const lib::question& question);

/// Calls `build` with an exact rater or one that estimates, as `answer_by_method` decides.
answer answer_by_ratings(const arguments& given, const setup& asked, const workload& work,
                         const std::function<answer(const rater&)>& build);

/// For many decks, each of which gets fewer games unless `--games` says.
workload shared_workload(const setup& asked, const lib::question& question, std::size_t decks);

/// Each way to give the varied cards their copies, with the last card's changing fastest.
deck_counts combinations(const std::vector<varied_card>& varied, std::size_t most);
/// The deck with those copies of the varied cards, and as much `--filler` as keeps its size.
lib::decklist with_varied(const arguments& given, const setup& asked, const std::vector<int>& copies);

} // namespace commands::deck
