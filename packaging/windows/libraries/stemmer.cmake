file(GLOB sources "${SOURCE}/src_c/stem_UTF_8_*.c" "${SOURCE}/runtime/*.c")
add_library(stemmer STATIC ${sources} "${SOURCE}/libstemmer/libstemmer_utf8.c")
install(TARGETS stemmer)
install(FILES "${SOURCE}/include/libstemmer.h" TYPE INCLUDE)
