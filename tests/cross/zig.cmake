# Clang and libc++ as Zig bundles them, for the Mac that ZIG_TARGET names. ZIG is the program.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG ZIG_TARGET)
set(CMAKE_CXX_COMPILER "${ZIG}" c++ -target "${ZIG_TARGET}")
set(CMAKE_C_COMPILER "${ZIG}" cc -target "${ZIG_TARGET}")

foreach(language C CXX)
    set(CMAKE_${language}_ARCHIVE_CREATE "\"${ZIG}\" ar --format=darwin qcs <TARGET> <OBJECTS>")
    set(CMAKE_${language}_ARCHIVE_FINISH "")
endforeach()

# CMake insists on finding one, though nothing is installed.
set(CMAKE_INSTALL_NAME_TOOL /bin/false)
