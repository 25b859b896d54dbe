#pragma once

// The command layer: options and files in, data out. It knows no terminal and no file system, so a command
// line and a web page can both draw what it returns.

#include "programs.hpp"

#include <exodds/core/errors.hpp>
#include <exodds/core/setting.hpp>
#include <exodds/play/relay.hpp>
#include <exodds/report/bar_chart.hpp>
#include <exodds/report/change_chart.hpp>
#include <exodds/report/document.hpp>
#include <exodds/report/heat_map.hpp>
#include <exodds/report/line_chart.hpp>
#include <exodds/report/render.hpp>

#include <cstdint>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace commands {

enum class takes { one, one_required, many, nothing };

/// A name that starts with `--` is an option; any other is positional.
struct option {
  std::string name;
  std::string placeholder;
  std::string help;
  takes values = takes::one;
  std::string variable = {}; ///< Of the environment, which gives the value if nothing else does.

  [[nodiscard]] bool is_positional() const { return !name.starts_with("--"); }
};

using options = std::vector<option>;
template <class Item>
std::vector<Item> joined(std::vector<Item> first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline options operator+(options first, const options& second) { return joined(std::move(first), second); }

using chart = std::variant<exodds::report::bar_chart, exodds::report::line_chart, exodds::report::heat_map,
                           exodds::report::change_chart>;

struct answer {
  exodds::report::document document;           ///< Tables, assumptions, notes and warnings.
  std::optional<chart> picture = std::nullopt; ///< If there is one; a costly one only when it is wanted.
  bool is_rules_file = false;                  ///< As text, it is its assumptions in TOML.
  std::string rendered = {};                   ///< The document in the format requested, if any.
  std::string as_text = {}; ///< If not empty, what the text format shows in the document's place.
  /// If there are any, the tables that text and Markdown show: the same figures, laid out for people.
  std::vector<exodds::report::table> tables_to_read = {};
};

/// What the user must say about a deck before it can be answered.
struct open_question {
  /// `group`, `line`, `cards`, `abilities`, `attacks`, `game`, `commander` or `size`.
  std::string kind;
  std::string group = {};
  std::vector<std::string> candidates = {}; ///< The cards in doubt.
  std::vector<std::string> known = {};      ///< Those that surely are in the group.
  std::vector<std::string> abilities = {};  ///< One for each candidate.
  std::string cause = {};                   ///< The refusal, without its advice for a command line.
};

struct failure {
  std::string message;
  exodds::location place;
  std::optional<open_question> missing = std::nullopt;
};

class arguments;

struct command {
  std::string name;
  std::string help;
  std::string example;
  options accepted;
  std::function<answer(const arguments&)> run;
};

struct program {
  std::string name;
  std::string help;
  std::function<answer(const arguments&)> classic; ///< With no command.
  std::vector<command> commands;
  options accepted_alone = {}; ///< With no command.
  bool takes_formulas = false; ///< An argument such as `-d4` or `[[2d6]]` is then a plain value.

  /// The command of that name, or for an empty name the classic tables. It accepts the common options too.
  [[nodiscard]] command find(const std::string& command_name) const;
};

/// Opens a file for reading, in binary, or throws `exodds::bad_input` with the reason.
using file_source = std::function<std::unique_ptr<std::istream>(const std::string& name)>;

struct request {
  std::string command = {};
  /// By an option's full name, in order. A flag's value is true or false.
  std::vector<exodds::setting> given = {};
  std::vector<exodds::setting> saved = {};                     ///< From a file; what is given wins over them.
  std::vector<std::string> warnings = {};                      ///< About how the request itself was read.
  bool wants_chart = false;                                    ///< If the answer has one.
  std::optional<exodds::report::format> format = std::nullopt; ///< Also render it, within the same budget.
  exodds::report::width_measure measure = nullptr;             ///< The text format needs it.
  /// Called now and then with the work done and the work allowed. Returning false cancels.
  std::function<bool(std::uint64_t, std::uint64_t)> progress = nullptr;
  /// Called as a task of known length goes on, with its name, the parts done and the parts in all.
  std::function<void(const std::string&, std::uint64_t, std::uint64_t)> task_progress = nullptr;
  /// Called while an estimate's plan practises, with what it scores so far.
  std::function<void(const std::string&)> rough_figure = nullptr;
  /// The files at any depth under a name, in order, or nothing if it is not a folder.
  std::function<std::optional<std::vector<std::string>>(const std::string&)> files_under = nullptr;
  /// Called with each item of `--card-data` that the deck needs, as a line of JSON. Those lines can stand in
  /// for the files.
  std::function<void(const std::string&)> card_used = nullptr;
  /// To share an estimate among workers. `run` may then throw `handed_over`.
  exodds::deck::relay* shared = nullptr;
};

/// Answers one request within one budget.
std::variant<answer, failure> run(const program& chosen, const request& asked, const file_source& files);

} // namespace commands
