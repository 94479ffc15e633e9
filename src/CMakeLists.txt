include(layers.cmake)

# A layer is a folder. It may include the layers that it uses, and those that they use.
add_layer(include)
add_layer(common USES include)
add_layer(text USES common)
add_layer(learn USES common)
add_layer(features USES text)
add_layer(model USES features learn)
add_layer(format USES model)
add_layer(vectors USES features)
add_layer(train USES format vectors)
add_layer(course USES features learn)

set(layers common text learn features model format vectors train course)
# Two faces stand on top: the C++ library's, and JavaScript's in wasm.
if(NOT EMSCRIPTEN)
  add_layer(api USES train)
  list(APPEND layers api)
endif()

add_library(textlogit STATIC)
add_library(textlogit::textlogit ALIAS textlogit)
foreach(layer ${layers})
  target_sources(textlogit PRIVATE $<TARGET_OBJECTS:textlogit_${layer}>)
endforeach()
target_compile_features(textlogit PUBLIC cxx_std_20)
target_include_directories(textlogit PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(EMSCRIPTEN)
  # The engines are downloaded, so only what runs for each token or row with the default options is
  # compiled for speed (-O2). What runs once a model or a fit is compiled for the least size (-Oz),
  # and the rest in between (-Os). Of the lines that name a file, the last counts.
  # Powers are taken of floats: those of doubles are slower, and need larger tables.
  foreach(layer model format train course)
    target_compile_options(textlogit_${layer} PRIVATE -Oz)
  endforeach()
  function(compile_with level)
    list(TRANSFORM ARGN APPEND .cpp)
    file(GLOB files ${ARGN})
    # Loops that gain from SIMD use it by hand; vectorising the others made them larger and slower.
    set_source_files_properties(${files} PROPERTIES
      COMPILE_OPTIONS "${level};-fno-unroll-loops;-fno-vectorize;-fno-slp-vectorize")
  endfunction()
  compile_with(-O2 common/lists text/* features/* learn/dual_solver learn/lazy_weights learn/loss
    model/folded_words model/model model/term_rows model/text_scorer format/file_reader format/file_writer
    vectors/* train/vectors/projection train/vectors/row_vectors)
  compile_with(-Os text/accents text/html_entities text/porter_stemmer text/tweet_* text/unicode
    features/class_counts features/general_forms features/named_values features/standardization
    features/tallies learn/admm_solver learn/gradient_descent learn/objective
    format/pruner format/rounder)
  compile_with(-Oz common/error text/stop_words features/cue_table features/segment*
    learn/folds learn/tag_calibration)
  # A training that fails is dropped with its whole instance, so it needs no code to unwind.
  target_compile_options(textlogit_train PRIVATE -fignore-exceptions)
  file(GLOB only_in_training learn/*_solver.cpp learn/*calibration.cpp learn/lazy_weights.cpp
    learn/moments.cpp learn/naive_bayes.cpp learn/quasi_newton.cpp features/feature_matrix.cpp
    features/informativeness.cpp features/standardization.cpp features/term_selection.cpp)
  set_property(SOURCE ${only_in_training} APPEND PROPERTY COMPILE_OPTIONS -fignore-exceptions)

  add_subdirectory(wasm)
else()
  include(CMakePackageConfigHelpers)
  include(GNUInstallDirs)
  set(package ${CMAKE_INSTALL_LIBDIR}/cmake/textlogit)
  write_basic_package_version_file(textlogitConfigVersion.cmake COMPATIBILITY SameMinorVersion)
  install(TARGETS textlogit EXPORT textlogit INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(FILES include/textlogit.hpp TYPE INCLUDE)
  install(EXPORT textlogit NAMESPACE textlogit:: FILE textlogitConfig.cmake DESTINATION ${package})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/textlogitConfigVersion.cmake DESTINATION ${package})
endif()
