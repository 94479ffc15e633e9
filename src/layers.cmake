# What it takes to compile against the headers in src.
add_library(textlogit_internals INTERFACE)
target_include_directories(textlogit_internals INTERFACE ${CMAKE_CURRENT_LIST_DIR})
target_include_directories(textlogit_internals SYSTEM INTERFACE
  ${EIGEN_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_compile_definitions(textlogit_internals INTERFACE XXH_INLINE_ALL)

# add_layer(<name> [USES <layer>...] [FILES <file>...])
#
# Makes the object library textlogit_<name> from the files, by default those of the folder <name>.
# It fails to build if one of them includes a header of a layer that it does not use.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;FILES")
  if(NOT layer_FILES)
    file(GLOB_RECURSE layer_FILES CONFIGURE_DEPENDS ${name}/*.[ch]pp)
  endif()
  set(visible ${name})
  foreach(used ${layer_USES})
    get_target_property(theirs textlogit_${used} VISIBLE_LAYERS)
    list(APPEND visible ${theirs})
  endforeach()
  list(REMOVE_DUPLICATES visible)

  set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
  add_custom_command(OUTPUT ${name}.checked
    COMMAND ${CMAKE_COMMAND} "-Dfiles=${layer_FILES}" "-Dvisible=${visible}" -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    DEPENDS ${layer_FILES} ${check} ${CMAKE_CURRENT_LIST_FILE}
    COMMENT "Checking the includes of ${name}"
    VERBATIM)
  add_library(textlogit_${name} OBJECT ${layer_FILES} ${name}.checked)
  target_link_libraries(textlogit_${name} PRIVATE textlogit_internals)
  set_target_properties(textlogit_${name} PROPERTIES
    VISIBLE_LAYERS "${visible}" LINKER_LANGUAGE CXX)
endfunction()
