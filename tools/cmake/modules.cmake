# The compiler settings of every target of ours.
function(wend_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /fp:precise /utf-8)
    else()
        # A host project's fast maths, or a fused multiply-add, would round differently and break lockstep.
        target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno -Wall -Wextra
                               -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
                               -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${WEND_STRICT})
endfunction()

# Headers live beside their sources, yet are included as <wend/...>: this writes the one-line header that forwards.
function(wend_forward_header header included_as)
    set(forwarder ${PROJECT_BINARY_DIR}/include/wend/${included_as})
    cmake_path(GET forwarder PARENT_PATH folder)
    file(RELATIVE_PATH original ${folder} ${header})
    file(CONFIGURE OUTPUT ${forwarder} CONTENT "#include \"${original}\"\n")
endfunction()

# A static library made of module folders, each given from the project's root. Headers are included from their
# module's folder on, or from the one given as UNDER.
function(wend_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" UNDER "")
    set(target wend_${name})
    add_library(${target} STATIC)
    add_library(wend::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
                          CXX_VISIBILITY_PRESET hidden)
    wend_configure(${target})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    foreach(module IN LISTS arg_UNPARSED_ARGUMENTS)
        set(folder ${PROJECT_SOURCE_DIR}/${module})
        cmake_path(GET folder PARENT_PATH parent)
        if(arg_UNDER)
            set(parent ${PROJECT_SOURCE_DIR}/${arg_UNDER})
        endif()
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${parent} ${folder}/*.hpp)
        target_sources(${target} PRIVATE ${sources})
        foreach(header IN LISTS headers)
            wend_forward_header(${parent}/${header} ${header})
        endforeach()
    endforeach()
endfunction()

# Compiles each folder of a target's sources as one, since most of the time goes on the same headers. The private names
# in such a folder must differ. Any folders that follow, given from the project's root, take in those below them.
function(wend_join_by_folder target)
    if(NOT WEND_JOIN_SOURCES)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes a source that is included for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE group)
        foreach(whole IN LISTS ARGN)
            string(REGEX REPLACE "^${whole}/.*" ${whole} group ${group})
        endforeach()
        string(MAKE_C_IDENTIFIER ${group} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# For code that is slow to optimise, and passes most of its work on.
function(wend_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
endfunction()
