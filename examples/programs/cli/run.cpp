#include "run.hpp"

#include "../commands/encoding.hpp"
#include "columns.hpp"
#include "command_line.hpp"
#include "console.hpp"
#include "files.hpp"
#include "progress_line.hpp"
#include "saved_options.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>

namespace cli {
namespace {

using exodds::text::printable;

struct refusal : std::runtime_error {
  explicit refusal(const commands::failure& failure) : runtime_error(failure.message), place(failure.place) {}
  exodds::location place;
};

/// Removes an option that only the command line knows, and returns its last value.
std::optional<std::string> take(commands::request& asked, const std::string& name) {
  std::optional<std::string> value;
  for (auto* layer : {&asked.saved, &asked.given}) {
    for (const exodds::setting& one : *layer)
      if (one.name == name) value = one.value;
    std::erase_if(*layer, [&](const exodds::setting& one) { return one.name == name; });
  }
  return value;
}

/// TOML is UTF-8 by definition, so `--encoding` does not apply to it.
void load_saved(const commands::program& described, const std::string& name, disk_files& files,
                commands::request& asked) {
  exodds::text::in_context(commands::file_label(name), [&] {
    commands::read_text(*files.open(name), "", [&](exodds::text::line_reader& lines) {
      asked.saved = read_saved_options(lines, described, asked.command);
    });
  });
}

/// A variable counts as a saved option, unless the file has that option too.
void load_environment(const commands::program& described, commands::request& asked) {
  for (const commands::option& one : described.find(asked.command).accepted) {
    const char* value =
        one.variable.empty() ? nullptr : std::getenv(one.variable.c_str()); // NOLINT(concurrency-mt-unsafe)
    const bool is_saved = std::any_of(asked.saved.begin(), asked.saved.end(),
                                      [&](const exodds::setting& saved) { return saved.name == one.name; });
    if (value != nullptr && *value != '\0' && !is_saved) asked.saved.push_back({one.name, value});
  }
}

commands::answer answer_with_progress(const commands::program& described, commands::request asked,
                                      disk_files& files) {
  progress_line line;
  asked.progress = [&](std::uint64_t done, std::uint64_t allowed) { return line.report(done, allowed); };
  asked.task_progress = [&](const std::string& task, std::uint64_t done, std::uint64_t parts) {
    line.report(task, done, parts);
  };
  asked.files_under = disk_files::files_under;
  auto result = commands::run(described, asked, [&](const std::string& name) { return files.open(name); });
  if (const auto* failure = std::get_if<commands::failure>(&result)) throw refusal(*failure);
  return std::get<commands::answer>(std::move(result));
}

std::string respond(const commands::program& described, const command_line& typed) {
  disk_files files;
  commands::request asked{.command = typed.command, .given = typed.values};
  if (const auto saved = take(asked, "--config")) load_saved(described, *saved, files, asked);
  load_environment(described, asked);
  asked.format = exodds::report::parse_format(take(asked, "--format").value_or("text"));
  asked.measure = terminal_width;
  const std::optional<std::string> chart_file = take(asked, "--chart");
  asked.wants_chart = chart_file.has_value();
  if (chart_file) files.require_free_for_chart(*chart_file); // before the work, as well as after it

  commands::answer result = answer_with_progress(described, std::move(asked), files);
  if (chart_file && !result.picture) throw exodds::bad_input("--chart: this answer has no chart");
  if (chart_file)
    files.save_chart(*chart_file,
                     std::visit([](const auto& picture) { return to_svg(picture); }, *result.picture));
  for (const std::string& warning : result.document.warnings)
    std::cerr << "warning: " << printable(warning) << '\n';
  return std::move(result.rendered);
}

} // namespace

int run(commands::program (*describe)(), int argc, char** argv) noexcept {
#ifdef SIGXFSZ
  (void)std::signal(SIGXFSZ, SIG_IGN); // so that a write past a quota fails, and is cleaned up
#endif
  const utf8_console console;
  try {
    const commands::program described = describe();
    const command_line typed = read_command_line(described, argc, argv);
    if (std::cout << (typed.message ? *typed.message : respond(described, typed)) << std::flush) return 0;
    std::cerr << "error: cannot write to standard output\n";
  } catch (const std::bad_alloc&) {
    std::cerr << "error: the work passed the limit of this machine's memory\n";
  } catch (const refusal& problem) {
    std::cerr << "error: " << printable(problem.what()) << '\n' << marked_excerpt(problem.place);
  } catch (const std::exception& problem) {
    std::cerr << "error: " << printable(problem.what()) << '\n';
  }
  return 2;
}

} // namespace cli
