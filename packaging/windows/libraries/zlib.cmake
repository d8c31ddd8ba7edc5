file(GLOB sources "${SOURCE}/*.c")
add_library(z STATIC ${sources})

set(zip "${SOURCE}/contrib/minizip")
add_library(minizip STATIC "${zip}/ioapi.c" "${zip}/unzip.c" "${zip}/zip.c")
target_include_directories(minizip PRIVATE "${SOURCE}")

install(TARGETS z minizip)
install(FILES "${SOURCE}/zlib.h" "${SOURCE}/zconf.h" TYPE INCLUDE)
install(FILES "${zip}/ioapi.h" "${zip}/unzip.h" "${zip}/zip.h" DESTINATION include/minizip)
