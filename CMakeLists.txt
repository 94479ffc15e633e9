cmake_minimum_required(VERSION 3.20)
project(textlogit LANGUAGES CXX)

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
endif()

file(GLOB sources CONFIGURE_DEPENDS src/*/*.cpp)
list(FILTER sources EXCLUDE REGEX src/wasm/)
add_library(textlogit STATIC ${sources})
target_include_directories(textlogit PUBLIC src)
target_include_directories(textlogit SYSTEM PUBLIC ${EIGEN_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_compile_definitions(textlogit PUBLIC XXH_INLINE_ALL)

if(EMSCRIPTEN)
  # The engine is downloaded, so only what runs for each token or row is compiled for speed. Loops
  # that gain from SIMD use it by hand; vectorising the others made them larger and slower.
  file(GLOB hot src/text/*.cpp src/features/*.cpp)
  foreach(name admm_solver dual_solver gradient_descent lane_loss lazy_weights loss objective)
    list(APPEND hot src/learn/${name}.cpp)
  endforeach()
  foreach(name format/file_reader format/file_writer format/pruner model/folded_words model/model
      model/term_rows model/text_scorer)
    list(APPEND hot src/${name}.cpp)
  endforeach()
  set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
  set_source_files_properties(${hot} PROPERTIES
    COMPILE_OPTIONS "-O2;-fno-unroll-loops;-fno-vectorize;-fno-slp-vectorize")

  file(GLOB bindings CONFIGURE_DEPENDS src/wasm/*.cpp)
  add_executable(engine ${bindings})
  target_compile_options(engine PRIVATE -Oz)
  set_target_properties(engine PROPERTIES OUTPUT_NAME textlogit)
  target_link_libraries(engine PRIVATE textlogit embind)
  target_link_options(engine PRIVATE -Oz -msimd128 -fwasm-exceptions --no-entry
    # The minimal runtime takes a compiled module. It fetches nothing and evaluates no code.
    -Wno-version-check -sMINIMAL_RUNTIME -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sEMBIND_AOT -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sEXPORTED_RUNTIME_METHODS=HEAPU8
    -sEXPORT_KEEPALIVE
    # A failed allocation throws std::bad_alloc. A stack placed first traps when it overflows.
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sINITIAL_HEAP=1MB -sABORTING_MALLOC=0
    -sSTACK_SIZE=1MB -Wl,--stack-first
    # Memory never shrinks, so it should not grow far past what is needed.
    -sMEMORY_GROWTH_GEOMETRIC_CAP=8MB
    # V8 optimises a function only between its calls, so a helper must not melt into a long loop.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
elseif(TEXTLOGIT_FUZZ)
  add_subdirectory(tests/fuzz)
else()
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
