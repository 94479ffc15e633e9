# One libFuzzer executable for each *_fuzz.cpp, under AddressSanitizer and UBSan.
set(checks -O1 -g -UNDEBUG -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,fuzzer-no-link
  -fno-sanitize-recover=all
  -fno-sanitize=function) # Clang 14 cannot compile coroutines with that check.
target_compile_options(textlogit_internals INTERFACE ${checks})

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE ../cpp)
  target_link_libraries(${name} PRIVATE textlogit textlogit_internals)
  target_link_options(${name} PRIVATE -fsanitize=address,undefined,fuzzer)
endforeach()
