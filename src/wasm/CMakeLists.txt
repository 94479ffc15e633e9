# Two engines from the same sources. The small one binds what a loaded model needs, and the linker
# drops the rest.
file(GLOB for_models boundary.* evaluation_bindings.cpp model_bindings.cpp terminate.cpp)
file(GLOB for_training CONFIGURE_DEPENDS *.[ch]pp)
list(REMOVE_ITEM for_training ${for_models})
add_layer(wasm USES format FILES ${for_models})
add_layer(wasm_training USES wasm train course FILES ${for_training})
foreach(bindings textlogit_wasm textlogit_wasm_training)
  target_compile_options(${bindings} PRIVATE -Oz -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endforeach()

function(add_engine name)
  set(prelude ${CMAKE_CURRENT_SOURCE_DIR}/instantiate.js)
  set(library ${CMAKE_CURRENT_SOURCE_DIR}/lean_embind.js)
  add_executable(${name}.engine)
  set_target_properties(${name}.engine PROPERTIES OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LINK_DEPENDS "${prelude};${library}")
  # The library overrides parts of Embind's, so it comes after that.
  target_link_libraries(${name}.engine PRIVATE ${ARGN} textlogit embind --js-library=${library})
  target_link_options(${name}.engine PRIVATE -Oz -msimd128 -fwasm-exceptions -fno-rtti --no-entry
    # The minimal runtime takes a compiled module. It fetches nothing and evaluates no code.
    -Wno-version-check -sMINIMAL_RUNTIME -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sEXPORTED_RUNTIME_METHODS=HEAPU8
    -sEXPORT_KEEPALIVE --pre-js=${prelude}
    # A failed allocation throws std::bad_alloc. A stack placed first traps when it overflows.
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sINITIAL_HEAP=1MB -sABORTING_MALLOC=0
    -sSTACK_SIZE=1MB -Wl,--stack-first
    # Memory never shrinks, so it should not grow far past what is needed.
    -sMEMORY_GROWTH_GEOMETRIC_CAP=8MB
    # V8 optimises a function only between its calls, so a helper must not melt into a long loop.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60,--traps-never-happen
    --profiling-funcs)
endfunction()

add_engine(textlogit textlogit_wasm textlogit_wasm_training)
add_engine(textlogit.predict textlogit_wasm)
# V8 may collect garbage at each growth, and a training grows fast.
target_link_options(textlogit.engine PRIVATE -sMEMORY_GROWTH_GEOMETRIC_STEP=1)
# This allocator gzips to 3 KB less. It would slow training by a tenth, but prediction seldom calls it.
target_link_options(textlogit.predict.engine PRIVATE -sMALLOC=emmalloc)
# Training needs these fast. The small engine has them only to load, evaluate, prune and cut a new
# word, so it takes copies that are compiled for size, and the linker passes over the library's.
target_sources(textlogit.predict.engine PRIVATE ../common/lists.cpp ../features/copies.cpp
  ../features/corpus.cpp ../features/term_finder.cpp ../format/file_writer.cpp
  ../format/pruner.cpp ../format/rounder.cpp)
target_compile_options(textlogit.predict.engine PRIVATE -Oz)
target_link_libraries(textlogit.predict.engine PRIVATE textlogit_internals)
