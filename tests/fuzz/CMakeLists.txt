# Without libFuzzer the entry point is still compiled, so that it keeps up with the code.
add_library(shallot_fuzz_entry OBJECT fuzz.cpp ../support/office_files.cpp ../support/hwp_files.cpp)
target_compile_definitions(shallot_fuzz_entry PRIVATE SHALLOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(shallot_fuzz_entry PUBLIC shallot_core Qt6::Gui PkgConfig::LibZip)
if(SHALLOT_FUZZ)
    add_executable(shallot-fuzz)
    target_link_libraries(shallot-fuzz PRIVATE shallot_fuzz_entry)
    target_link_options(shallot-fuzz PRIVATE -fsanitize=fuzzer)
endif()
