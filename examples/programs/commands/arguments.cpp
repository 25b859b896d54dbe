#include "arguments.hpp"

#include "encoding.hpp"

#include <algorithm>
#include <array>
#include <thread>

namespace commands {
namespace {

std::vector<std::string> values_of(const std::vector<exodds::setting>& settings, const std::string& name) {
  std::vector<std::string> values;
  for (const exodds::setting& one : settings)
    if (one.name == name) values.push_back(one.value);
  return values;
}

} // namespace

unsigned cores() { return std::clamp(std::thread::hardware_concurrency(), 1U, 64U); }

arguments::arguments(const request& asked, const file_source& files, std::vector<std::string>& warnings)
    : request_(&asked), files_(&files), warnings_(&warnings) {
  const auto times = static_cast<std::uint64_t>(whole("--budget", "1", 1, 1'000'000));
  const exodds::budget usual;
  exodds::budget scaled{usual.work * times, usual.outcomes * times, usual.bytes * times};
  scaled.threads = cores();
  if (asked.progress)
    scaled.progress = [&asked, allowed = scaled.work](std::uint64_t done) {
      return asked.progress(done, allowed);
    };
  meter_ = exodds::work_meter(std::move(scaled));
}

bool arguments::has(const std::string& name) const { return !all(name).empty(); }

bool arguments::is_typed(const std::string& name) const { return !values_of(given(), name).empty(); }

bool arguments::is_on(const std::string& flag) const {
  constexpr std::array<std::string_view, 8> switches{"false", "true", "off", "on", "no", "yes", "0", "1"};
  return read(flag, "false",
              [&](const std::string& value) { return text::find_name("value", value, switches) % 2 == 1; });
}

std::vector<std::string> arguments::all(const std::string& name) const {
  std::vector<std::string> values = values_of(given(), name);
  return values.empty() ? values_of(saved(), name) : values;
}

std::vector<std::string> arguments::items(const std::string& name) const {
  std::vector<std::string> pieces;
  for (const std::string& value : all(name))
    for (const std::string_view piece : text::split(value, ";")) pieces.emplace_back(piece);
  return pieces;
}

std::string arguments::text(const std::string& name, const std::string& fallback) const {
  return has(name) ? all(name).back() : fallback;
}

exodds::rational arguments::number(const std::string& name, const std::string& fallback) const {
  return read(name, fallback, [](const std::string& digits) {
    if (digits.size() > 100) throw exodds::too_large(quote(digits) + " is past the limit of 100 characters");
    return exodds::parse_rational(digits);
  });
}

exodds::rational arguments::probability(const std::string& name, const std::string& fallback) const {
  exodds::rational value = number(name, fallback);
  if (value < 0 || value > 1)
    throw exodds::bad_input(concat(name, " is ", value, ", but must be from 0 to 1"));
  return value;
}

void arguments::read_file(const std::string& name, const file_reader& read) const {
  const std::string label = file_label(name);
  in_context(label, [&] {
    try {
      read_text(*(*files_)(name), text("--encoding"), [&](text::line_reader& lines) {
        for (const std::string& warning : read(lines)) warn(concat(label, ": ", warning));
      });
    } catch (text::bad_encoding& problem) {
      problem.advise(
          "name its encoding with --encoding, such as cp1252 for Western Windows, cp949 for Korean or "
          "cp932 for Japanese");
      throw;
    }
  });
}

std::optional<std::vector<std::string>> arguments::files_under(const std::string& name) const {
  return request_->files_under ? request_->files_under(name) : std::nullopt;
}

void arguments::report_progress(const std::string& task, std::uint64_t done, std::uint64_t parts) const {
  if (request_->task_progress) request_->task_progress(task, done, parts);
}

void arguments::report_rough(const std::string& figure) const {
  if (request_->rough_figure) request_->rough_figure(figure);
}

void arguments::warn(std::string warning) const {
  if (std::find(warnings_->begin(), warnings_->end(), warning) == warnings_->end())
    warnings_->push_back(std::move(warning));
}

std::string file_label(const std::string& name) { return name == "-" ? "standard input" : name; }

} // namespace commands
