file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
qt_add_executable(shallot-cli ${cli_sources})
target_link_libraries(shallot-cli PRIVATE shallot_pdf shallot_gitlab shallot_servers)
target_compile_definitions(shallot-cli PRIVATE QT_NO_CAST_FROM_ASCII)
target_precompile_headers(shallot-cli PRIVATE <QtCore/QtCore> <tl/expected.hpp>)
# The macros of <windows.h> must not reach other sources.
set_source_files_properties(cli/streams.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
shallot_windows_resources(shallot-cli "Shallot's command line")

qt_add_executable(shallot WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(shallot PRIVATE shallot_views)
target_compile_definitions(shallot PRIVATE QT_NO_CAST_FROM_ASCII)
shallot_windows_resources(shallot Shallot)
