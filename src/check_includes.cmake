# Fails if one of `files` includes a header from a folder of src that is not in `visible`.
# Include paths alone would not do: they miss "../", and a header that only higher layers compile.
cmake_minimum_required(VERSION 3.20)

foreach(file ${files})
  file(STRINGS ${file} includes REGEX "^ *# *include")
  foreach(include ${includes})
    string(REGEX MATCH "[\"<]([^/\">]+)/" path "${include}")
    set(folder "${CMAKE_MATCH_1}")
    if(include MATCHES "\\.\\./" OR
        (path AND IS_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/${folder} AND NOT folder IN_LIST visible))
      list(JOIN visible ", " allowed)
      message(SEND_ERROR "${file}: ${include}\nThis layer may include only: ${allowed}.")
    endif()
  endforeach()
endforeach()
