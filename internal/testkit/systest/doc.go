// Package systest has only tests. They run the real binary, kill it, damage its files
// and put it on a NATS cluster. Every server is started by the test, on loopback.
package systest
