find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql)
if(DAYBOOK_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Network Svg Widgets)
endif()
if(DAYBOOK_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)
endif()
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(yaml-cpp REQUIRED)
# Qt Core loads these two on Linux anyway, so they add nothing to the start of a hook.
find_package(ICU REQUIRED COMPONENTS i18n uc)

# Snowball ships no CMake package.
find_path(STEMMER_INCLUDE_DIR libstemmer.h REQUIRED)
find_library(STEMMER_LIBRARY stemmer REQUIRED)
add_library(Snowball::stemmer UNKNOWN IMPORTED)
set_target_properties(Snowball::stemmer PROPERTIES
    IMPORTED_LOCATION "${STEMMER_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${STEMMER_INCLUDE_DIR}")
