package console

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var getConsoleProcessList = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")

// OwnsWindow reports whether the window closes when the program ends, as after a double click:
// no shell shares its console.
func OwnsWindow() bool {
	var process uint32
	count, _, _ := getConsoleProcessList.Call(uintptr(unsafe.Pointer(&process)), 1) //nolint:gosec // the call takes a pointer
	return count == 1
}

// enableEscapes makes the classic console obey escape sequences, which it would otherwise print.
// Every Windows that Go supports has the mode.
func enableEscapes(screen int) (restore func()) {
	handle := windows.Handle(screen)
	var mode uint32
	if windows.GetConsoleMode(handle, &mode) != nil {
		return func() {}
	}
	_ = windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return func() { _ = windows.SetConsoleMode(handle, mode) }
}
