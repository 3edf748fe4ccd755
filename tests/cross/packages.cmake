# Answers the project's find_package calls from Debian's headers and GoogleTest's source.
# /usr/include itself would bring Linux's C library, so each library is linked into another folder.
set(headers "${PROJECT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${headers}")
foreach(folder boost nlohmann tl eigen3/Eigen eigen3/unsupported)
    cmake_path(GET folder FILENAME name)
    file(CREATE_LINK "/usr/include/${folder}" "${headers}/${name}" SYMBOLIC)
endforeach()

function(provide package target)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE "${headers}")
    set(config "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config")
    file(TOUCH "${config}.cmake")
    file(WRITE "${config}Version.cmake" "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
endfunction()

provide(Boost Boost::headers)
# Debian 12's Boost would use std::unary_function, which libc++ has removed.
target_compile_definitions(Boost::headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)
provide(Eigen3 Eigen3::Eigen)
provide(nlohmann_json nlohmann_json::nlohmann_json)
provide(tl-expected tl::expected)

# Debian has it built for Linux only. The benchmarks are not built.
provide(benchmark benchmark::benchmark)

include(FetchContent)
set(CMAKE_CXX_STANDARD 20)
set(INSTALL_GTEST OFF CACHE BOOL "")
FetchContent_Declare(GTest SOURCE_DIR /usr/src/googletest OVERRIDE_FIND_PACKAGE)
FetchContent_MakeAvailable(GTest)
foreach(library gtest gtest_main gmock)
    target_compile_options(${library} PRIVATE -O0)
endforeach()
