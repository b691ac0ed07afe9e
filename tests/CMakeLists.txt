find_package(Qt6 REQUIRED COMPONENTS Test)

# One program for all suites keeps the build short. Each test_*.cpp is one CTest test.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS test_*.cpp)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(FILTER suites EXCLUDE REGEX test_write_failures)
endif()
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
qt_add_executable(shallot-tests ${support} ${suites})
set_target_properties(shallot-tests PROPERTIES AUTOMOC ON)
target_link_libraries(shallot-tests PRIVATE shallot_views shallot_servers Qt6::Network Qt6::Test PkgConfig::LibZip)
target_precompile_headers(shallot-tests PRIVATE <QtTest/QtTest> <QtWidgets/QtWidgets> <tl/expected.hpp>)
target_compile_definitions(shallot-tests PRIVATE SHALLOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(shallot-tests shallot-cli)

foreach(path IN LISTS suites)
    get_filename_component(suite ${path} NAME_WE)
    add_test(NAME ${suite} COMMAND shallot-tests ${suite})
    set_tests_properties(${suite} PROPERTIES TIMEOUT 300)
endforeach()

qt_add_executable(shallot-benchmark benchmarks/benchmark.cpp)
target_link_libraries(shallot-benchmark PRIVATE shallot_views Qt6::Test)

add_subdirectory(fuzz)
