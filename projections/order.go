package projections

import (
	"letopis/events"
	"letopis/rules"
)

// order is what a page is sorted by, and the last value that it may have.
type order struct {
	byPlace bool
	end     int64
	moved   map[rules.Seq]events.Place
}

func (r *Reader) orderOf(f Filter) order {
	// Until a ruling moves an entry, play order is the order recorded.
	o := order{byPlace: f.PlayOrder && len(r.source.head.Moved) > 0, moved: r.source.head.Moved}
	o.end = o.at(r.Head.Seq)
	switch {
	case f.Before == nil:
	case f.PlayOrder:
		o.end = min(o.end, int64(f.Before.Place-1)/(int64(events.PlaceOf(1))/o.at(1)))
	default:
		o.end = min(o.end, int64(f.Before.Seq-1))
	}
	return o
}

func (o order) column() string {
	if o.byPlace {
		return "place"
	}
	return "seq"
}

func (o order) at(seq rules.Seq) int64 {
	if o.byPlace {
		return int64(events.PlaceOf(seq))
	}
	return int64(seq)
}

// span is a stretch of the order that one query goes through. So no query is long, whatever it fails to find.
type span struct{ first, last int64 }

// spans returns those of some blocks, the latest first.
func (o order) spans(in blocks) (all []span) {
	if in != nil && o.byPlace {
		for seq, place := range o.moved { // an entry's words are filed under its number
			if in[blockOf(seq)] {
				in[o.blockAt(int64(place))] = true
			}
		}
	}
	for block := o.blockAt(o.end); block >= 0; block-- {
		if first := rules.Seq(block * blockSize); in == nil || in[block] {
			all = append(all, span{o.at(first-1) + 1, min(o.end, o.at(first+blockSize-1))})
		}
	}
	return all
}

func (o order) blockAt(value int64) int64 { return blockOf(rules.Seq((value + o.at(1) - 1) / o.at(1))) }
