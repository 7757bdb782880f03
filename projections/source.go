package projections

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/klauspost/compress/zstd"

	"letopis/events"
	"letopis/internal/history"
	"letopis/rules"
)

// audience says who reads a row.
type audience = int64

const (
	gm       audience = 1
	players  audience = 2
	everyone          = gm | players
)

func audienceOf(public bool) audience {
	if public {
		return players
	}
	return gm
}

// source gives a head the entries that it does not hold. It believes no row that fails its checksum, or was not asked for.
type source struct {
	store    *Store
	campaign *campaign
	*moment
}

func (s source) Stored() rules.Seq { return rules.Seq(s.campaign.stored.Load()) }

func (s source) checked(query string, args ...any) ([]row, error) {
	rows, err := s.store.db.query(query, append([]any{s.campaign.key}, args...)...)
	for _, r := range rows {
		if r.check() != nil || r.number(0) != s.campaign.key {
			return nil, errChecksum
		}
	}
	return rows, err
}

func (s source) Entries(seqs []rules.Seq) ([]history.Views[*Entry], error) {
	rows, err := s.checked(`SELECT * FROM entries WHERE campaign = ? AND seq IN (SELECT value FROM json_each(?))`, list(seqs))
	if err != nil {
		return nil, err
	}
	stored := make(map[rules.Seq]history.Views[*Entry], len(seqs))
	for _, r := range rows {
		e := new(Entry)
		if err := decode(entryColumns(e), r[2:]); err != nil {
			return nil, err
		}
		both := stored[e.Seq]
		if r.number(1)&gm != 0 {
			both.Whole = e
		}
		if r.number(1)&players != 0 {
			both.Public = e
		}
		stored[e.Seq] = both
	}
	found := make([]history.Views[*Entry], len(seqs))
	for i, seq := range seqs {
		if found[i] = s.beforeRewrites(seq, stored[seq]); found[i].Whole == nil || found[i].Public == nil {
			return nil, missing(seq)
		}
	}
	return found, nil
}

func missing(seq rules.Seq) error { return damaged(fmt.Errorf("entry %d is missing", seq)) }

// beforeRewrites undoes what entries after the head have done to one.
func (s source) beforeRewrites(seq rules.Seq, stored history.Views[*Entry]) history.Views[*Entry] {
	for later := s.later.next.Load(); later != nil; later = later.next.Load() {
		if was, ok := later.was[seq]; ok {
			return was
		}
	}
	return stored
}

func (s source) Recorded(seq rules.Seq) (*events.Entry, error) {
	rows, err := s.checked(`SELECT * FROM messages WHERE campaign = ? AND seq = ?`, int64(seq))
	if err != nil || len(rows) == 0 || rows[0].number(1) != int64(seq) {
		return nil, cmp.Or(err, missing(seq))
	}
	message, _ := rows[0][2].([]byte)
	recorded, err := events.Decode(message)
	return recorded, damaged(err)
}

// The options cannot fail. They keep the buffers small.
var (
	compressor, _   = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(1<<16), zstd.WithEncoderCRC(false))
	decompressor, _ = zstd.NewReader(nil)
)

// Snapshot passes over those taken after the head, which only makes the replay longer.
func (s source) Snapshot(public, asSeen bool, through events.Place) (st *rules.State, at events.Place, err error) {
	rows, err := s.checked(`SELECT * FROM snapshots WHERE campaign = ? AND audience & ? AND as_seen = ? AND place <= ? AND taken_by <= ?
		ORDER BY place DESC LIMIT 1`, audienceOf(public), bit(asSeen), int64(through), int64(s.head.Head.Seq))
	if len(rows) == 0 {
		return nil, 0, err
	}
	r := rows[0]
	if at = events.Place(r.number(3)); r.number(1)&audienceOf(public) == 0 || r.number(2) != bit(asSeen) || at > through {
		return nil, 0, errChecksum
	}
	compressed, _ := r[5].([]byte)
	data, err := decompressor.DecodeAll(compressed, nil)
	if err == nil {
		err = json.Unmarshal(data, &st)
	}
	return st, at, damaged(err)
}
