cmake_minimum_required(VERSION 3.25)
project(iconv C)

add_library(iconv STATIC ${SOURCES}/glib/win_iconv.c)
file(WRITE ${PROJECT_BINARY_DIR}/iconv.h [[
#pragma once
#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif
typedef void* iconv_t;
iconv_t iconv_open(const char* to, const char* from);
int iconv_close(iconv_t converter);
size_t iconv(iconv_t converter, char** in, size_t* inLeft, char** out, size_t* outLeft);
#ifdef __cplusplus
}
#endif
]])
install(TARGETS iconv)
install(FILES ${PROJECT_BINARY_DIR}/iconv.h TYPE INCLUDE)
