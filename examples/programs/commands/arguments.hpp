#pragma once

#include "command.hpp"

#include <exodds/core.hpp>
#include <exodds/text.hpp>

#include <concepts>
#include <limits>

namespace commands {

namespace text = exodds::text;
using exodds::text::concat;
using exodds::text::in_context;
using exodds::text::quote;

/// A refusal that a front end can put as a question. Its message says how to answer on a command line.
class needs_answer : public exodds::bad_input {
public:
  needs_answer(const std::string& message, open_question asked)
      : bad_input(message), asked_(std::make_shared<const open_question>(std::move(asked))) {}

  [[nodiscard]] const open_question& asked() const { return *asked_; }

private:
  std::shared_ptr<const open_question> asked_; // so that a copy cannot throw
};

/// How many threads long work is given.
unsigned cores();

/// What a command works from: its options, its files and its budget. Numbers are read exactly.
class arguments {
public:
  /// Warnings are added to `warnings`.
  arguments(const request& asked, const file_source& files, std::vector<std::string>& warnings);

  [[nodiscard]] bool has(const std::string& name) const;
  [[nodiscard]] bool is_on(const std::string& flag) const;
  /// Given, and not only saved.
  [[nodiscard]] bool is_typed(const std::string& name) const;
  /// The values given, or else those saved.
  [[nodiscard]] std::vector<std::string> all(const std::string& name) const;
  /// The same, where one value may also hold several between semicolons, as printed settings do.
  [[nodiscard]] std::vector<std::string> items(const std::string& name) const;
  [[nodiscard]] std::string text(const std::string& name, const std::string& fallback = "") const;
  [[nodiscard]] exodds::rational number(const std::string& name, const std::string& fallback = "") const;
  [[nodiscard]] exodds::rational probability(const std::string& name, const std::string& fallback) const;

  /// For options whose saved and given values are merged: the saved ones, and then those given.
  [[nodiscard]] std::vector<exodds::setting> merged() const { return joined(saved(), given()); }
  [[nodiscard]] const std::vector<exodds::setting>& saved() const { return request_->saved; }
  [[nodiscard]] const std::vector<exodds::setting>& given() const { return request_->given; }

  /// Reads an option's text, and names the option in any refusal.
  template <std::invocable<std::string> Read>
  [[nodiscard]] auto read(const std::string& name, const std::string& fallback, Read reader) const {
    return in_context(name, [&] { return reader(text(name, fallback)); });
  }

  template <std::integral Whole = int>
  [[nodiscard]] Whole whole(const std::string& name, const std::string& fallback = "", Whole least = 0,
                            Whole most = std::numeric_limits<Whole>::max()) const {
    const Whole value = read(name, fallback, [](const std::string& digits) {
      return exodds::narrow<Whole>(exodds::parse_integer(digits));
    });
    if (value < least)
      throw exodds::bad_input(
          concat(name, " is ", value,
                 least == 0 ? ", but cannot be negative" : concat(", but must be at least ", least)));
    if (value > most) throw exodds::too_large(concat(name, " is ", value, ", past the limit of ", most));
    return value;
  }

  /// The one budget that all of the command's work draws on.
  [[nodiscard]] const exodds::work_meter& limits() const { return meter_; }
  [[nodiscard]] bool wants_chart() const { return request_->wants_chart; }
  /// Whether every digit of each fraction will be written out.
  [[nodiscard]] bool prints_in_full() const {
    return request_->format == exodds::report::format::json ||
           request_->format == exodds::report::format::csv;
  }
  /// Null, unless the request wants to be told.
  [[nodiscard]] const auto& card_used() const { return request_->card_used; }
  /// The same warning is given once.
  void warn(std::string warning) const;

  /// `read` returns its warnings. They, and any refusal, gain the file's name.
  using file_reader = std::function<std::vector<std::string>(exodds::text::line_reader&)>;
  void read_file(const std::string& name, const file_reader& read) const;
  /// For a format that has its own encoding.
  [[nodiscard]] std::unique_ptr<std::istream> open(const std::string& name) const { return (*files_)(name); }
  [[nodiscard]] std::optional<std::vector<std::string>> files_under(const std::string& name) const;

  void report_progress(const std::string& task, std::uint64_t done, std::uint64_t parts) const;
  void report_rough(const std::string& figure) const;
  [[nodiscard]] exodds::deck::relay* shared() const { return request_->shared; }

private:
  const request* request_;
  const file_source* files_;
  std::vector<std::string>* warnings_;
  exodds::work_meter meter_;
};

/// `-` is standard input.
std::string file_label(const std::string& name);

} // namespace commands
