find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql)
if(DAYBOOK_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
    find_package(Qt6Svg 6.4 QUIET)
    # Its programs run while building, so a cross-build takes this machine's.
    find_program(LRELEASE_PROGRAM NAMES lrelease-qt6 lrelease REQUIRED NO_CMAKE_FIND_ROOT_PATH
        HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" "${QT_HOST_PATH}/lib/qt6/bin")
endif()
if(DAYBOOK_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)
endif()
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Boost 1.74 REQUIRED) # Only the headers of Beast and Asio.

# Each shared library costs every hook and server time and memory at its start. These two can do without.
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
add_library(Toml::headers INTERFACE IMPORTED)
target_include_directories(Toml::headers INTERFACE "${TOML_INCLUDE_DIR}")
find_package(yaml-cpp REQUIRED)
find_library(YAML_CPP_ARCHIVE libyaml-cpp.a PATHS "${yaml-cpp_DIR}/../.." NO_DEFAULT_PATH)
set(yaml_target yaml-cpp)
if(TARGET yaml-cpp::yaml-cpp) # From 0.8 on.
    set(yaml_target yaml-cpp::yaml-cpp)
endif()
add_library(Yaml::yaml INTERFACE IMPORTED)
if(YAML_CPP_ARCHIVE AND LINUX)
    target_include_directories(Yaml::yaml INTERFACE $<TARGET_PROPERTY:${yaml_target},INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_libraries(Yaml::yaml INTERFACE "${YAML_CPP_ARCHIVE}")
else()
    target_link_libraries(Yaml::yaml INTERFACE ${yaml_target})
endif()
# Qt Core loads these three on Linux anyway, so they add nothing to the start of a hook.
find_package(ICU REQUIRED COMPONENTS data i18n uc)
find_package(ZLIB REQUIRED)

if(WIN32)
    find_package(SQLite3 REQUIRED)
    set_property(TARGET ICU::uc APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS U_STATIC_IMPLEMENTATION)
    set_property(TARGET ICU::uc APPEND PROPERTY INTERFACE_LINK_LIBRARIES ICU::data)
endif()

# zlib's own zip reader, linked statically for the same reason. libzip would load OpenSSL into every hook.
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip REQUIRED)
add_library(ZLIB::minizip UNKNOWN IMPORTED)
set_target_properties(ZLIB::minizip PROPERTIES
    IMPORTED_LOCATION "${MINIZIP_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${MINIZIP_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES ZLIB::ZLIB)

# Snowball ships no CMake package.
find_path(STEMMER_INCLUDE_DIR libstemmer.h REQUIRED)
find_library(STEMMER_LIBRARY NAMES libstemmer.a stemmer REQUIRED)
add_library(Snowball::stemmer UNKNOWN IMPORTED)
set_target_properties(Snowball::stemmer PROPERTIES
    IMPORTED_LOCATION "${STEMMER_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${STEMMER_INCLUDE_DIR}")
