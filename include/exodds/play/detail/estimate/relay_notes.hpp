#pragma once

// The notes of a relay, as bytes.

#include <exodds/core/errors.hpp>
#include <exodds/play/relay.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

class note_writer {
public:
  template <class Plain>
  requires std::is_trivially_copyable_v<Plain>
  void operator()(const Plain& value) { bytes_.append(reinterpret_cast<const char*>(&value), sizeof value); }

  template <class Plain>
  void operator()(const std::vector<Plain>& values) {
    for (const Plain& value : values) (*this)(value);
  }

  void operator()(const std::map<std::string, std::uint64_t>& counts) {
    (*this)(counts.size());
    for (const auto& [name, count] : counts) {
      (*this)(count);
      (*this)(name.size());
      bytes_ += name;
    }
  }

  void add_to(relay& shared) && {
    shared.notes.push_back(std::move(bytes_));
    shared.notes_used = shared.notes.size();
  }

private:
  std::string bytes_;
};

inline bool has_note(const relay* shared) {
  return shared != nullptr && shared->notes_used < shared->notes.size();
}

/// Reads the next note. A vector must have its length already.
class note_reader {
public:
  explicit note_reader(relay& shared)
      : left_(has_note(&shared) ? std::string_view(shared.notes[shared.notes_used++]) : "") {}

  template <class Plain>
  requires std::is_trivially_copyable_v<Plain>
  void operator()(Plain& value) { std::memcpy(&value, take(sizeof value).data(), sizeof value); }

  template <class Plain>
  void operator()(std::vector<Plain>& values) {
    for (Plain& value : values) (*this)(value);
  }

  void operator()(std::map<std::string, std::uint64_t>& counts) {
    std::size_t names = 0, length = 0;
    for ((*this)(names); names > 0; --names) {
      std::uint64_t count = 0;
      (*this)(count);
      (*this)(length);
      counts.emplace(take(length), count);
    }
  }

private:
  std::string_view take(std::size_t size) {
    if (size > left_.size()) throw bad_input("a note of the relay is missing, or is for another question");
    return std::exchange(left_, left_.substr(size)).substr(0, size);
  }

  std::string_view left_;
};

} // namespace exodds::deck::detail
