#include "command_line.hpp"

#include "completions.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <map>
#include <sstream>

namespace cli {
namespace {

using commands::option;
using commands::options;
using commands::takes;
using exodds::bad_input;
using exodds::text::concat;
using exodds::text::unknown_name;

/// Put before a formula, which CLI11 would take for an option or split as a list.
constexpr char formula_mark = '\x1F';

/// Last first, as CLI11 wants them.
std::vector<std::string> words_of(const commands::program& described, int argc, char** argv) {
  std::vector<std::string> words;
  for (int i = argc - 1; i > 0; --i) {
    const std::string word = argv[i];
    const bool is_negated = word.starts_with('-') && !word.starts_with("--") &&
                            word.find_first_of("0123456789%") != std::string::npos;
    words.push_back(described.takes_formulas && (is_negated || word.starts_with('[')) ? formula_mark + word
                                                                                      : word);
  }
  return words;
}

std::string unmarked(const std::string& word) { return word.substr(word.starts_with(formula_mark) ? 1 : 0); }

void declare(CLI::App& app, const options& accepted) {
  app.allow_extras();
  for (const option& one : accepted) {
    const std::string help = one.help + (one.values == takes::one_required ? " (required)" : "");
    if (one.values == takes::nothing) {
      app.add_flag(one.name, help);
      continue;
    }
    CLI::Option* declared = app.add_option(one.name, help)->type_name(one.placeholder);
    // A repeated option takes one value each time, or it would swallow the question after it.
    if (one.values == takes::many)
      declared->expected(1, -1)->allow_extra_args(one.is_positional())->take_all();
  }
}

void collect(const CLI::App& app, const options& accepted, command_line& parsed) {
  std::map<const CLI::Option*, std::size_t> taken;
  for (const CLI::Option* found : app.parse_order())
    if (const std::size_t index = taken[found]++; index < found->results().size())
      parsed.values.push_back({found->get_name(), unmarked(found->results()[index])});
  for (const auto& [found, count] : taken) // CLI11 takes `[a,b]` for several values
    for (std::size_t index = count; index < found->results().size(); ++index)
      parsed.values.push_back({found->get_name(), unmarked(found->results()[index])});

  std::vector<std::string> extras = app.remaining();
  std::erase(extras, "--");
  if (extras.empty()) return;
  std::vector<std::string> names{"--help"};
  for (const option& one : accepted)
    if (!one.is_positional()) names.push_back(one.name);
  if (extras.front().starts_with('-')) throw unknown_name("option", extras.front(), names);
  if (!parsed.command.empty())
    throw bad_input("unexpected argument " + exodds::text::quote(unmarked(extras.front())) +
                    "; quote an argument that has spaces");
  names.clear();
  for (const CLI::App* known : app.get_subcommands(nullptr)) names.push_back(known->get_name());
  throw unknown_name("command", extras.front(), names);
}

} // namespace

options options_of(const commands::program& described, const std::string& command) {
  return described.find(command).accepted +
         options{{"--format", "FORMAT", "text (the default), markdown, csv or json"},
                 {"--chart", "FILE.svg", "Also draw the answer"},
                 {"--config", "FILE", "Saved options in TOML; the command line is applied after them"}};
}

command_line read_command_line(const commands::program& described, int argc, char** argv) {
  CLI::App app(described.help, described.name);
  app.set_version_flag("--version", concat(described.name, ' ', exodds::version));
  const CLI::Option* shell =
      app.add_option("--completions", "Print a script for bash, zsh or fish")->type_name("SHELL");
  app.require_subcommand(0, 1);
  declare(app, options_of(described, ""));
  std::string examples = "Examples:";
  for (const commands::command& one : described.commands) {
    const std::string example = concat("\n  ", described.name, ' ', one.name, ' ', one.example);
    declare(*app.add_subcommand(one.name, one.help)->footer("Example:" + example),
            options_of(described, one.name));
    examples += example;
  }
  app.footer(examples);

  command_line parsed;
  try {
    app.parse(words_of(described, argc, argv));
  } catch (const CLI::Success& done) {
    std::ostringstream out;
    app.exit(done, out, out);
    parsed.message = out.str();
    return parsed;
  } catch (const CLI::Error& problem) {
    throw bad_input(problem.what());
  }
  if (*shell) return {"", {}, completion_script(described, shell->as<std::string>())};
  collect(app, options_of(described, ""), parsed);
  for (const CLI::App* chosen : app.get_subcommands()) {
    parsed.command = chosen->get_name();
    collect(*chosen, options_of(described, parsed.command), parsed);
  }
  return parsed;
}

} // namespace cli
