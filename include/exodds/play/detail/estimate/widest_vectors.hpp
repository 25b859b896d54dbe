#pragma once

namespace exodds::deck::detail {

// On Windows, g++ does not align its stack for AVX.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)

template <class Work>
[[gnu::target("avx2"), gnu::flatten]] void with_avx2(const Work& work) {
  work();
}

/// Calls `work`, compiled for the widest vectors that this processor has. Whole numbers give one result
/// either way.
template <class Work>
void with_widest_vectors(const Work& work) {
  if (__builtin_cpu_supports("avx2"))
    with_avx2(work);
  else
    work();
}

#else

template <class Work>
void with_widest_vectors(const Work& work) {
  work();
}

#endif

} // namespace exodds::deck::detail
