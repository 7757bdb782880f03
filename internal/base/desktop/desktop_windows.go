package desktop

import (
	"errors"
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

// Prepare gives the process what it would find elsewhere: a terminal that shows colours, and the user's language in LANG.
func Prepare() {
	for _, console := range []windows.Handle{windows.Stdout, windows.Stderr} {
		var mode uint32
		if windows.GetConsoleMode(console, &mode) == nil &&
			windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) != nil {
			_ = os.Setenv("NO_COLOR", "1") // a legacy console would print the codes
		}
	}
	if os.Getenv("LANG") == "" {
		languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none means English
		_ = os.Setenv("LANG", strings.Join(languages, ","))
	}
}

// ReaderLeft reports a write to a pipe that nobody reads any more.
func ReaderLeft(err error) bool {
	return errors.Is(err, windows.ERROR_NO_DATA) || errors.Is(err, windows.ERROR_BROKEN_PIPE)
}

var getConsoleProcessList = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")

// OwnWindow finds the window of a double click or a shortcut. A shell would share the console, so this
// holds for any file manager or archiver, which asking whether the parent is Explorer would not.
func OwnWindow() (Window, bool) {
	var first, session uint32
	sharing, _, _ := getConsoleProcessList.Call(uintptr(unsafe.Pointer(&first)), 1)
	// Session 0 runs services and unattended tasks, whose consoles nobody sees.
	seen := windows.ProcessIdToSessionId(windows.GetCurrentProcessId(), &session) == nil && session != 0
	return Window{browse}, sharing == 1 && seen && term.IsTerminal(int(windows.Stdin)) && term.IsTerminal(int(windows.Stdout))
}

func browse(address string) error {
	wide, err := windows.UTF16PtrFromString(address)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, wide, nil, nil, windows.SW_SHOWNORMAL)
}
