//go:build !windows

package console

// OwnsWindow reports whether the window closes when the program ends, which happens only on Windows.
func OwnsWindow() bool { return false }

func enableEscapes(int) (restore func()) { return func() {} }
