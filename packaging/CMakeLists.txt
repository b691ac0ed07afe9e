include(GNUInstallDirs)
set(app_id org.shallot.Shallot)

install(TARGETS shallot shallot-cli BUNDLE DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/shallot)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/resources/examples
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/shallot)
install(DIRECTORY ${korean_dictionary}/ DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/shallot/korean)

set(CPACK_PACKAGE_NAME shallot)
set(CPACK_PACKAGE_VENDOR "The Shallot developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for reviewing requirements in English and Korean")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32 OR APPLE)
    include(bundle.cmake)
else()
    add_subdirectory(linux)
    include(linux/deb.cmake)
endif()
include(CPack)
