package metrics

import (
	"github.com/prometheus/client_golang/prometheus"

	"letopis/internal/backups"
)

var (
	diskFree   = prometheus.NewDesc("letopis_disk_free_bytes", "Free space on the data directory's disk.", nil, nil)
	diskSize   = prometheus.NewDesc("letopis_disk_size_bytes", "The size of the data directory's disk.", nil, nil)
	lastBackup = prometheus.NewDesc("letopis_backup_last_success_timestamp_seconds", "When the server made its last good backup, or 0 if it has none.", nil, nil)
	failing    = prometheus.NewDesc("letopis_backup_failing", "1 if the last attempt at a backup failed.", nil, nil)
)

// keeperWatch leaves the folder of backups alone: its disk may be asleep, or on a network that hangs.
type keeperWatch struct{ keeper *backups.Keeper }

func (w keeperWatch) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{diskFree, diskSize, lastBackup, failing} {
		out <- desc
	}
}

func (w keeperWatch) Collect(out chan<- prometheus.Metric) {
	if space, err := w.keeper.DataSpace(); err == nil {
		gauge(out, diskFree, float64(space.Free))
		gauge(out, diskSize, float64(space.Total))
	}
	status := w.keeper.Status()
	gauge(out, lastBackup, float64(max(0, status.Last.Made.Unix())))
	gauge(out, failing, oneIf(status.Failing()))
}
