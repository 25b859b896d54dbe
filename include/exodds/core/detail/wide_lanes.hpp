#pragma once

// Vectors of 256 bits, for the kernels that have a second form in AVX2. The processor is asked at run time,
// so no compiler option is needed. Elsewhere `EXODDS_WIDE` is not defined, and only the portable forms exist.

#include <cstdint>
#include <cstring>

namespace exodds::detail {

#if defined(__x86_64__) && defined(__SIZEOF_INT128__) && !defined(_WIN32) && defined(__has_builtin)
#if __has_builtin(__builtin_shufflevector)
#define EXODDS_WIDE __attribute__((target("avx2")))
#endif
#endif

#ifdef EXODDS_WIDE

inline bool has_wide_lanes() { return __builtin_cpu_supports("avx2"); }

using four_words [[gnu::vector_size(32)]] = std::uint64_t;
using eight_halves [[gnu::vector_size(32)]] = std::uint32_t;

EXODDS_WIDE inline four_words load_words(const void* from) {
  four_words words;
  std::memcpy(&words, from, sizeof words);
  return words;
}

EXODDS_WIDE inline void store_words(void* to, four_words words) { std::memcpy(to, &words, sizeof words); }

/// The products of the low halves.
EXODDS_WIDE inline four_words times_halves(four_words a, four_words b) {
  using operand [[gnu::vector_size(32)]] = int;
  return reinterpret_cast<four_words>(
      __builtin_ia32_pmuludq256(reinterpret_cast<operand>(a), reinterpret_cast<operand>(b)));
}

#else

inline bool has_wide_lanes() { return false; }

#endif

} // namespace exodds::detail
