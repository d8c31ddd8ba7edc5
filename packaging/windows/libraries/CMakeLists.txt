# Builds one library whose own build system does not cross-compile well: LIBRARY names it, and SOURCE is its folder.
cmake_minimum_required(VERSION 3.25)
project(DaybookLibraries LANGUAGES C CXX)

set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG -ffunction-sections")
set(CMAKE_CXX_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
include(${LIBRARY}.cmake)
