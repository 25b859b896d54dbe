#pragma once

#include <exodds/core/detail/printing.hpp>

#include <cstddef>
#include <stdexcept>
#include <string>

namespace exodds {

/// Where in some input a fault lies. A part that is not known is empty or 0.
struct location {
  std::string source = {}; ///< A file, an option or a field.
  std::size_t line = 0;
  std::size_t column = 0;   ///< In characters.
  std::string excerpt = {}; ///< The text of that line, so that the place can be shown.
  EXODDS_PRINTS_FIELDS(location, source, line, column, excerpt)
};

/// Base of everything that exodds throws.
class error : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;

  /// The outermost source that was named, with the innermost line and column.
  [[nodiscard]] const location& where() const { return where_; }

  /// Records an enclosing place, and puts it before the message: `deck.txt: line 3: ...`.
  void locate(const location& place) {
    if (place.column != 0 && where_.column != 0 && place.source == where_.source) return;
    std::string prefix;
    if (!place.source.empty()) {
      where_.source = place.source;
      prefix = place.source + ": ";
    }
    if (place.line != 0) prefix += "line " + std::to_string(place.line) + (place.column != 0 ? ", " : ": ");
    if (place.column != 0) prefix += "column " + std::to_string(place.column) + ": ";
    if (where_.line == 0) where_.line = place.line;
    if (where_.column == 0) {
      where_.column = place.column;
      where_.excerpt = place.excerpt;
    }
    std::runtime_error::operator=(std::runtime_error(prefix + what()));
  }

  /// Puts a way out after the message, for a caller that knows one in its own user's terms.
  void advise(const std::string& advice) {
    std::runtime_error::operator=(std::runtime_error(what() + ("; " + advice)));
  }

private:
  location where_;
};

/// A value breaks a rule. The message names both.
class bad_input : public error {
public:
  using error::error;
};

/// The work or the answer would pass a limit or the caller's budget.
class too_large : public error {
public:
  using error::error;
};

/// The limit that was passed is the budget's, so the caller can raise it. The message ends by saying so.
class over_budget : public too_large {
public:
  using too_large::too_large;
};

/// A condition can never hold, or a loop may never end.
class impossible : public error {
public:
  using error::error;
};

/// The budget's progress callback asked to stop.
class cancelled : public error {
public:
  using error::error;
};

} // namespace exodds
