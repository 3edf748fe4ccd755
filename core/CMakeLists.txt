find_package(nlohmann_json 3.10 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG)

include(embed_rules.cmake)
embed_rules("${PROJECT_SOURCE_DIR}/resources/games" "${CMAKE_CURRENT_BINARY_DIR}/embedded_rules.cpp")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(yunque_core STATIC ${sources} "${CMAKE_CURRENT_BINARY_DIR}/embedded_rules.cpp")
target_include_directories(yunque_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(yunque_core
    PUBLIC tl::expected
    PRIVATE nlohmann_json::nlohmann_json Eigen3::Eigen Boost::headers Threads::Threads)
target_precompile_headers(yunque_core PRIVATE
    <algorithm> <cmath> <functional> <map> <memory> <numeric> <optional> <ranges> <set> <span>
    <string> <variant> <vector> <nlohmann/json.hpp> <tl/expected.hpp>)
compile_together(yunque_core games sheets)
if(YUNQUE_SANITIZE OR CMAKE_CXX_FLAGS MATCHES -fsanitize)
    target_compile_options(yunque_core PRIVATE -O1) # or whole fights take most of the tests' time
endif()

forbid_includes(yunque_core text io cli document models widgets)

# What other programs link. They include core/yunque.h and nothing else.
add_library(yunque::core ALIAS yunque_core)
