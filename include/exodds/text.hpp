#pragma once

// Reading what users type and save, and wording the messages that they get back.

#include <exodds/text/context.hpp>
#include <exodds/text/line_reader.hpp>
#include <exodds/text/names.hpp>
#include <exodds/text/printable.hpp>
#include <exodds/text/strings.hpp>
