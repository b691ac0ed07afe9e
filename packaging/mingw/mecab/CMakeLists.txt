cmake_minimum_required(VERSION 3.25)
project(mecab CXX)

set(CMAKE_CXX_STANDARD 11)
file(GLOB sources ${SOURCES}/src/*.cpp)
# These are its programs.
list(FILTER sources EXCLUDE REGEX "/mecab(-[a-z-]+)?\\.cpp$")
add_library(mecab SHARED ${sources})
target_compile_definitions(mecab PRIVATE DLL_EXPORT HAVE_GETENV HAVE_STDINT_H HAVE_UNSIGNED_LONG_LONG_INT HAVE_WINDOWS_H
    MECAB_USE_THREAD UNICODE DIC_VERSION=102 PACKAGE="mecab" VERSION="0.996" MECAB_DEFAULT_RC="mecabrc")
install(TARGETS mecab)
install(FILES ${SOURCES}/src/mecab.h TYPE INCLUDE)
