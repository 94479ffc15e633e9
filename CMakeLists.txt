cmake_minimum_required(VERSION 3.20)
file(READ package.json manifest)
string(JSON version GET "${manifest}" version)
project(textlogit VERSION ${version} LANGUAGES CXX)

option(TEXTLOGIT_TESTS "Build the tests (needs GoogleTest)" OFF)
option(TEXTLOGIT_RECIPES "Build the tools that the recipes call" OFF)
option(TEXTLOGIT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TEXTLOGIT_FUZZ "Build the libFuzzer targets in place of the tests (needs Clang)" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Eigen and xxHash are used as headers alone. `npm test` installs them in the user's cache.
if("$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(cached_headers "$ENV{HOME}/.cache/textlogit/libraries/include")
else()
  set(cached_headers "$ENV{XDG_CACHE_HOME}/textlogit/libraries/include")
endif()
set(search HINTS "${cached_headers}" NO_CMAKE_FIND_ROOT_PATH)
if(EMSCRIPTEN)
  list(APPEND search NO_DEFAULT_PATH) # /usr/include would bring the host's C library with it.
endif()
find_path(EIGEN_INCLUDE_DIR Eigen/Core PATH_SUFFIXES eigen3 ${search})
find_path(XXHASH_INCLUDE_DIR xxhash.h ${search})
if(NOT EIGEN_INCLUDE_DIR OR NOT XXHASH_INCLUDE_DIR)
  message(FATAL_ERROR "textlogit needs the headers of Eigen (3.4 or later) and xxHash (0.8). "
    "Install them (Debian: libeigen3-dev libxxhash-dev; Homebrew: eigen xxhash), or run "
    "`npm test` once, which takes them from conda-forge.")
endif()

# Without fused multiply-add, native and WebAssembly builds round alike.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
if(TEXTLOGIT_SANITIZE)
  add_compile_options(-O1 -g1 -UNDEBUG -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined
    -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(EMSCRIPTEN)
  # Eigen vectorises through Emscripten's SSE headers, which map onto WebAssembly SIMD.
  # xxhash.h includes emscripten.h inside extern "C", where templates fail, so it comes first.
  add_compile_options(-msimd128 -msse4.2 -includeemscripten.h -fwasm-exceptions)
  set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
else()
  set(CMAKE_POSITION_INDEPENDENT_CODE ON) # So that a shared library can take it in.
endif()

add_subdirectory(src)
if(TEXTLOGIT_RECIPES OR TEXTLOGIT_TESTS)
  add_executable(table_tool recipes/vectors/table_tool.cpp)
  target_link_libraries(table_tool PRIVATE textlogit textlogit_internals)
  add_library(distiller STATIC recipes/sentiment/distiller/distiller.cpp)
  target_include_directories(distiller PUBLIC recipes/sentiment/distiller)
  target_link_libraries(distiller PUBLIC textlogit textlogit_internals)
  add_executable(distil recipes/sentiment/distiller/main.cpp)
  target_link_libraries(distil PRIVATE distiller)
endif()
if(TEXTLOGIT_FUZZ)
  add_subdirectory(tests/fuzz)
elseif(TEXTLOGIT_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
