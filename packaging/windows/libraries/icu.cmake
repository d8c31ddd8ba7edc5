# Only the converters and the detector of encodings, with a sixth of ICU's data.
enable_language(ASM)
add_compile_definitions(U_STATIC_IMPLEMENTATION UCONFIG_NO_BREAK_ITERATION UCONFIG_NO_IDNA UCONFIG_NO_SERVICE
    UCONFIG_NO_FILE_IO)
include_directories("${SOURCE}/common" "${SOURCE}/i18n")

file(GLOB common "${SOURCE}/common/*.cpp")
add_library(icuuc STATIC ${common})
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)

file(GLOB detector "${SOURCE}/i18n/csdetect.cpp" "${SOURCE}/i18n/csmatch.cpp" "${SOURCE}/i18n/csr*.cpp"
    "${SOURCE}/i18n/inputext.cpp" "${SOURCE}/i18n/ucln_in.cpp" "${SOURCE}/i18n/ucsdet.cpp")
add_library(icuin STATIC ${detector})
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)

file(GLOB whole "${SOURCE}/data/in/icudt*l.dat")
cmake_path(GET whole STEM name)
execute_process(COMMAND icupkg --list "${whole}" COMMAND grep -vE "\\.cnv$|^cnvalias" OUTPUT_FILE unwanted.txt
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND icupkg --remove unwanted.txt "${whole}" ${name}.dat
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "l$" "_dat" symbol ${name})
file(CONFIGURE OUTPUT data.s CONTENT
    ".section .rdata\n.balign 16\n.globl ${symbol}\n${symbol}:\n.incbin \"${PROJECT_BINARY_DIR}/${name}.dat\"\n")
add_library(icudt STATIC "${PROJECT_BINARY_DIR}/data.s")

install(TARGETS icuuc icuin icudt)
install(DIRECTORY "${SOURCE}/common/unicode" "${SOURCE}/i18n/unicode" TYPE INCLUDE)
