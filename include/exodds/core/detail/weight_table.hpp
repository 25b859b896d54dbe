#pragma once

#include <exodds/core/budget.hpp>
#include <exodds/core/detail/words.hpp>

#include <cstddef>
#include <vector>

namespace exodds::detail {

/// Non-negative integers of one fixed width, side by side in one allocation. The width comes from a total
/// that bounds every row, so no row can overflow.
class weight_table {
public:
  explicit weight_table(std::size_t width, std::size_t rows = 0)
      : width_(width), rows_(rows), words_(width * rows) {}

  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] std::size_t size() const { return rows_; }
  [[nodiscard]] std::size_t row_bytes() const { return width_ * sizeof(word); }

  words operator[](std::size_t row) { return {words_.data() + row * width_, width_}; }
  const_words operator[](std::size_t row) const { return {words_.data() + row * width_, width_}; }

  /// Adds a row of zero.
  words append() {
    if (words_.size() < (rows_ + 1) * width_) words_.resize((rows_ + rows_ / 2 + 4) * width_);
    return (*this)[rows_++];
  }

  void shrink(std::size_t rows) {
    rows_ = rows;
    words_.resize(rows * width_);
  }

  [[nodiscard]] integer sum(std::size_t first, std::size_t last) const {
    std::vector<word> total(width_);
    for (; first < last; ++first) add(total, (*this)[first]);
    return to_integer(total);
  }

private:
  std::size_t width_;
  std::size_t rows_;
  std::vector<word> words_;
};

/// An upper bound on the words in base^exponent, known without computing it.
inline cost width_of_power(const integer& base, cost exponent) {
  return cost(bit_length(base - 1)) * exponent / word_bits + 1;
}

/// base^exponent, refused before it starts if the budget cannot hold it.
inline integer bounded_power(const integer& base, std::uint64_t exponent, meter& usage) {
  const cost width = width_of_power(base, exponent);
  usage.spend(width * width / 8);
  return power(base, exponent);
}

} // namespace exodds::detail
