// Under Wine, stands in for the Linux program that it is named after, so that the tests can call git, pandoc and the
// like. Wine can start a Linux program but cannot give it pipes, so the three streams go through files.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef LONG(WINAPI* SpawnOnLinux)(char* const arguments[], int waits);

// In UTF-8, and without "Z:", which is Wine's name for Linux's root.
static char* forLinux(const wchar_t* argument)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, argument, -1, NULL, 0, NULL, NULL);
    char* text = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, argument, -1, text, size, NULL, NULL);
    for (char* drive; (drive = strstr(text, "Z:/"));)
        memmove(drive, drive + 2, strlen(drive + 2) + 1);
    return text;
}

static void copy(FILE* from, FILE* to)
{
    char bytes[65536];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, from)) > 0;)
        fwrite(bytes, 1, count, to);
    fclose(from);
    fclose(to);
}

int wmain(int count, wchar_t** arguments)
{
    wchar_t program[MAX_PATH];
    wchar_t name[MAX_PATH];
    wchar_t folder[MAX_PATH];
    wchar_t streams[3][MAX_PATH];
    GetModuleFileNameW(NULL, program, MAX_PATH);
    _wsplitpath(program, NULL, NULL, name, NULL);
    GetTempPathW(MAX_PATH, folder);

    char* (*const CDECL linuxPathOf)(const wchar_t*) =
        (void*)GetProcAddress(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name");
    const SpawnOnLinux spawn = (void*)GetProcAddress(GetModuleHandleW(L"ntdll"), "__wine_unix_spawnvp");
    char** call = calloc(count + 8, sizeof(char*));
    int length = 0;
    call[length++] = "/bin/sh";
    call[length++] = "-c";
    call[length++] = "exec <\"$1\" >\"$2\" 2>\"$3\"; shift 3; exec \"$0\" \"$@\"";
    call[length++] = forLinux(name);
    for (int stream = 0; stream < 3; ++stream) {
        _setmode(stream, _O_BINARY);
        GetTempFileNameW(folder, L"io", 0, streams[stream]);
        call[length++] = linuxPathOf(streams[stream]);
    }
    for (int i = 1; i < count; ++i)
        call[length++] = forLinux(arguments[i]);

    copy(stdin, _wfopen(streams[0], L"wb"));
    const int status = spawn(call, TRUE);
    copy(_wfopen(streams[1], L"rb"), stdout);
    copy(_wfopen(streams[2], L"rb"), stderr);
    for (int stream = 0; stream < 3; ++stream)
        DeleteFileW(streams[stream]);
    return status;
}
