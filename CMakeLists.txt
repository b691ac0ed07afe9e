cmake_minimum_required(VERSION 3.25)
project(Shallot VERSION 0.1.0 DESCRIPTION "A workbench for reviewing requirements" LANGUAGES CXX)

set(SHALLOT_KSYNTAX AUTO CACHE STRING "Colour markup with KSyntaxHighlighting: AUTO, ON or OFF")
set_property(CACHE SHALLOT_KSYNTAX PROPERTY STRINGS AUTO ON OFF)

option(SHALLOT_FUZZ "Link shallot-fuzz, which needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Otherwise position-independent code may not inline one of our functions into another.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache passes over precompiled headers unless it is told this.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Widgets Svg LinguistTools)
find_package(Qt6Keychain REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(valijson REQUIRED)
find_package(pugixml REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(ZLIB REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
include_directories(SYSTEM ${DTL_INCLUDE_DIR})
find_package(PkgConfig REQUIRED)
pkg_check_modules(Hunspell REQUIRED IMPORTED_TARGET hunspell)
pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Poppler REQUIRED IMPORTED_TARGET poppler-cpp>=0.89)
pkg_check_modules(Uchardet REQUIRED uchardet)
include(packaging/korean.cmake)
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

if(SHALLOT_KSYNTAX STREQUAL "AUTO")
    find_package(KF6SyntaxHighlighting QUIET)
elseif(SHALLOT_KSYNTAX)
    find_package(KF6SyntaxHighlighting REQUIRED)
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15)
    # It crashes on consteval constructors, so with it most ids of messages are looked up while running.
    add_compile_definitions(consteval=constexpr)
endif()
if(WIN32)
    enable_language(RC)
    find_package(Iconv REQUIRED)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # Linux's 8 MB for every thread, by which the limits on nesting were set.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MSVC)
    # Joined sources need more sections, and the tables of names more steps, than it allows by default.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/W4;/utf-8;/bigobj;/constexpr:steps10000000>")
else()
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # It takes the move of an empty std::optional for a read of its value, wherever it happens to inline one.
    add_compile_options(-Wno-maybe-uninitialized)
endif()

# A layer is a static library of every source in the given folders. It sees only the layers that it links.
function(shallot_layer name)
    cmake_parse_arguments(LAYER "" "" "FOLDERS;LINKS;PRECOMPILE" ${ARGN})
    foreach(folder IN LISTS LAYER_FOLDERS)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${found})
    endforeach()
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${LAYER_LINKS})
    target_compile_definitions(${name} PRIVATE QT_NO_CAST_FROM_ASCII)
    target_precompile_headers(${name} PRIVATE <algorithm> <memory> <optional> <span> <tl/expected.hpp> ${LAYER_PRECOMPILE})
endfunction()

# Writes a header with the sorted top-level keys of some YAML files, so that the compiler can check a name against them
# (see core/base/name_table.h). The header changes only when the keys do, so editing a value compiles nothing.
function(shallot_name_table target)
    cmake_parse_arguments(TABLE "" "HEADER;VARIABLE;YAML" "" ${ARGN})
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${TABLE_YAML})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(names "")
    foreach(path IN LISTS files)
        # Not file(STRINGS): a line with an open bracket would swallow the next ones in CMake's list.
        file(READ ${path} text)
        string(REGEX MATCHALL "\n[A-Za-z][A-Za-z0-9._-]*:" keys "\n${text}")
        list(APPEND names ${keys})
    endforeach()
    list(TRANSFORM names REPLACE "[\n:]" "")
    list(REMOVE_DUPLICATES names)
    list(SORT names)
    list(LENGTH names count)
    list(JOIN names "\",\n    \"" rows)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${TABLE_HEADER} @ONLY CONTENT [[
// Made by CMake from @TABLE_YAML@.
#pragma once

#include <array>
#include <string_view>

namespace shallot {

inline constexpr std::array<std::string_view, @count@> @TABLE_VARIABLE@{
    "@rows@"};

} // namespace shallot
]])
    target_include_directories(${target} PUBLIC ${PROJECT_BINARY_DIR}/generated)
endfunction()

include(packaging/win32/resources.cmake)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(models)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
