cmake_minimum_required(VERSION 3.16)
project(fetch_content CXX)
set(CMAKE_CXX_STANDARD 11) # The header's target must raise it.

include(FetchContent)
FetchContent_Declare(dicegrid SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../../../../..")
FetchContent_MakeAvailable(dicegrid)

add_executable(header ../header.cpp)
target_link_libraries(header dicegrid::header)
