add_library(daybook_core STATIC)
daybook_configure(daybook_core)
daybook_add_folders(daybook_core .)
target_link_libraries(daybook_core
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json tl::expected
    PRIVATE ICU::i18n ICU::uc Qt6::Sql Snowball::stemmer Toml::headers Yaml::yaml ZLIB::minizip)
if(WIN32)
    target_link_libraries(daybook_core PRIVATE SQLite::SQLite3 ntdll)
endif()
target_precompile_headers(daybook_core PRIVATE <QtCore> <nlohmann/json.hpp> <tl/expected.hpp>)

# `daybook connect` installs the plugin from the program itself, wherever that is.
file(GLOB_RECURSE plugin_files CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/resources/plugin/*" "${PROJECT_SOURCE_DIR}/.claude-plugin/*")
qt_add_resources(daybook_core marketplace PREFIX /marketplace BASE "${PROJECT_SOURCE_DIR}" FILES ${plugin_files})
