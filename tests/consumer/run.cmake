# Unpacks the CPack archive of WEND_BUILD in SCRATCH, then builds and runs a copy of the project beside this script against
# it, with that build's GENERATOR, CONFIG, COMPILER and FLAGS.
function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Builds the levels in that folder, and expects the command to be run for just the ones named, in alphabetical order.
function(expect_bakes folder)
    execute_process(COMMAND ${CMAKE_COMMAND} --build ${SCRATCH}/${folder} --config ${CONFIG} --target levels
                    OUTPUT_VARIABLE log ECHO_OUTPUT_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "Baking [^\n]*\\.wend" baked "${log}")
    list(TRANSFORM baked REPLACE "Baking (.*)\\.wend" "\\1")
    list(SORT baked)
    if(NOT "${baked}" STREQUAL "${ARGN}")
        message(FATAL_ERROR "expected bakes of \"${ARGN}\", and saw \"${baked}\"")
    endif()
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
run(${CMAKE_CPACK_COMMAND} --config ${WEND_BUILD}/CPackConfig.cmake -C ${CONFIG} -B ${SCRATCH}/packed)
file(GLOB archive ${SCRATCH}/packed/*.tar.gz)
file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${SCRATCH}/unpacked)
file(REMOVE_RECURSE ${SCRATCH}/packed)
file(GLOB unpacked ${SCRATCH}/unpacked/*)
file(RENAME ${unpacked} ${SCRATCH}/moved)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/ DESTINATION ${SCRATCH}/source)

set(configure ${CMAKE_COMMAND} -S ${SCRATCH}/source -G ${GENERATOR} -DCMAKE_BUILD_TYPE=${CONFIG}
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS} -DCMAKE_PREFIX_PATH=${SCRATCH}/moved)
run(${configure} -B ${SCRATCH}/build)
expect_bakes(build cave "old town/square" vault)
run(${CMAKE_COMMAND} --build ${SCRATCH}/build --config ${CONFIG})
run(${CMAKE_CTEST_COMMAND} --test-dir ${SCRATCH}/build -C ${CONFIG} --output-on-failure --no-tests=error)

if(CONFIG STREQUAL Release AND STRIP AND NOT FLAGS)
    foreach(program game bare)
        run(${STRIP} ${SCRATCH}/build/${program})
        file(SIZE ${SCRATCH}/build/${program} ${program})
    endforeach()
    math(EXPR added "${game} - ${bare}")
    message(STATUS "loading a level and finding paths adds ${added} bytes to a game")
    if(added GREATER 700000)
        message(SEND_ERROR "that has grown past 700 kB; see docs/benchmarks.md")
    endif()
endif()

expect_bakes(build)
file(TOUCH ${SCRATCH}/source/levels/tiles/brick.tsx)
expect_bakes(build "old town/square")
file(APPEND ${SCRATCH}/source/levels/tiles/rock.tsx "<!-- edited -->\n")
expect_bakes(build cave)
file(WRITE ${SCRATCH}/source/levels/cave.wend.json "{\"solid\": \"layer:Walls\"}")
expect_bakes(build cave)
expect_bakes(build)

# Naming the system makes a cross build. The package's command is spoilt, as one for another processor would be.
file(COPY ${SCRATCH}/moved/bin/ DESTINATION ${SCRATCH}/host)
file(GLOB target_command ${SCRATCH}/moved/bin/wend*)
file(WRITE ${target_command} "")
run(${CMAKE_COMMAND} -E env --modify PATH=path_list_prepend:${SCRATCH}/host
    ${configure} -B ${SCRATCH}/cross -DCMAKE_SYSTEM_NAME=${CMAKE_HOST_SYSTEM_NAME})
expect_bakes(cross cave "old town/square" vault)
run(${CMAKE_COMMAND} -E compare_files ${SCRATCH}/build/vault.wend ${SCRATCH}/cross/vault.wend)

# The runtime alone must look for none of the tools' libraries.
foreach(package nlohmann_json fmt pugixml ZLIB zstd Boost CLI11 PkgConfig GTest)
    list(APPEND without -DCMAKE_DISABLE_FIND_PACKAGE_${package}=ON)
endforeach()
run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/../.. -B ${SCRATCH}/runtime -G ${GENERATOR} --no-warn-unused-cli
    -DCMAKE_CXX_COMPILER=${COMPILER} -DWEND_TOOLS=OFF ${without})
