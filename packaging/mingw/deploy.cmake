# Does the work of windeployqt, which a cross build lacks.
set(libraries $ENV{SHALLOT_MINGW_PREFIX})

install(DIRECTORY ${libraries}/bin/ DESTINATION ${programs} FILES_MATCHING PATTERN "*.dll" PATTERN Qt6Test.dll EXCLUDE)
foreach(kind iconengines imageformats platforms tls)
    install(DIRECTORY ${libraries}/plugins/${kind} DESTINATION ${programs}
        FILES_MATCHING PATTERN "*.dll" REGEX "q(direct2d|minimal)" EXCLUDE)
endforeach()
install(DIRECTORY ${libraries}/translations DESTINATION ${programs})
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/qt.conf "[Paths]\nPlugins = .\nTranslations = translations\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf DESTINATION ${programs})
