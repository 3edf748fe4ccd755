# What keeps the build quick, and the layers apart. docs/architecture.md has the design.

option(CMAKE_UNITY_BUILD "Compile each folder as one file" ON)

# Compiles the sources of each folder together, so that their headers are parsed once.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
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
