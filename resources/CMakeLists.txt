find_path(WORDNET_DIR cntlist.rev PATHS /usr/share/wordnet PATH_SUFFIXES wordnet dict REQUIRED
    DOC "The folder with WordNet's index.*, *.exc and cntlist.rev")

add_executable(compile-word-classes wordnet/compile_word_classes.cpp wordnet/word_kinds.cpp)
set_target_properties(compile-word-classes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(word_classes ${CMAKE_CURRENT_BINARY_DIR}/word-classes.bin)
add_custom_command(OUTPUT ${word_classes}
    COMMAND compile-word-classes ${WORDNET_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/wordnet/judging_senses.txt ${word_classes}
    DEPENDS compile-word-classes wordnet/judging_senses.txt
    COMMENT "Compiling word classes from WordNet")

# A library needs a source, even one that only carries resources.
set(no_code ${CMAKE_CURRENT_BINARY_DIR}/no_code.cpp)
file(CONFIGURE OUTPUT ${no_code} CONTENT "")

file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    catalogue/* gherkin/* guides/* lexicons/* libreoffice/* messages/* patterns/* profiles/* reports/* servers/* stories/* topics/*)
add_library(shallot_data STATIC ${no_code})
target_link_libraries(shallot_data PRIVATE Qt6::Core)
qt_add_resources(shallot_data data PREFIX / FILES ${data})
# Uncompressed, so that it is searched in place.
qt_add_resources(shallot_data words PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} OPTIONS --no-compress FILES ${word_classes})

file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* examples/*)
add_library(shallot_assets STATIC ${no_code})
target_link_libraries(shallot_assets PRIVATE Qt6::Core)
qt_add_resources(shallot_assets assets PREFIX / FILES ${assets})
qt_add_translations(shallot_assets
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/shallot_ko.ts ${PROJECT_SOURCE_DIR}/translations/shallot_en.ts
    RESOURCE_PREFIX /translations
    LRELEASE_OPTIONS -silent)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(shallot_assets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
