include(layers.cmake)

# A layer is a folder. It may include the layers that it uses, and those that they use.
add_layer(common)
add_layer(text USES common)
add_layer(learn USES common)
add_layer(features USES text)
add_layer(model USES features learn)
add_layer(format USES model)
add_layer(train USES format)
add_layer(course USES features learn)

add_library(textlogit STATIC)
foreach(layer common text learn features model format train course)
  target_sources(textlogit PRIVATE $<TARGET_OBJECTS:textlogit_${layer}>)
endforeach()
target_link_libraries(textlogit PUBLIC textlogit_internals)

if(EMSCRIPTEN)
  # The engines are downloaded, so only what runs for each token or row is compiled for speed. Loops
  # that gain from SIMD use it by hand; vectorising the others made them larger and slower.
  file(GLOB hot text/*.cpp features/*.cpp)
  list(FILTER hot EXCLUDE REGEX "(accents|general_forms|tallies|vocabulary)[.]cpp")
  foreach(name admm_solver dual_solver gradient_descent lane_loss lazy_weights loss objective)
    list(APPEND hot learn/${name}.cpp)
  endforeach()
  foreach(name format/file_reader model/folded_words model/model
      model/term_rows model/text_scorer)
    list(APPEND hot ${name}.cpp)
  endforeach()
  set_source_files_properties(${hot} PROPERTIES
    COMPILE_OPTIONS "-O2;-fno-unroll-loops;-fno-vectorize;-fno-slp-vectorize")

  add_subdirectory(wasm)
endif()
