# What keeps the build quick, and the layers apart. docs/architecture.md has the design.

option(YUNQUE_BY_FOLDER "Compile a folder at a time: slower from nothing, quicker after an edit" OFF)

set(CMAKE_UNITY_BUILD ON)
if(NOT YUNQUE_BY_FOLDER)
    # With one unit to read it, a precompiled header only costs time.
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

# Or a layer would not start to compile until the one below it was done.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# A unit takes up to 2 GB to compile.
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR units_at_once "1 + ${megabytes} / 3000")
set_property(GLOBAL APPEND PROPERTY JOB_POOLS units=${units_at_once})
set(CMAKE_JOB_POOL_COMPILE units)

# compile_together(TARGET [FOLDER]...): its sources are one unit, so that each header is parsed and
# each template instantiated once. What is under one of those folders is a second unit.
function(compile_together target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(JOIN ARGN "|" apart)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder)
        if(YUNQUE_BY_FOLDER)
            string(MAKE_C_IDENTIFIER "in/${folder}" unit)
        elseif(apart AND folder MATCHES "^(${apart})(/|$)")
            set(unit second)
        else()
            set(unit first)
        endif()
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${unit})
    endforeach()
endfunction()

# Makes it an error for `target` to include a header of these folders of app/. The linker alone
# would let an inline function or a constant through.
function(forbid_includes target)
    set(fence "${CMAKE_CURRENT_BINARY_DIR}/forbidden/${target}")
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE headers RELATIVE "${PROJECT_SOURCE_DIR}"
            "${PROJECT_SOURCE_DIR}/app/${folder}/*.h")
        foreach(header IN LISTS headers)
            file(CONFIGURE OUTPUT "${fence}/${header}"
                CONTENT "#error ${target} must not include ${header}\n")
        endforeach()
    endforeach()
    target_include_directories(${target} BEFORE PRIVATE "${fence}")
endfunction()

function(optimise level)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
    endforeach()
endfunction()
