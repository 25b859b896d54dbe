#pragma once

// The product of `transform_product.hpp`, in vector instructions.
//
// The primes are shorter, and eight are taken at once. Going to residues and coming back are then each a
// product of matrices, on digits of 24 bits, and those are most of the work. Invariant: a sum of up to 1,024
// products of a digit and a residue fits 64 bits, which bounds the width that this takes. Cost: as there, but
// several times less.

#include <exodds/counting/detail/eight_fields.hpp>
#include <exodds/counting/detail/transform_product.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace exodds::detail {

#ifdef EXODDS_WIDE

/// `count` digits of 24 bits.
inline void split_digits(limb_view value, std::uint32_t* digits, std::size_t count, std::size_t first = 0) {
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t at = 24 * (first + i) / limb_bits;
    const double_limb near = (at < value.size() ? value[at] : 0) |
                             double_limb{at + 1 < value.size() ? value[at + 1] : 0} << limb_bits;
    digits[i] = static_cast<std::uint32_t>(near >> 24 * (first + i) % limb_bits) & 0xFF'FFFFU;
  }
}

inline std::size_t digits_in(std::size_t limbs) { return (limbs * limb_bits + 23) / 24; }

EXODDS_WIDE inline void add_multiple(eight_words& sums, four_words even, four_words odd,
                                     std::uint32_t factor) {
  const auto factors = reinterpret_cast<four_words>(eight_halves{} + factor);
  sums.even += times_halves(even, factors);
  sums.odd += times_halves(odd, factors);
}

/// Four rows, `stride` apart, each times the same eight columns.
EXODDS_WIDE inline std::array<eight_words, 4> times_columns(const std::uint32_t* rows, std::size_t stride,
                                                            const eight_numbers* columns, std::size_t count) {
  eight_words a{}, b{}, c{}, d{};
  for (std::size_t i = 0; i < count; ++i) {
    const four_words even = load_words(columns + i), odd = even >> 32U;
    add_multiple(a, even, odd, rows[i]);
    add_multiple(b, even, odd, rows[stride + i]);
    add_multiple(c, even, odd, rows[2 * stride + i]);
    add_multiple(d, even, odd, rows[3 * stride + i]);
  }
  return {{{a.even, a.odd}, {b.even, b.odd}, {c.even, c.odd}, {d.even, d.odd}}};
}

template <class = on_demand>
class lane_product {
public:
  static constexpr std::size_t rows_in_a_job = 32;

  lane_product(const placed_weights& a, const placed_weights& b, std::size_t rows, std::size_t width,
               std::vector<prime_field> fields, integer product)
      : factors_{factor(a), factor(b)}, rows_(rows), length_(std::bit_ceil(rows)), fields_(std::move(fields)),
        product_(std::move(product)), stride_(fields_.size() + 8), groups_((digits_in(width) + 7) / 8),
        shares_((rows + rows_in_a_job) * stride_), cofactors_(groups_ * stride_),
        reciprocals_(fields_.size()), sums_(width, rows) {
    // The multiple of the product that is taken away is one more share, of minus that product.
    set_cofactor(fields_.size(), (integer(1) << (groups_ * 8 * 24 + bit_length(product_))) - product_);
  }

  [[nodiscard]] std::size_t batches() const { return fields_.size() / 8; }
  weight_table sums() && { return std::move(sums_); }

  /// Finds each coefficient's share for eight of the primes.
  EXODDS_WIDE void transform(std::size_t batch) {
    const std::span<const prime_field> own(fields_.data() + 8 * batch, 8);
    const eight_fields fields(own);
    eight_halves digit_base{}, root{}, scale{};
    for (std::size_t lane = 0; lane < 8; ++lane) {
      const prime_field& field = own[lane];
      const integer cofactor = exact_quotient(product_, field.modulus());
      set_cofactor(8 * batch + lane, cofactor);
      reciprocals_[8 * batch + lane] =
          static_cast<std::uint32_t>((std::uint64_t{1} << fraction_bits) / field.modulus());
      // There a number is lifted by R^2. The scale undoes four divisions by R.
      digit_base[lane] = static_cast<std::uint32_t>((std::uint64_t{1} << 56U) % field.modulus());
      root[lane] =
          static_cast<std::uint32_t>(field.times(field.root_of_unity(length_), std::uint64_t{1} << 32U));
      scale[lane] = static_cast<std::uint32_t>(field.lifted(divisor_for(field, length_, cofactor)));
    }
    std::vector<eight_numbers> powers((std::max)(factors_[0].width, factors_[1].width));
    eight_halves power = eight_halves{} + 1;
    for (eight_numbers& place : powers) {
      store(place, power);
      power = fields.times(power, digit_base);
    }
    std::vector<eight_numbers> values = residues(factors_[0], fields, powers),
                               others = residues(factors_[1], fields, powers);
    fields.multiply(values.data(), others.data(), length_, fields.roots_for(length_, root).data());
    for (std::size_t row = 0; row < rows_; ++row)
      store_words(
          &shares_[row * stride_ + 8 * batch],
          reinterpret_cast<four_words>(fields.times(load(values[(length_ - row) & (length_ - 1)]), scale)));
  }

  /// Puts some coefficients together, once all the shares are known.
  EXODDS_WIDE void assemble(std::size_t job) {
    const std::size_t first = job * rows_in_a_job, count = (std::min)(rows_in_a_job, rows_ - first),
                      primes = fields_.size();
    for (std::size_t row = first; row < first + count; ++row) {
      std::uint64_t whole = std::uint64_t{1} << (fraction_bits - 2);
      for (std::size_t prime = 0; prime < primes; ++prime)
        whole += std::uint64_t{shares_[row * stride_ + prime]} * reciprocals_[prime];
      shares_[row * stride_ + primes] = static_cast<std::uint32_t>(whole >> fraction_bits);
    }
    std::vector<std::uint64_t> digits(rows_in_a_job * groups_ *
                                      8); // the even of each eight, and then the odd
    for (std::size_t group = 0; group < groups_; ++group) {
      for (std::size_t row = 0; row < count; row += 4) {
        const auto found = times_columns(&shares_[(first + row) * stride_], stride_,
                                         &cofactors_[group * stride_], primes + 1);
        for (std::size_t i = 0; i < 4; ++i)
          std::memcpy(&digits[((row + i) * groups_ + group) * 8], &found[i], sizeof found[i]);
      }
    }
    for (std::size_t row = 0; row < count; ++row) {
      const std::uint64_t* own = &digits[row * groups_ * 8];
      double_limb held = 0;
      std::size_t bits = 0, next = 0;
      for (limb& place : sums_[first + row]) {
        for (; bits < limb_bits; bits += 24, ++next)
          held += double_limb{own[next / 8 * 8 + next % 2 * 4 + next % 8 / 2]} << bits;
        place = static_cast<limb>(held);
        held >>= limb_bits;
        bits -= limb_bits;
      }
    }
  }

private:
  static constexpr unsigned fraction_bits = 52;

  /// A row of digits for each term, and rows of 0 up to a multiple of four.
  struct factor {
    explicit factor(const placed_weights& given)
        : terms(&given.terms), width(digits_in(given.width)), digits((terms->size() + 3) * width) {
      for (std::size_t i = 0; i < terms->size(); ++i) {
        const limb_view value = limbs_of((*terms)[i].weight);
        split_digits(value, &digits[i * width], digits_in(value.size()));
      }
    }

    const std::vector<placed_weight>* terms;
    std::size_t width;
    std::vector<std::uint32_t> digits;
  };

  void set_cofactor(std::size_t prime, const integer& value) {
    for (std::size_t group = 0; group < groups_; ++group)
      split_digits(limbs_of(value), cofactors_[group * stride_ + prime].lanes.data(), 8, 8 * group);
  }

  [[nodiscard]] EXODDS_WIDE std::vector<eight_numbers>
  residues(const factor& of, const eight_fields& fields, const std::vector<eight_numbers>& powers) const {
    std::vector<eight_numbers> values(length_);
    const std::vector<placed_weight>& terms = *of.terms;
    for (std::size_t first = 0; first < terms.size(); first += 4) {
      const std::size_t count = (std::min)(std::size_t{4}, terms.size() - first);
      std::size_t longest = 0;
      for (std::size_t i = 0; i < count; ++i)
        longest = (std::max)(longest, limbs_of(terms[first + i].weight).size());
      const auto found =
          times_columns(&of.digits[first * of.width], of.width, powers.data(), digits_in(longest));
      for (std::size_t i = 0; i < count; ++i) store(values[terms[first + i].row], fields.residues(found[i]));
    }
    return values;
  }

  std::array<factor, 2> factors_;
  std::size_t rows_, length_;
  std::vector<prime_field> fields_;
  integer product_;
  std::size_t stride_, groups_;
  std::vector<std::uint32_t> shares_;    // by row, and then by prime
  std::vector<eight_numbers> cofactors_; // by group of digits, and then by prime
  std::vector<std::uint32_t> reciprocals_;
  weight_table sums_;
};

#endif

/// The ceiling where it cannot be used.
inline cost wide_product_work(std::size_t rows, const integer& total) {
  constexpr std::size_t most_bits = 24'000, most_rows = 1U << 20U;
  if (!has_wide_lanes() || bit_length(total) > most_bits || rows > most_rows) return UINT64_MAX;
  const std::size_t length = std::bit_ceil(rows);
  return cost(bit_length(total) / 232 + 1) * (cost(length) * (3 * std::bit_width(length) + 20) +
                                              cost(rows) * (bit_length(total) / 40 + 30) + 60'000);
}

/// As `transform_product`, where that work is not the ceiling.
template <class = on_demand>
std::optional<weight_table>
wide_product([[maybe_unused]] const placed_weights& a, [[maybe_unused]] const placed_weights& b,
             [[maybe_unused]] std::size_t rows, [[maybe_unused]] const integer& total,
             [[maybe_unused]] const work_meter& meter) {
#ifdef EXODDS_WIDE
  integer product;
  std::optional<std::vector<prime_field>> fields = fields_for(std::bit_ceil(rows), 30, 8, total, product);
  const cost most_bytes = cost(rows) * (bit_length(total) / 6 + 200);
  if (!fields || most_bytes.value() > static_cast<const budget&>(meter).bytes) return std::nullopt;
  const cost half_work = wide_product_work(rows, total) / 2;
  lane_product kernel(a, b, rows, limb_count(total), std::move(*fields), std::move(product));
  const auto in_jobs = [&](std::size_t jobs, auto step) {
    share_out(jobs, workers_for(jobs, half_work, meter, 3 * std::bit_ceil(rows) * sizeof(eight_numbers)),
              meter, [&](std::size_t job, const work_tab& tab) {
                tab.spend(half_work / jobs);
                (kernel.*step)(job);
              });
  };
  in_jobs(kernel.batches(), &lane_product<>::transform);
  in_jobs((rows - 1) / lane_product<>::rows_in_a_job + 1, &lane_product<>::assemble);
  return std::move(kernel).sums();
#else
  return std::nullopt;
#endif
}

} // namespace exodds::detail
