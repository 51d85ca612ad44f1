cmake_minimum_required(VERSION 3.16)
project(pkg_config C)
find_package(PkgConfig REQUIRED)

pkg_check_modules(SHARED REQUIRED IMPORTED_TARGET dicegrid)
add_executable(shared ../library.c)
target_link_libraries(shared PkgConfig::SHARED)

pkg_check_modules(STATIC REQUIRED IMPORTED_TARGET dicegrid-static)
add_executable(static ../library.c)
target_link_libraries(static PkgConfig::STATIC)

# The older way, by variables.
add_executable(static_by_variables ../library.c)
target_include_directories(static_by_variables PRIVATE ${STATIC_INCLUDE_DIRS})
target_link_libraries(static_by_variables ${STATIC_LDFLAGS})
