// Wine 8 lacks two things that Go's runtime expects of Windows 10. Built as bcryptprimitives.dll,
// which Go loads first of all, this fills both, so that the released program runs unchanged.
#include <windows.h>
#include <ntsecapi.h>
#include <string.h>

// The first is the source of random numbers.
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size) { return RtlGenRandom(data, size); }

// The second is a newer way to delete a file. Go takes the older one if it is refused as an older Windows would.
enum { notImplemented = (LONG)0xC0000002, invalidInfoClass = (LONG)0xC0000003 };

static LONG(NTAPI *original)(HANDLE, void *, void *, ULONG, int);

static LONG NTAPI setInformation(HANDLE file, void *status, void *information, ULONG size, int class) {
	LONG answer = original(file, status, information, size, class);
	return answer == notImplemented ? invalidInfoClass : answer;
}

// Go finds NtSetInformationFile with GetProcAddress, so the program's import of that is the place to step in.
static FARPROC WINAPI findProcedure(HMODULE module, const char *name) {
	FARPROC found = GetProcAddress(module, name);
	if (IS_INTRESOURCE(name) || strcmp(name, "NtSetInformationFile")) return found;
	original = (void *)found;
	return (FARPROC)setInformation;
}

BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *reserved) {
	if (reason != DLL_PROCESS_ATTACH) return TRUE;
	BYTE *program = (BYTE *)GetModuleHandleW(NULL);
	IMAGE_NT_HEADERS *headers = (void *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
	IMAGE_DATA_DIRECTORY table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
	void **imports = (void **)(program + table.VirtualAddress);
	DWORD protection;
	VirtualProtect(imports, table.Size, PAGE_READWRITE, &protection);
	for (DWORD i = 0; i < table.Size / sizeof *imports; i++)
		if (imports[i] == (void *)GetProcAddress) imports[i] = findProcedure;
	return VirtualProtect(imports, table.Size, protection, &protection);
}
