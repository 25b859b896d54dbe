#pragma once

#include <boost/config.hpp>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <system_error>
#include <vector>
#ifndef BOOST_NO_CXX11_HDR_THREAD // it is missing with MinGW's win32 threads
#include <condition_variable>
#include <mutex>
#include <thread>
#endif

namespace exodds::detail {

/// Threads that wait for jobs, so that many short rounds do not each pay to start them.
class crew {
public:
  /// It is given the job's number and the worker's.
  using job = std::function<void(std::size_t, std::size_t)>;

  /// The caller is one of the workers, so with 1 it starts no thread.
  explicit crew(std::size_t workers) { start(workers); }
  crew(const crew&) = delete;
  crew& operator=(const crew&) = delete;
  ~crew() { stop(); }

  /// If jobs throw, it throws what the first of them did, so that nothing depends on the number of threads.
  void run(std::size_t jobs, const job& work) {
    work_ = &work;
    failures_.assign(jobs, nullptr);
    next_ = 0;
    share_jobs();
    for (const std::exception_ptr& failure : failures_)
      if (failure) std::rethrow_exception(failure);
  }

  /// For a job that waits for an earlier one.
  static void pause() {
#ifndef BOOST_NO_CXX11_HDR_THREAD
    std::this_thread::yield();
#endif
  }

private:
  void take_jobs(std::size_t worker) {
    for (std::size_t number = next_++; number < failures_.size(); number = next_++) {
      try {
        (*work_)(number, worker);
      } catch (...) {
        failures_[number] = std::current_exception();
        next_ = failures_.size(); // every earlier job has been taken already
      }
    }
  }

#ifdef BOOST_NO_CXX11_HDR_THREAD
  static void start(std::size_t /*workers*/) {}
  static void stop() {}
  void share_jobs() { take_jobs(0); }
#else
  void start(std::size_t workers) {
    helpers_.reserve(workers);
    try {
      while (helpers_.size() + 1 < workers)
        helpers_.emplace_back([this, worker = helpers_.size() + 1] { help(worker); });
    } catch (const std::system_error&) {
      // The threads that did start, and this one, do it all.
    }
  }

  void stop() {
    announce([&] { is_stopping_ = true; });
    for (std::thread& helper : helpers_) helper.join();
  }

  void share_jobs() {
    announce([&] {
      ++round_;
      is_open_ = true;
    });
    take_jobs(0);
    std::unique_lock lock(mutex_);
    is_open_ = false;
    changed_.wait(lock, [&] { return busy_ == 0; });
  }

  void help(std::size_t worker) {
    for (std::uint64_t done = 0;;) {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [&] { return is_stopping_ || (is_open_ && round_ != done); });
      if (is_stopping_) return;
      done = round_;
      ++busy_;
      lock.unlock();
      take_jobs(worker);
      announce([&] { --busy_; });
    }
  }

  template <class Change>
  void announce(const Change& change) {
    const std::scoped_lock lock(mutex_);
    change();
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::thread> helpers_;
  std::uint64_t round_ = 0;
  std::size_t busy_ = 0;
  bool is_open_ = false, is_stopping_ = false;
#endif

  const job* work_ = nullptr;
  std::atomic<std::size_t> next_ = 0;
  std::vector<std::exception_ptr> failures_; // for each job
};

} // namespace exodds::detail
