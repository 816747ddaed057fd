# wend_bake_levels(<target> SOURCES <file>... [BASE <folder>] [DESTINATION <folder>] [LEVELS <name>...]
#                  [OPTIONS <option>...] [OUTPUTS <variable>] [EXCLUDE_FROM_ALL])
#
# Adds a target that bakes each source, and does so again when any file that it read has changed. docs/pipeline.md
# describes the arguments.
include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

# A `wend` that runs on the building machine.
function(wend_find_host_command variable)
    if(NOT WEND_EXECUTABLE AND TARGET wend::wend AND NOT CMAKE_CROSSCOMPILING)
        set(${variable} wend::wend PARENT_SCOPE)
        return()
    endif()
    # The prefixes that CMake searches hold programs for the target, so only the PATH will do.
    find_program(WEND_EXECUTABLE wend PATHS ENV PATH NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
                 DOC "The wend command of the building machine")
    if(NOT WEND_EXECUTABLE)
        message(FATAL_ERROR "wend_bake_levels needs a wend command that runs on this machine; put one on the PATH, or "
                            "give it with -DWEND_EXECUTABLE=/path/to/wend")
    endif()
    set(${variable} "${WEND_EXECUTABLE}" PARENT_SCOPE)
endfunction()

# A depfile cannot name a file that is not there yet, so the build looks out for new settings itself.
function(wend_find_settings variable source)
    cmake_path(REPLACE_EXTENSION source LAST_ONLY .wend.json OUTPUT_VARIABLE places)
    set(folder "${source}")
    foreach(up RANGE 6)
        cmake_path(GET folder PARENT_PATH folder)
        cmake_path(APPEND folder wend.json OUTPUT_VARIABLE place)
        list(APPEND places "${place}")
    endforeach()
    file(GLOB found CONFIGURE_DEPENDS ${places})
    set(${variable} "${found}" PARENT_SCOPE)
endfunction()

function(wend_add_bake_command command source output)
    cmake_path(GET output PARENT_PATH folder)
    string(MD5 depfile "${output}")
    set(depfile "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/wend-${depfile}.d")
    file(RELATIVE_PATH shown "${CMAKE_BINARY_DIR}" "${output}")
    wend_find_settings(settings "${source}")
    # A new build of the command may find nothing to do, and without the touch Make would ask it again every time.
    add_custom_command(OUTPUT "${output}" DEPENDS "${source}" ${settings} "${command}" DEPFILE "${depfile}" VERBATIM
                       COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
                       COMMAND "${command}" bake "${source}" -o "${output}" --depfile "${depfile}" ${ARGN}
                       COMMAND "${CMAKE_COMMAND}" -E touch_nocreate "${output}"
                       COMMENT "Baking ${shown}")
endfunction()

function(wend_bake_levels target)
    cmake_parse_arguments(PARSE_ARGV 1 arg EXCLUDE_FROM_ALL "BASE;DESTINATION;OUTPUTS" "SOURCES;LEVELS;OPTIONS")
    if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_SOURCES)
        message(FATAL_ERROR "wend_bake_levels takes a target's name, and then SOURCES and the levels' files")
    endif()
    wend_find_host_command(command)
    get_filename_component(base "${arg_BASE}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
    get_filename_component(destination "${arg_DESTINATION}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

    set(outputs "")
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(IS_PREFIX base "${source}" is_within)
        if(IS_DIRECTORY "${source}" OR NOT is_within)
            message(FATAL_ERROR "wend_bake_levels: \"${source}\" is not a file within \"${base}\"; list files as "
                                "SOURCES, and give as BASE a folder that holds them all")
        endif()
        file(RELATIVE_PATH stem "${base}" "${source}")
        string(REGEX REPLACE "(\\.[Ll][Ee][Vv][Ee][Ll])?\\.[^./]*$" "" stem "${stem}")

        if(NOT DEFINED arg_LEVELS)
            list(APPEND outputs "${destination}/${stem}.wend")
            wend_add_bake_command("${command}" "${source}" "${destination}/${stem}.wend" ${arg_OPTIONS})
        endif()
        foreach(level IN LISTS arg_LEVELS)
            string(REGEX REPLACE "[<>:\"/\\\\|?*]" "_" name "${level}")
            list(APPEND outputs "${destination}/${stem}.${name}.wend")
            wend_add_bake_command("${command}" "${source}" "${destination}/${stem}.${name}.wend" --level "${level}"
                                  ${arg_OPTIONS})
        endforeach()
    endforeach()

    set(earlier "")
    foreach(output IN LISTS outputs)
        if(output IN_LIST earlier)
            message(FATAL_ERROR "wend_bake_levels: two sources have the one output \"${output}\"; rename one")
        endif()
        list(APPEND earlier "${output}")
    endforeach()

    if(arg_EXCLUDE_FROM_ALL)
        add_custom_target(${target} DEPENDS ${outputs})
    else()
        add_custom_target(${target} ALL DEPENDS ${outputs})
    endif()
    if(arg_OUTPUTS)
        set(${arg_OUTPUTS} "${outputs}" PARENT_SCOPE)
    endif()
endfunction()
