# A game outside the tree, which knows Wend only as a package or a repository. run.cmake and fetch.cmake build it.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(wend_url)
    include(FetchContent)
    set(WEND_TOOLS ON)
    FetchContent_Declare(wend GIT_REPOSITORY "${wend_url}" GIT_TAG "${wend_commit}")
    FetchContent_MakeAvailable(wend)
else()
    find_package(wend 1.0 REQUIRED)
endif()
if(NOT MSVC)
    add_compile_options(-fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Werror)
endif()
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)  # or else warnings in the headers would be hidden

add_executable(game game.cpp)
target_link_libraries(game PRIVATE wend::runtime)
add_executable(bare bare.cpp)
add_executable(museum museum.cpp)
target_link_libraries(museum PRIVATE wend::runtime)

# Each public header must compile on its own. One that includes a third party's would compile too, on a machine that
# has built Wend, so that is looked for in its text.
if(NOT wend_url)
    get_target_property(include_folder wend::runtime INTERFACE_INCLUDE_DIRECTORIES)
    file(GLOB_RECURSE headers RELATIVE ${include_folder} ${include_folder}/*)
endif()
foreach(header IN LISTS headers)
    file(STRINGS ${include_folder}/${header} foreign REGEX "^ *# *include")
    list(FILTER foreign EXCLUDE REGEX "<(wend/.*|[a-z_]+)>")
    if(foreign OR header MATCHES "/internal/")
        message(SEND_ERROR "${header} is installed, but is internal or includes a header that is not public: ${foreign}")
    endif()
    file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
    target_sources(game PRIVATE ${PROJECT_BINARY_DIR}/alone/${header}.cpp)
endforeach()

wend_bake_levels(levels BASE levels SOURCES levels/vault.level.json levels/cave.tmx "levels/old town/square.tmx")
wend_bake_levels(museum_level BASE levels SOURCES levels/museum.level.json)

enable_testing()
add_test(NAME game COMMAND game)
add_test(NAME museum_saves COMMAND museum save)
add_test(NAME museum_loads COMMAND museum load)
set_tests_properties(museum_loads PROPERTIES DEPENDS museum_saves)
