# The targets dicegrid::dicegrid and dicegrid::static, which are the shared and the static C
# library, and dicegrid::header, which is dicegrid.hpp alone. The prefix may be moved.
get_filename_component(_dicegrid_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(_dicegrid_prefix "${_dicegrid_prefix}/../../.." ABSOLUTE)

if(NOT TARGET dicegrid::dicegrid)
  add_library(dicegrid::dicegrid SHARED IMPORTED)
  set_target_properties(dicegrid::dicegrid PROPERTIES
    IMPORTED_LOCATION "${_dicegrid_prefix}/lib/libdicegrid.so.@VERSION@"
    IMPORTED_SONAME "@SONAME@"
    INTERFACE_INCLUDE_DIRECTORIES "${_dicegrid_prefix}/include")

  add_library(dicegrid::static STATIC IMPORTED)
  set_target_properties(dicegrid::static PROPERTIES
    IMPORTED_LOCATION "${_dicegrid_prefix}/lib/libdicegrid.a"
    INTERFACE_INCLUDE_DIRECTORIES "${_dicegrid_prefix}/include"
    INTERFACE_LINK_LIBRARIES "pthread;m;dl"
    INTERFACE_LINK_OPTIONS "LINKER:--gc-sections")
endif()

# FetchContent may have made this one already.
if(NOT TARGET dicegrid::header)
  add_library(dicegrid::header INTERFACE IMPORTED)
  set_target_properties(dicegrid::header PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${_dicegrid_prefix}/include"
    INTERFACE_COMPILE_FEATURES cxx_std_17)
endif()
unset(_dicegrid_prefix)
