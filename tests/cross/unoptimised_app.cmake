# The time of the tests goes in core, so all else is compiled for a quick build.
cmake_language(DEFER CALL target_compile_options yunque_base PRIVATE -O0)
cmake_language(DEFER CALL target_compile_options yunque_window PRIVATE -O0)
