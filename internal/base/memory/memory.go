// Package memory sets how much the heap may grow between collections.
package memory

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// softLimit is on all that the Go runtime takes. It makes NATS drop the blocks of the log
	// that it caches: 8 MiB for the first write to each campaign that has been idle.
	softLimit = 150 << 20
	// A live heap that stays above crowded for some collections is really needed,
	// as by a deep ruling, and the limit would keep the collector running.
	crowded  = 110 << 20
	patience = 4
	// roomy is the growth, in percent, of a heap that is far below the limit.
	roomy = 400
)

// Manage keeps to a soft limit for as long as the live heap fits well within it, and
// otherwise to Go's own rule. GOGC or GOMEMLIMIT, if set, stands instead.
func Manage() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		limit()
		pace(0)
	}
}

func limit() {
	debug.SetMemoryLimit(softLimit)
	debug.SetGCPercent(roomy)
}

// pace runs after every collection, with how many in a row have found the heap crowded.
func pace(crowdedFor int) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	if live[0].Value.Uint64() < crowded {
		if crowdedFor >= patience {
			limit()
		}
		crowdedFor = 0
	} else if crowdedFor++; crowdedFor == patience {
		debug.SetGCPercent(100)
		debug.SetMemoryLimit(math.MaxInt64)
	}
	runtime.AddCleanup(new(*int), pace, crowdedFor)
}
