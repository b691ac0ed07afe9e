# Library names differ between releases, so a package is for the release that built it.
cmake_host_system_information(RESULT release QUERY DISTRIB_VERSION_CODENAME)
set(SHALLOT_MAINTAINER "The Shallot developers <shallot@example.invalid>" CACHE STRING "The .deb's Maintainer field")

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_RELEASE 1${release})
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${SHALLOT_MAINTAINER})
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-nanum, fonts-dejavu-core, hunspell-en-us, hunspell-en-gb, poppler-data")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, ca-certificates, qt6-wayland, fonts-noto-color-emoji")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, libreoffice-writer, libreoffice-calc")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Shallot opens Word, Excel, HWP, OpenDocument, ReqIF, PDF, sphinx-needs, Markdown and
Gherkin files, explains what is wrong with each requirement, writes the
reviewer's decisions back, and exports a PDF report. It works offline.")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(changelog ${CMAKE_CURRENT_BINARY_DIR}/changelog.Debian)
file(WRITE ${changelog} "shallot (${PROJECT_VERSION}-1${release}) ${release}; urgency=medium\n\n"
    "  * Shallot ${PROJECT_VERSION}.\n\n -- ${SHALLOT_MAINTAINER}  ${now}\n")
execute_process(COMMAND gzip -9nf ${changelog} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${changelog}.gz DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/shallot)
