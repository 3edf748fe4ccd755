// Writes its code page and its argument to "<argument>.opened", and stays open while
// "<argument>.hold" exists.
#include <stdio.h>
#include <windows.h>

int main(int argc, char** argv) {
    if (argc != 2) {
        return 1;
    }

    char path[1024];
    snprintf(path, sizeof path, "%s.opened", argv[1]);
    FILE* file = fopen(path, "wb");
    if (file == NULL) {
        return 1;
    }
    fprintf(file, "%u %s", GetACP(), argv[1]);
    fclose(file);

    snprintf(path, sizeof path, "%s.hold", argv[1]);
    while (GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES) {
        Sleep(100);
    }
    return 0;
}
