# CPack runs this on the staged files. The uninstaller gets a list of them, so that it deletes nothing else.
find_program(MAKENSIS makensis PATHS "$ENV{ProgramFiles\(x86\)}/NSIS" REQUIRED)
set(stage ${CPACK_TEMPORARY_DIRECTORY})
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${stage} ${stage}/*)
# A folder then comes after all that it holds.
list(SORT entries ORDER DESCENDING)
set(removals "")
set(kilobytes 0)
foreach(entry IN LISTS entries)
    string(REPLACE "/" "\\" native "$INSTDIR/${entry}")
    if(IS_DIRECTORY ${stage}/${entry})
        string(APPEND removals "RMDir \"${native}\"\n")
    else()
        string(APPEND removals "Delete \"${native}\"\n")
        file(SIZE ${stage}/${entry} size)
        math(EXPR kilobytes "${kilobytes} + ${size} / 1024")
    endif()
endforeach()
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh "${removals}")

set(CPACK_EXTERNAL_BUILT_PACKAGES ${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe)
cmake_path(NATIVE_PATH stage stage)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${MAKENSIS} -V2 -WX -INPUTCHARSET UTF8
    -DVERSION=${CPACK_PACKAGE_VERSION} -DVENDOR=${CPACK_PACKAGE_VENDOR} -DKILOBYTES=${kilobytes} -DSTAGE=${stage}
    -DREMOVALS=${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh -DINSTALLER=${CPACK_EXTERNAL_BUILT_PACKAGES}
    ${CMAKE_CURRENT_LIST_DIR}/installer.nsi)
