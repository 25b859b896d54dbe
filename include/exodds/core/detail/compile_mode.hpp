#pragma once

// A header declares its heavy functions, and the `.ipp` file beside it defines them. By default the header
// includes that file. With EXODDS_COMPILED it does not, and the sources in `compiled/` define them once.
//
// A compiler instantiates all that an inline function uses, called or not. So a function that is never passed
// by name may be EXODDS_LAZY: a template of no arguments, which costs only the programs that call it.

#ifdef EXODDS_COMPILED
#define EXODDS_INLINE
#define EXODDS_LAZY
#define EXODDS_INSTANCE extern template
#else
#define EXODDS_INLINE inline
#define EXODDS_LAZY template <class...>
#endif
