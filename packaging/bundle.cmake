# Windows and macOS, where a package carries its libraries and dictionaries. Neither has been tried.
set(SHALLOT_DICTIONARIES "" CACHE PATH "The folder with Hunspell's en_US and en_GB, to go beside the programs")

set(CPACK_PACKAGE_INSTALL_DIRECTORY Shallot)
set(CPACK_RESOURCE_FILE_LICENSE ${CMAKE_CURRENT_SOURCE_DIR}/notices.txt)
if(WIN32)
    set(programs ${CMAKE_INSTALL_BINDIR})
    set(window ${programs}/shallot.exe)
    set(CPACK_GENERATOR NSIS ZIP)
    set(CPACK_PACKAGE_EXECUTABLES shallot Shallot)
    set(CPACK_NSIS_MODIFY_PATH ON)
    include(InstallRequiredSystemLibraries)
else()
    set(programs shallot.app/Contents/MacOS)
    set(window shallot.app)
    set(CPACK_GENERATOR DragNDrop)
    set_target_properties(shallot PROPERTIES MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id} MACOSX_BUNDLE_BUNDLE_NAME Shallot
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
    install(TARGETS shallot-cli DESTINATION ${programs})
endif()

install(FILES notices.txt DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/shallot)
if(SHALLOT_DICTIONARIES)
    install(DIRECTORY ${SHALLOT_DICTIONARIES}/ DESTINATION ${programs}/dictionaries
        FILES_MATCHING PATTERN "en_US.*" PATTERN "en_GB.*")
endif()
qt_generate_deploy_script(TARGET shallot OUTPUT_SCRIPT deploy
    CONTENT "qt_deploy_runtime_dependencies(EXECUTABLE ${window})")
install(SCRIPT ${deploy})
