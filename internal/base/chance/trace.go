package chance

import (
	"cmp"
	"encoding/binary"
	"slices"

	"letopis/internal/base/formula"
)

// trace is as much of an outcome as is read. The rest of it stays zero, so that outcomes which differ only there are one.
type trace struct {
	value, natural int64
	// high and low are scores plus lift, or 0 before any die.
	high, low int16
	// counts has a lifted score and its number of dice, in two bytes each, for each score that is counted, in order.
	counts string
}

const (
	// lift makes the lowest score, that of a Fate die, positive.
	lift      = 2
	countSize = 4
)

// traceOf is that of n kept dice with one face.
func (w *work) traceOf(g group, face, n int) (t trace) {
	if n == 0 {
		return t
	}
	score := g.Score(face)
	switch {
	case !g.valued:
	case g.Success == nil:
		t.value = score * int64(n)
	case g.Meets(g.Success, face, g.sides):
		t.value = int64(n)
	}
	lifted := int16(score + lift) //nolint:gosec // a die has at most 1,000 sides
	if w.reads.Highest {
		t.high = lifted
	}
	if w.reads.Lowest {
		t.low = lifted
	}
	if w.reads.AnyCount || slices.Contains(w.reads.Counts, score) {
		t.counts = string(appendCount(nil, int(lifted), n))
	}
	return t
}

// with joins the dice of two parts, and adds their values.
func (t trace) with(other trace) trace {
	return trace{
		value: t.value + other.value, natural: t.natural + other.natural,
		high: max(t.high, other.high), low: min(cmp.Or(t.low, other.low), cmp.Or(other.low, t.low)),
		counts: mergeCounts(t.counts, other.counts),
	}
}

func (t trace) valued(value int64) trace {
	t.value = value
	return t
}

func (t trace) isBare() bool { return t == trace{value: t.value} }

func appendCount(to []byte, lifted, n int) []byte {
	return binary.BigEndian.AppendUint32(to, uint32(lifted<<16|n)) //nolint:gosec // neither is above a few thousand
}

func firstCount(counts string) (lifted, n int) {
	return int(counts[0])<<8 | int(counts[1]), int(counts[2])<<8 | int(counts[3])
}

func mergeCounts(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	merged := make([]byte, 0, 16*countSize)
	for a != "" && b != "" {
		first, m := firstCount(a)
		second, n := firstCount(b)
		switch {
		case first < second:
			merged, a = appendCount(merged, first, m), a[countSize:]
		case first > second:
			merged, b = appendCount(merged, second, n), b[countSize:]
		default:
			merged, a, b = appendCount(merged, first, m+n), a[countSize:], b[countSize:]
		}
	}
	return string(merged) + a + b
}

func (t trace) fall() formula.Fall {
	f := formula.Fall{Value: t.value, Natural: t.natural}
	if t.high != 0 {
		f.Highest = int64(t.high - lift)
	}
	if t.low != 0 {
		f.Lowest = int64(t.low - lift)
	}
	for rest := t.counts; rest != ""; rest = rest[countSize:] {
		lifted, n := firstCount(rest)
		for range n {
			f.Scores = append(f.Scores, int64(lifted-lift))
		}
	}
	return f
}

func (t trace) compare(other trace) int {
	if t.value != other.value {
		return cmp.Compare(t.value, other.value)
	}
	return cmp.Or(cmp.Compare(t.natural, other.natural), cmp.Compare(t.high, other.high), cmp.Compare(t.low, other.low), cmp.Compare(t.counts, other.counts))
}
