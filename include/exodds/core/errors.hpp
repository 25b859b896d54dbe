#pragma once

#include <stdexcept>

namespace exodds {

/// Base of everything that exodds throws.
class error : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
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
