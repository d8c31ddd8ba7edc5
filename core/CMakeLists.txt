add_library(daybook_core STATIC)
daybook_configure(daybook_core)
daybook_add_folders(daybook_core .)
target_link_libraries(daybook_core
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json tl::expected
    PRIVATE Qt6::Sql Snowball::stemmer yaml-cpp)
target_precompile_headers(daybook_core PRIVATE <QtCore> <nlohmann/json.hpp> <tl/expected.hpp>)
