package terminal

import (
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

const (
	// quick is how long work may take without a bar.
	quick  = 200 * time.Millisecond
	redraw = 50 * time.Millisecond
)

// Progress is a bar that appears on a terminal once work turns out to be long.
type Progress struct {
	to    io.Writer
	label string

	mu    sync.Mutex
	due   time.Time
	total int64
	bar   *progressbar.ProgressBar
}

// NewProgress starts timing some work. Elsewhere than on a terminal it never writes.
func NewProgress(w io.Writer, label string) *Progress {
	if !IsTerminal(w) {
		return &Progress{}
	}
	return &Progress{to: w, label: label, due: time.Now().Add(quick)}
}

// Set reports how far the work has got. A total of zero is unknown.
func (p *Progress) Set(done, total int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.to == nil || time.Now().Before(p.due) {
		return
	}
	p.due = time.Now().Add(redraw)
	if p.bar == nil || total != p.total {
		if p.total = total; total <= 0 {
			total = -1
		}
		p.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(p.to), progressbar.OptionSetDescription(p.label),
			progressbar.OptionShowCount(), progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false),
			progressbar.OptionSetElapsedTime(false), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	_ = p.bar.Set64(done) // a bar that cannot be drawn must not stop the work
}

// Clear takes the bar off the screen, until the next Set.
func (p *Progress) Clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		_ = p.bar.Clear() // as in Set
		p.bar = nil
	}
}
