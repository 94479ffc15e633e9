#pragma once

/// Marks a function that runs too seldom for its speed to matter, so that it is compiled for the
/// least size whatever its file's flags. The engines are downloaded.
#if __has_cpp_attribute(clang::minsize)
#define TEXTLOGIT_COLD [[gnu::cold, clang::minsize]]
#else
#define TEXTLOGIT_COLD [[gnu::cold]]
#endif
