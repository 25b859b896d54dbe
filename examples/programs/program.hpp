#pragma once

// What the three programs share: a command is a table of options and a function from their values to an
// answer.

#include <exodds/core.hpp>
#include <exodds/report/document.hpp>

#include <functional>
#include <istream>
#include <map>
#include <string>
#include <vector>

namespace program {

using exodds::detail::concat;
using exodds::detail::in_context;
using exodds::detail::quote;

enum class takes { one, one_required, many, nothing };

/// A name that starts with `--` is an option; any other is positional.
struct option {
  std::string name;
  std::string placeholder;
  std::string help;
  takes values = takes::one;
};

using options = std::vector<option>;
options operator+(options first, const options& second);

/// The values given, on the command line or in a saved file. Numbers are read exactly.
class arguments {
public:
  arguments(std::map<std::string, std::vector<std::string>> values, exodds::budget limits);

  [[nodiscard]] bool has(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> all(const std::string& name) const;
  [[nodiscard]] std::string text(const std::string& name, const std::string& fallback = "") const;
  [[nodiscard]] exodds::rational number(const std::string& name, const std::string& fallback = "") const;
  [[nodiscard]] const exodds::budget& limits() const { return limits_; }

  /// Reads an option's text, and names the option in any refusal.
  template <class Read>
  [[nodiscard]] auto read(const std::string& name, const std::string& fallback, Read reader) const {
    return in_context(name, [&] { return reader(text(name, fallback)); });
  }

  template <std::integral Whole = int>
  [[nodiscard]] Whole whole(const std::string& name, const std::string& fallback = "") const {
    return read(name, fallback, [](const std::string& digits) {
      return exodds::narrow<Whole>(exodds::parse_integer(digits));
    });
  }

private:
  std::map<std::string, std::vector<std::string>> values_;
  exodds::budget limits_;
};

struct answer {
  exodds::report::document document;
  std::function<std::string()> chart = nullptr;
  std::vector<std::string> warnings = {};
  std::string text_form = {}; ///< Printed in place of the document when the format is text.
};

struct command {
  std::string name;
  std::string help;
  std::string example;
  options accepted;
  std::function<answer(const arguments&)> run;
};

struct description {
  std::string name;
  std::string help;
  std::function<answer(const arguments&)> classic; ///< With no command.
  std::vector<command> commands;
};

/// Opens a file, or standard input for `-`, and names it in any refusal.
void read_file(const std::string& path, const std::function<void(std::istream&)>& read);

/// The answer of a `rules` command: a file that `--config` loads.
answer rules_file(const std::string& title, const std::vector<exodds::setting>& settings);

/// Returns the exit status: 0, or 2 after one message on standard error.
int run(description (*describe)(), int argc, char** argv) noexcept;

} // namespace program
