# Windows and macOS, where a package carries the libraries and the data that Debian has in packages of their own.
set(SHALLOT_DICTIONARIES "" CACHE PATH "The folder with Hunspell's en_US and en_GB")
set(SHALLOT_FONTS "" CACHE PATH "The folder with the fonts NanumBarunGothic and DejaVu Sans Mono")
set(SHALLOT_LICENCES "" CACHE PATH "The folder with the licence notices of all that the package carries")
find_path(SHALLOT_POPPLER_DATA cMap/Adobe-Korea1/UniKS-UTF16-H PATHS ${CMAKE_PREFIX_PATH} PATH_SUFFIXES share/poppler
    DOC "The folder with poppler-data")

if(WIN32)
    set(programs ${CMAKE_INSTALL_BINDIR})
    set(window ${programs}/shallot.exe)
    include(win32/package.cmake)
else()
    set(programs shallot.app/Contents/MacOS)
    set(window shallot.app)
    set(CPACK_GENERATOR DragNDrop)
    set(CPACK_RESOURCE_FILE_LICENSE ${CMAKE_CURRENT_SOURCE_DIR}/notices.txt)
    set_target_properties(shallot PROPERTIES MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id} MACOSX_BUNDLE_BUNDLE_NAME Shallot
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
    install(TARGETS shallot-cli DESTINATION ${programs})
endif()

function(bundle_folder variable destination)
    if(${variable})
        install(DIRECTORY ${${variable}}/ DESTINATION ${destination} ${ARGN})
    else()
        install(CODE "message(WARNING \"${variable} is not set, so the package lacks ${destination}.\")")
    endif()
endfunction()

set(data ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES notices.txt DESTINATION ${data}/doc/shallot)
bundle_folder(SHALLOT_DICTIONARIES ${programs}/dictionaries FILES_MATCHING PATTERN "en_US.*" PATTERN "en_GB.*")
bundle_folder(SHALLOT_FONTS ${data}/shallot/fonts)
bundle_folder(SHALLOT_LICENCES ${data}/doc/shallot/licences)
bundle_folder(SHALLOT_POPPLER_DATA ${data}/poppler)

if(CMAKE_CROSSCOMPILING)
    include(mingw/deploy.cmake)
else()
    qt_generate_deploy_script(TARGET shallot OUTPUT_SCRIPT deploy
        CONTENT "qt_deploy_runtime_dependencies(EXECUTABLE ${window})")
    install(SCRIPT ${deploy})
endif()
