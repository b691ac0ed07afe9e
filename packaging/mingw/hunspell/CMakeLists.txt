cmake_minimum_required(VERSION 3.25)
project(hunspell CXX)

set(code ${SOURCES}/src/hunspell)
file(GLOB sources ${code}/*.cxx)
add_library(hunspell SHARED ${sources})
target_compile_definitions(hunspell PRIVATE BUILDING_LIBHUNSPELL)
file(WRITE ${PROJECT_BINARY_DIR}/hunspell.pc "Name: hunspell\nDescription: Spell checker\nVersion: 1.7\n"
    "Libs: -L${CMAKE_INSTALL_PREFIX}/lib -lhunspell\nCflags: -I${CMAKE_INSTALL_PREFIX}/include/hunspell\n")
install(TARGETS hunspell)
install(DIRECTORY ${code} TYPE INCLUDE FILES_MATCHING PATTERN *.h PATTERN *.hxx)
install(FILES ${PROJECT_BINARY_DIR}/hunspell.pc DESTINATION lib/pkgconfig)
