# The runtime needs only the standard library, so there is no dependency to find.
include("${CMAKE_CURRENT_LIST_DIR}/wend-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/bake_levels.cmake")
