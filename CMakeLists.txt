# For FetchContent and add_subdirectory: the C++ header, which needs no build and no Rust.
# crates/c/install.sh installs a package for find_package, which also has the C library.
cmake_minimum_required(VERSION 3.16...3.31)
project(dicegrid LANGUAGES NONE)

add_library(dicegrid_header INTERFACE)
add_library(dicegrid::header ALIAS dicegrid_header)
target_include_directories(dicegrid_header SYSTEM INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/crates/c/include")
target_compile_features(dicegrid_header INTERFACE cxx_std_17)
