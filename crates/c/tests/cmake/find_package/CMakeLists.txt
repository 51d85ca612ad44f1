cmake_minimum_required(VERSION 3.16)
project(find_package C CXX)
set(CMAKE_CXX_STANDARD 11) # The header's target must raise it.

foreach(other 0.0.1 99)
  find_package(dicegrid ${other} QUIET)
  if(dicegrid_FOUND)
    message(FATAL_ERROR "Version ${dicegrid_VERSION} was taken for ${other}")
  endif()
endforeach()
find_package(dicegrid REQUIRED)
find_package(dicegrid ${dicegrid_VERSION} EXACT REQUIRED)

add_executable(shared ../library.c)
target_link_libraries(shared dicegrid::dicegrid)

add_executable(static ../library.c)
target_link_libraries(static dicegrid::static)

add_executable(header ../header.cpp)
target_link_libraries(header dicegrid::header)
