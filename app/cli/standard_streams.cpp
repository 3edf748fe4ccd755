#include "app/cli/standard_streams.h"

#ifdef _WIN32
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <windows.h>
#endif

namespace yunque {

#ifdef _WIN32

namespace {

void makeBinary(FILE* stream) {
    if (const int file = _fileno(stream); file >= 0) {
        _setmode(file, _O_BINARY);
    }
}

/// The console is the shell's too, so it gets its code pages back.
void restoreCodePagesOnExit() {
    static const UINT input = GetConsoleCP();
    static const UINT output = GetConsoleOutputCP();
    static const auto restore = [] {
        SetConsoleCP(input);
        SetConsoleOutputCP(output);
    };
    std::atexit([] {
        std::fflush(nullptr);
        restore();
    });
    const auto onInterrupt = [](DWORD /*signal*/) -> BOOL {
        restore();
        return FALSE;
    };
    SetConsoleCtrlHandler(onInterrupt, TRUE);
}

} // namespace

void prepareStandardStreams() {
    // Text mode would end a piped workbook at its first byte 26. At a keyboard, that is Ctrl+Z.
    if (_isatty(_fileno(stdin)) == 0) {
        makeBinary(stdin);
    }
    for (FILE* stream : {stdout, stderr}) {
        makeBinary(stream);
        // Without a buffer, a letter's bytes may reach the console one by one.
        std::setvbuf(stream, nullptr, _IOFBF, 1 << 16);
    }

    restoreCodePagesOnExit();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
}

#else

void prepareStandardStreams() {}

#endif

} // namespace yunque
