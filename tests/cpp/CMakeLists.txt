find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(textlogit_tests ${tests})
target_link_libraries(textlogit_tests PRIVATE textlogit textlogit_internals distiller GTest::gmock_main)
target_include_directories(textlogit_tests PRIVATE .)
target_compile_definitions(textlogit_tests PRIVATE TEXTLOGIT_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
# Optimising the tests themselves would only slow the build.
target_compile_options(textlogit_tests PRIVATE -O0)
gtest_discover_tests(textlogit_tests DISCOVERY_MODE PRE_TEST)
