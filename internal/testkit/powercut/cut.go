package powercut

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// Loss is what becomes of the changes that were not synced.
type Loss string

// The losses.
const (
	// All of them are lost.
	All Loss = "all lost"
	// Torn keeps them, except that each file's last write stops partway.
	Torn Loss = "torn"
	// Some of them are lost, in no order, and so are some sectors of the writes that are not.
	Some Loss = "some lost"
)

// sector is as much as a disk writes whole or not at all.
const sector = 512

// Cut writes into a directory what is left if the power fails at some moment. It returns what became of each unsynced change.
func (d *Disk) Cut(at Moment, loss Loss, random *rand.Rand, into string) (fates []string, err error) {
	safeUntil, lastWrite := map[node]Moment{}, map[node]int{}
	for i, e := range d.events[:at] {
		switch e.kind {
		case synced:
			safeUntil[e.node] = max(safeUntil[e.node], e.began)
		case wrote:
			lastWrite[e.node] = i
		}
	}
	left := d.first.clone()
	for i, e := range d.events[:at] {
		if e.changes() == nil || slices.ContainsFunc(e.changes(), func(n node) bool { return Moment(i) < safeUntil[n] }) {
			left.apply(e)
			continue
		}
		fate, kept := "kept", []event{e}
		switch {
		case loss == All, loss == Some && random.IntN(2) == 0:
			fate, kept = "lost", nil
		case e.kind == wrote && loss == Torn && i == lastWrite[e.node]:
			fate, kept[0].data = "torn", e.data[:random.IntN(len(e.data))]
		case e.kind == wrote && loss == Some && random.IntN(2) == 0:
			fate, kept = "holed", e.someSectors(random)
		}
		for _, part := range kept {
			left.apply(part)
		}
		fates = append(fates, fmt.Sprint(fate, ": ", e))
	}
	return fates, left.write(into)
}

// someSectors loses about half of a write. The file grows as if it had all of it.
func (e event) someSectors(random *rand.Rand) []event {
	parts := []event{{kind: wrote, node: e.node, offset: e.offset + len(e.data)}}
	for len(e.data) > 0 {
		part := e
		part.data = e.data[:min(len(e.data), sector-e.offset%sector)]
		if random.IntN(2) == 0 {
			parts = append(parts, part)
		}
		e.offset, e.data = e.offset+len(part.data), e.data[len(part.data):]
	}
	return parts
}

func (e event) String() string {
	switch {
	case e.kind == wrote:
		return fmt.Sprintf("write %d bytes at %d of %s", len(e.data), e.offset, e.path)
	case e.kind == resized:
		return fmt.Sprintf("resize %s to %d bytes", e.path, e.offset)
	case e.from.dir == nowhere:
		return "create " + e.path
	case e.to.dir == nowhere:
		return "remove " + e.path
	default:
		return fmt.Sprintf("rename %s to %s", e.path, e.to.name)
	}
}
