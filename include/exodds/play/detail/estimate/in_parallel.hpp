#pragma once

#include <boost/config.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <system_error>
#include <vector>
#ifndef BOOST_NO_CXX11_HDR_THREAD
#include <thread>
#endif

namespace exodds::deck::detail {

/// Calls `work(job)` for each job, on up to that many threads; with 1 it starts none. If jobs throw, it
/// throws what the first of them did, so that nothing depends on the number of threads.
template <class Work>
void in_parallel(std::size_t jobs, [[maybe_unused]] unsigned threads, const Work& work) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::exception_ptr> failures(jobs);
  const auto take_jobs = [&] {
    for (std::size_t job = next++; job < jobs; job = next++) {
      try {
        work(job);
      } catch (...) {
        failures[job] = std::current_exception();
        next = jobs; // every earlier job has been taken already
      }
    }
  };

#ifdef BOOST_NO_CXX11_HDR_THREAD // as with MinGW's win32 threads
  take_jobs();
#else
  std::vector<std::thread> helpers;
  helpers.reserve(jobs);
  try {
    while (helpers.size() + 1 < (std::min)(std::size_t{threads}, jobs)) helpers.emplace_back(take_jobs);
  } catch (const std::system_error&) {
    // The threads that did start, and this one, do it all.
  }
  take_jobs();
  for (std::thread& helper : helpers) helper.join();
#endif

  for (const std::exception_ptr& failure : failures)
    if (failure) std::rethrow_exception(failure);
}

} // namespace exodds::deck::detail
