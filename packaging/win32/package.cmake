# The portable ZIP and the installer. CPack's own NSIS template demands an administrator, so the installer has a script.
set(CPACK_GENERATOR ZIP External)
set(CPACK_PACKAGE_FILE_NAME shallot-${PROJECT_VERSION}-windows-x64)
set(CPACK_EXTERNAL_ENABLE_STAGING ON)
set(CPACK_EXTERNAL_PACKAGE_SCRIPT ${CMAKE_CURRENT_LIST_DIR}/make_installer.cmake)
if(MSVC)
    include(InstallRequiredSystemLibraries)
endif()
