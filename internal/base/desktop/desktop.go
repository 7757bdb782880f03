// Package desktop has what differs between systems in how a person starts a program and reads its output.
package desktop

// Window is a console that the system opened for this process alone, and closes with it.
type Window struct {
	// Browse opens an address in the user's browser.
	Browse func(address string) error
}
