# Installs the build in WEND_BUILD under SCRATCH, then builds and runs a copy of the project beside this script against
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
run(${CMAKE_COMMAND} --install ${WEND_BUILD} --config ${CONFIG} --prefix ${SCRATCH}/installed)
file(RENAME ${SCRATCH}/installed ${SCRATCH}/moved)  # a package must not depend on where it was installed
file(COPY ${CMAKE_CURRENT_LIST_DIR}/ DESTINATION ${SCRATCH}/source)

set(configure ${CMAKE_COMMAND} -S ${SCRATCH}/source -G ${GENERATOR} -DCMAKE_BUILD_TYPE=${CONFIG}
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS} -DCMAKE_PREFIX_PATH=${SCRATCH}/moved)
run(${configure} -B ${SCRATCH}/build)
expect_bakes(build cave "old town/square" vault)
run(${CMAKE_COMMAND} --build ${SCRATCH}/build --config ${CONFIG})
run(${CMAKE_CTEST_COMMAND} --test-dir ${SCRATCH}/build -C ${CONFIG} --output-on-failure --no-tests=error)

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
