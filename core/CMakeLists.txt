shallot_layer(shallot_core
    FOLDERS base text language project kinds formats rules rewrite scoring frs gate gather review assess report exchange assist
    LINKS Qt6::Core tl::expected
    PRECOMPILE <QtCore/QtCore>)
shallot_name_table(shallot_core HEADER message_ids.h VARIABLE messageIds YAML resources/messages/*.yaml)
shallot_name_table(shallot_core HEADER word_list_names.h VARIABLE wordListNames YAML resources/lexicons/*.yaml)
target_link_libraries(shallot_core PRIVATE
    shallot_data yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
    PkgConfig::Hunspell MeCab::MeCab PkgConfig::LibZip PkgConfig::Poppler pugixml::pugixml ${Uchardet_LINK_LIBRARIES}
    LibXml2::LibXml2 ZLIB::ZLIB $<$<PLATFORM_ID:Windows>:Iconv::Iconv>)
target_compile_definitions(shallot_core PRIVATE VALIJSON_USE_EXCEPTIONS=1 ZLIB_CONST)
set(build_facts SHALLOT_VERSION="${PROJECT_VERSION}" SHALLOT_HAS_KSYNTAX=$<BOOL:${KF6SyntaxHighlighting_FOUND}>
    SHALLOT_KOREAN_DICTIONARY="${korean_dictionary}")
set_source_files_properties(base/version.cpp PROPERTIES
    COMPILE_DEFINITIONS "${build_facts}"
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

# Neither the macros of <windows.h> nor a replaced function of the runtime may be joined with other sources.
set_source_files_properties(base/mingw_thread_exit.cpp base/windows_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The only code that uses the network.
shallot_layer(shallot_gitlab FOLDERS gitlab LINKS shallot_core PRECOMPILE <QtCore/QtCore>)
target_link_libraries(shallot_gitlab PRIVATE Qt6::Network Qt6Keychain::Qt6Keychain nlohmann_json::nlohmann_json)

# The servers for editors and assistants, which only the command line has.
shallot_layer(shallot_servers FOLDERS servers LINKS shallot_core PRECOMPILE <QtCore/QtCore> <nlohmann/json.hpp>)
target_link_libraries(shallot_servers PUBLIC nlohmann_json::nlohmann_json)
target_compile_definitions(shallot_servers PRIVATE VALIJSON_USE_EXCEPTIONS=1)

# Apart from the rest, because it alone needs QtGui.
shallot_layer(shallot_pdf FOLDERS pdf LINKS shallot_core Qt6::Gui PRECOMPILE <QtCore/QtCore>)
