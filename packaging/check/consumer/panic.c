/* Makes the library, as it is shipped, panic: Rust does so when the system's clock fails. */
#include <stdio.h>
#include <zuma.h>

#ifdef _WIN32
#include <windows.h>

static BOOL WINAPI failing_clock(LARGE_INTEGER *time) {
    (void)time;
    return FALSE;
}

/* Rewrites the import in the module that holds the library. */
static void break_clock(void) {
    char *base = (char *)GetModuleHandleA(GetModuleHandleA("zuma.dll") ? "zuma.dll" : NULL);
    IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    DWORD imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress, old;
    UINT_PTR clock = (UINT_PTR)GetProcAddress(GetModuleHandleA("kernel32"), "QueryPerformanceCounter"), *slot;
    IMAGE_IMPORT_DESCRIPTOR *dll;
    for (dll = (IMAGE_IMPORT_DESCRIPTOR *)(base + imports); dll->Name; dll++)
        for (slot = (UINT_PTR *)(base + dll->FirstThunk); *slot; slot++)
            if (*slot == clock && VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &old))
                *slot = (UINT_PTR)failing_clock;
}
#else
/* These take the place of the C library's from the start. A 32-bit library calls the second. */
int clock_gettime(void) { return -1; }
int __clock_gettime64(void) { return -1; }
static void break_clock(void) {}
#endif

int main(void) {
    ZumaSolver *solver;
    ZumaReport report;
    const uint8_t chain[] = {0, 0, 1, 1};
    const uint32_t hand[] = {1, 1};
    ZumaStatus step, later;
    if (zuma_solver_new(&solver) || zuma_report_init(&report, sizeof report) || zuma_set_chain(solver, chain, 4) ||
        zuma_set_hand(solver, hand, 2) || zuma_start(solver, ZUMA_TASK_SOLVE))
        return 1;
    break_clock();
    step = zuma_step(solver, 0, 1000, &report);
    later = zuma_trim(solver);
    zuma_solver_free(solver);
    printf("%s, then %s\n", zuma_status_text(step), zuma_status_text(later));
    return 0;
}
