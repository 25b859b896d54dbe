#pragma once

// What the module imports from JavaScript. src/engine/instance.ts is the other side.

#include <cstddef>

#ifdef __wasm__
#define EXODDS_IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name
#else
#define EXODDS_IMPORT(name) name // for clang-tidy, which reads these files as native code
#endif

namespace host {

void EXODDS_IMPORT(copy_message)(char* into);
void EXODDS_IMPORT(reply)(const char* json, std::size_t size);

/// Returns how many bytes it copied from the file at that position in the message, or -1.
int EXODDS_IMPORT(read_file)(std::size_t file, double offset, char* into, std::size_t room);

/// `share` is of the task, or of the budget if the task is empty.
void EXODDS_IMPORT(report_progress)(const char* task, std::size_t size, double share);

/// What an estimate's plan scores so far, as text.
void EXODDS_IMPORT(report_rough)(const char* figure, std::size_t size);

/// A new note of an estimate that is handed over to other workers.
void EXODDS_IMPORT(keep_note)(const char* bytes, std::size_t size);

/// Applies NFKC_Casefold, and returns how many bytes it copied.
std::size_t EXODDS_IMPORT(fold_case)(const char* text, std::size_t size, char* into, std::size_t room);

} // namespace host
