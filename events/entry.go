package events

import (
	"crypto/rand"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Limits of one entry, in bytes.
const (
	// MaxMessage bounds the stored entry. It leaves room for NATS's own headers in 1 MiB.
	MaxMessage = 1<<20 - 4<<10
	// MaxBodies bounds the bodies before compression, with the line breaks between them.
	MaxBodies = 16 << 20

	gzipAbove = 8 << 10
)

// ErrTooLarge refuses an entry past [MaxMessage] or [MaxBodies].
var ErrTooLarge = fault.Refused(text.Say(
	"the entry is too large: it may take {1} KiB when compressed and {2} KiB when not",
	"запись слишком велика: допустимо {1} КиБ в сжатом виде и {2} КиБ в несжатом"),
	MaxMessage>>10, MaxBodies>>10)

// Entry is one link of a campaign's chain. It keeps the bytes that were hashed,
// so changing its fields changes nothing that is stored or exported.
type Entry struct {
	Header
	// Hash is the SHA-256 of the header's stored bytes.
	Hash Hash
	Body Body
	// Sealed are the sealed bodies that are not withheld, in the header's order.
	Sealed []Sealed

	stored stored
	// message is nil for an entry that was read from an export or had bodies withheld.
	message []byte
}

// NewEntry encodes an entry. It fills in the header's version, encoding and
// digests, and gives each sealed body a new salt.
func NewEntry(h Header, body Body, sealed ...Sealed) (*Entry, error) {
	e := &Entry{Body: body, Sealed: slices.Clone(sealed)}
	var err error
	if e.stored.body, err = encode(body); err != nil {
		return nil, err
	}
	h.Version, h.Time, h.Encoding = Version, h.Time.UTC(), ""
	h.Body, h.Sealed = HashOf(e.stored.body), nil
	for i := range e.Sealed {
		e.Sealed[i].Salt = rand.Text()
		data, err := encode(e.Sealed[i])
		if err != nil {
			return nil, err
		}
		e.stored.sealed = append(e.stored.sealed, data)
		h.Sealed = append(h.Sealed, HashOf(data))
	}
	if size := e.stored.bodiesSize(); size > MaxBodies {
		return nil, ErrTooLarge
	} else if size > gzipAbove {
		h.Encoding = Gzip
	}
	if e.stored.header, err = encode(h); err != nil {
		return nil, err
	}
	e.Header, e.Hash = h, HashOf(e.stored.header)
	if e.message = e.stored.pack(h.Encoding); len(e.message) > MaxMessage {
		return nil, ErrTooLarge
	}
	return e, nil
}

// Message returns the entry as the log stores it. The caller must not change it.
// [Decode] refuses the message of an entry that has bodies withheld.
func (e *Entry) Message() []byte {
	if e.message == nil {
		return e.stored.pack(e.Encoding)
	}
	return e.message
}

// Head returns the head of a campaign that ends with this entry.
func (e *Entry) Head() Head { return Head{Seq: e.Seq, Hash: e.Hash} }

var (
	misnumbered = text.Say("entry {1} was expected, but entry {2} stands in its place",
		"ожидалась запись {1}, но на её месте стоит запись {2}")
	unchained = text.Say("entry {1} does not continue the history before it: the hashes differ",
		"запись {1} не продолжает предыдущую историю: хеши не совпадают")
)

// Follows checks that the entry is the next after prev, by number and by hash.
func (e *Entry) Follows(prev Head) error {
	switch {
	case e.Seq != prev.Seq+1:
		return fault.Corrupt(misnumbered, prev.Seq+1, e.Seq)
	case e.Prev != prev.Hash:
		return fault.Corrupt(unchained, e.Seq)
	default:
		return nil
	}
}

// Withhold returns a copy without the sealed bodies that hide picks. The copy has
// the same hash, and an export of it still verifies.
func (e *Entry) Withhold(hide func(Sealed) bool) *Entry {
	shown := *e
	shown.Sealed, shown.message, shown.stored.sealed = nil, nil, slices.Clone(e.stored.sealed)
	rest := e.Sealed
	for i, data := range e.stored.sealed {
		if isWithheld(data) {
			continue
		}
		if hide(rest[0]) {
			shown.stored.sealed[i] = []byte(withheld)
		} else {
			shown.Sealed = append(shown.Sealed, rest[0])
		}
		rest = rest[1:]
	}
	return &shown
}

// Withheld returns how many of the entry's sealed bodies are missing from this copy.
func (e *Entry) Withheld() int { return len(e.Header.Sealed) - len(e.Sealed) }
