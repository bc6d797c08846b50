/* Starts the Python in the runtime folder. Built twice: without a console for the Start menu, and with one. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#define LONGEST_PATH 32768

typedef int (*PyMain)(int, wchar_t **);

static int fail(void) {
    const wchar_t *message = L"Some of Table Assistant's files are missing or damaged. "
                             L"Install it again; your tables will be kept.";
#ifdef WINDOWED
    MessageBoxW(NULL, message, L"Table Assistant", MB_ICONERROR);
#else
    fwprintf(stderr, L"%ls\n", message);
#endif
    return 1;
}

/* Without one of these, Python would end before the app could say why. */
static BOOL has_first_files(wchar_t *runtime) {
    const wchar_t *files[] = {
        L"\\" PYTHON_STEM L".zip",
        L"\\" PYTHON_STEM L"._pth",
        L"\\packages\\bundled_main.py",
        L"\\packages\\assistant\\__main__.py",
    };
    size_t length = wcslen(runtime);
    BOOL all = TRUE;
    for (size_t i = 0; i < ARRAYSIZE(files); i++) {
        wcscpy(runtime + length, files[i]);
        if (GetFileAttributesW(runtime) == INVALID_FILE_ATTRIBUTES) all = FALSE;
    }
    runtime[length] = 0;
    return all;
}

int wmain(int argc, wchar_t **argv) {
    static wchar_t path[LONGEST_PATH + 64];
    if (!GetModuleFileNameW(NULL, path, LONGEST_PATH)) return fail();
    wcscpy(wcsrchr(path, L'\\'), L"\\runtime");
    if (!has_first_files(path)) return fail();
    /* Our libraries before any on the PATH, and none from the current folder. */
    SetDllDirectoryW(path);
    wcscat(path, L"\\" PYTHON_STEM L".dll");
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    PyMain py_main = python ? (PyMain)(void *)GetProcAddress(python, "Py_Main") : NULL;

    wchar_t *ours[] = {L"-I", L"-B", L"-m", L"bundled_main"};
    int count = 0;
    wchar_t **arguments = calloc(argc + ARRAYSIZE(ours) + 1, sizeof *arguments);
    if (!py_main || !arguments) return fail();
    arguments[count++] = argv[0];
    for (size_t i = 0; i < ARRAYSIZE(ours); i++) arguments[count++] = ours[i];
    for (int i = 1; i < argc; i++) arguments[count++] = argv[i];
    return py_main(count, arguments);
}
