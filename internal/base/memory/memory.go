// Package memory sets how much the heap may grow between collections.
package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// allowance is how large the heap may grow however little of it is in use.
	allowance = 100 << 20
	// The bounds of its growth, in percent of what is in use.
	leastGrowth, mostGrowth = 70, 400
)

// Manage collects a small heap less often than Go would, and a large one sooner. A fixed limit would
// have the collector run without end during a deep ruling. GOGC or GOMEMLIMIT, if set, stands instead.
func Manage() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		pace(0)
	}
}

// pace runs after every collection. On a timer it would come too late for a heap that grows in a burst.
func pace(was int) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	growth := min(max(allowance*100/int(live[0].Value.Uint64()+1)-100, leastGrowth), mostGrowth)
	if growth != was { // setting it stops the world
		debug.SetGCPercent(growth)
	}
	runtime.AddCleanup(new(*int), pace, growth)
}
