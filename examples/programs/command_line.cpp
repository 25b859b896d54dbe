#include "command_line.hpp"

#include <exodds/core/detail/line_reader.hpp>

#include <CLI/CLI.hpp>

#include <set>
#include <sstream>

namespace program {
namespace {

using exodds::bad_input;
using exodds::detail::unknown_name;

options common_options() {
  return {{"--format", "FORMAT", "text (the default), markdown, csv or json"},
          {"--chart", "FILE.svg", "Also draw the answer"},
          {"--config", "FILE", "Saved options in TOML; the command line wins over them"},
          {"--budget", "TIMES", "Allow this many times the usual work and memory"}};
}

options options_of(const command* chosen) {
  return chosen == nullptr ? common_options() : chosen->accepted + common_options();
}

void declare(CLI::App& app, const options& accepted) {
  app.allow_extras();
  for (const option& one : accepted) {
    const std::string help = one.help + (one.values == takes::one_required ? " (required)" : "");
    if (one.values == takes::nothing) {
      app.add_flag(one.name, help);
      continue;
    }
    CLI::Option* made = app.add_option(one.name, help)->type_name(one.placeholder);
    // A repeated option takes one value each time, or it would swallow the question after it.
    if (one.values == takes::many)
      made->expected(1, -1)->allow_extra_args(!one.name.starts_with("--"))->take_all();
  }
}

void collect(const CLI::App& app, request& made, const options& accepted) {
  for (const option& one : accepted)
    if (const CLI::Option* found = app.get_option(one.name); found->count() != 0)
      made.values[one.name] = found->results();
  std::vector<std::string> extras = app.remaining();
  std::erase(extras, "--");
  if (extras.empty()) return;
  std::vector<std::string> names{"--help"};
  for (const option& one : accepted)
    if (one.name.starts_with("--")) names.push_back(one.name);
  if (extras.front().starts_with('-')) throw unknown_name("option", extras.front(), names);
  if (made.chosen != nullptr)
    throw bad_input("unexpected argument " + quote(extras.front()) + "; quote an argument that has spaces");
  names.clear();
  for (const CLI::App* known : app.get_subcommands(nullptr)) names.push_back(known->get_name());
  throw unknown_name("command", extras.front(), names);
}

std::vector<CLI::ConfigItem> read_toml(std::istream& in) {
  constexpr std::size_t longest_file = 1U << 20U;
  exodds::detail::line_reader lines(in);
  std::string text;
  while (const auto line = lines.next()) {
    // CLI11 passes over lines under three characters, and takes a bare word for a flag.
    const std::string_view content = exodds::detail::trim(*line);
    if (!content.empty() && content.size() < 3 && content.find_first_of("#;]") != 0)
      throw bad_input(concat("line ", lines.number(), " is not of the form name = value"));
    if ((text += *line + '\n').size() > longest_file)
      throw exodds::too_large(concat("it is longer than the limit of ", longest_file, " bytes"));
  }
  std::istringstream clean(text);
  try {
    return CLI::ConfigTOML().from_config(clean);
  } catch (const CLI::Error& problem) {
    throw bad_input(problem.what());
  }
}

/// One file can serve every command: each takes the keys that it knows, and those of its own [section].
void apply_saved(const std::vector<CLI::ConfigItem>& items, const description& described, request& made) {
  std::set<std::string> keys;
  std::vector<std::string> sections;
  for (const command& one : described.commands) {
    sections.push_back(one.name);
    for (const option& known : options_of(&one))
      if (known.name.starts_with("--") && known.name != "--config") keys.insert(known.name.substr(2));
  }
  std::map<std::string, std::vector<std::string>> saved;
  for (const CLI::ConfigItem& item : items) {
    if (item.name == "++" || item.name == "--") continue; // CLI11's marks for the ends of a section
    if (!keys.contains(item.name)) throw unknown_name("option", item.name, keys);
    if (!item.parents.empty()) {
      const std::string& section =
          sections[exodds::detail::find_name("section", item.parents.front(), sections)];
      if (made.chosen == nullptr || section != made.chosen->name) continue;
    }
    for (const option& known : options_of(made.chosen)) {
      if (known.name != "--" + item.name) continue;
      const std::string whole = exodds::detail::join(item.inputs, ",");
      constexpr std::array<std::string_view, 2> switches{"false", "true"};
      if (known.values == takes::nothing &&
          exodds::detail::find_name("value of " + item.name, whole, switches) == 0)
        saved.erase(known.name);
      else
        saved[known.name] = known.values == takes::many ? item.inputs : std::vector{whole};
    }
  }
  made.values.merge(saved);
}

} // namespace

request read_command_line(const description& described, int argc, char** argv) {
  CLI::App app(described.help, described.name);
  app.set_version_flag("--version", concat(described.name, ' ', exodds::version));
  app.require_subcommand(0, 1);
  declare(app, common_options());
  std::string examples = "Examples:";
  for (const command& one : described.commands) {
    const std::string example = concat("\n  ", described.name, ' ', one.name, ' ', one.example);
    declare(*app.add_subcommand(one.name, one.help)->footer("Example:" + example), options_of(&one));
    examples += example;
  }
  app.footer(examples);

  request made;
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& done) {
    std::ostringstream out;
    app.exit(done, out, out);
    made.message = out.str();
    return made;
  } catch (const CLI::Error& problem) {
    throw bad_input(problem.what());
  }
  collect(app, made, common_options());
  for (const command& one : described.commands) {
    if (!app.got_subcommand(one.name)) continue;
    made.chosen = &one;
    collect(*app.get_subcommand(one.name), made, options_of(&one));
  }
  if (made.values.contains("--config"))
    read_file(made.values["--config"].back(),
              [&](std::istream& in) { apply_saved(read_toml(in), described, made); });
  for (const option& one : options_of(made.chosen))
    if (one.values == takes::one_required && !made.values.contains(one.name))
      throw bad_input(one.name + " is required");
  return made;
}

} // namespace program
