package rules

import (
	"strconv"
	"strings"

	"letopis/internal/base/text"
)

// Seq is an entry's number within its campaign, from 1.
type Seq int64

// Arg lets a message hold the number.
func (s Seq) Arg() text.Arg { return text.Arg{Number: new(int64(s))} }

// ID names a sheet, item, mark, scene or battle after the entry that made it,
// so a correction renumbers nothing. It is written "12", or "12.1" for the
// second thing that entry 12 made. The zero ID names nothing.
type ID struct {
	Entry Seq
	Part  int
}

// FirstScene is the scene that a campaign's first entry makes.
var FirstScene = ID{Entry: 1}

// IsZero reports whether the id names nothing.
func (id ID) IsZero() bool { return id == ID{} }

func (id ID) before(other ID) bool {
	return id.Entry < other.Entry || (id.Entry == other.Entry && id.Part < other.Part)
}

func (id ID) String() string {
	entry := strconv.FormatInt(int64(id.Entry), 10)
	if id.Part == 0 {
		return entry
	}
	return entry + "." + strconv.Itoa(id.Part)
}

// MarshalText writes the id as String does.
func (id ID) MarshalText() ([]byte, error) {
	data := strconv.AppendInt(make([]byte, 0, 16), int64(id.Entry), 10)
	if id.Part != 0 {
		data = strconv.AppendInt(append(data, '.'), int64(id.Part), 10)
	}
	return data, nil
}

// UnmarshalText reads what MarshalText wrote.
func (id *ID) UnmarshalText(data []byte) (err error) {
	*id, err = ParseID(string(data))
	return err
}

// ParseID reads what String wrote.
func ParseID(s string) (ID, error) {
	entry, part, dotted := strings.Cut(s, ".")
	seq, err := strconv.ParseInt(entry, 10, 64)
	if err != nil {
		return ID{}, err
	}
	id := ID{Entry: Seq(seq)}
	if dotted {
		id.Part, err = strconv.Atoi(part)
	}
	return id, err
}
