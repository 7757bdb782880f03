package events

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/google/uuid"

	"letopis/internal/base/fault"
	"letopis/internal/base/strictjson"
	"letopis/internal/base/text"
)

// maxLine is more than the longest line that an entry within its limits can make.
const maxLine = MaxBodies + 2*MaxMessage

// Export writes a campaign as JSON Lines: a line an entry, then an end line.
type Export struct {
	out  *bufio.Writer
	head Head
}

// NewExport starts an export. Without [Export.Close] it is cut short, and no reader accepts it.
func NewExport(w io.Writer) *Export { return &Export{out: bufio.NewWriter(w)} }

// Write adds the campaign's next entry, with every sealed body that it holds.
// [Entry.Withhold] removes those that the reader may not see.
func (x *Export) Write(e *Entry) error {
	if err := e.Follows(x.head); err != nil {
		return err
	}
	x.head = e.Head()
	_, err := x.out.Write(append(entryLine(e.Hash, e.stored), '\n'))
	return err
}

// Close writes the end line. It does not close the underlying writer.
func (x *Export) Close() error {
	if _, err := x.out.Write(append(endLine(x.head), '\n')); err != nil {
		return err
	}
	return x.out.Flush()
}

// entryLine splices the stored bytes in, since encoding/json would compact and escape them.
func entryLine(hash Hash, s stored) []byte {
	line := fmt.Appendf(nil, `{"hash":"%s","header":%s,"body":%s`, hash, s.header, s.body)
	if len(s.sealed) > 0 {
		line = fmt.Appendf(line, `,"sealed":[%s]`, bytes.Join(s.sealed, []byte(",")))
	}
	return append(line, '}')
}

func endLine(head Head) []byte {
	return fmt.Appendf(nil, `{"count":%d,"head":"%s"}`, head.Seq, head.Hash)
}

var (
	atLine  = text.Say("line {1}: {2}", "строка {1}: {2}")
	badLine = text.Say("this is not a line of a Letopis export", "это не строка выгрузки Letopis")
	tooLong = text.Say("the line is longer than {1} bytes", "строка длиннее {1} байт")
	noEnd   = text.Say("the export is cut short: its end line is missing",
		"выгрузка оборвана: нет завершающей строки")
	noEntries = text.Say("the export has no entries", "в выгрузке нет записей")
	badEnd    = text.Say("the end line does not match the {1} {1|entry|entries} before it",
		"завершающая строка не соответствует записям перед ней (всего их {1})")
	pastEnd   = text.Say("the export goes on after its end line", "выгрузка продолжается после завершающей строки")
	wrongHash = text.Say("the header of entry {1} does not match its hash", "заголовок записи {1} не совпадает со своим хешем")
	foreign   = text.Say("entry {1} belongs to another campaign", "запись {1} относится к другой кампании")
)

// ReadExport hands over an export's entries in order, having checked their
// digests, members, numbering, chain and campaign. It checks no dice: see [Verify].
// The export is known to be whole only when ReadExport returns nil.
func ReadExport(r io.Reader, each func(*Entry) error) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLine)
	var reader exportReader
	number := 1
	// After a failed read the scanner still yields the broken line, which is not the file's fault.
	for ; lines.Scan() && lines.Err() == nil; number++ {
		e, err := reader.read(lines.Bytes())
		if err != nil {
			return onLine(number, err)
		}
		if e != nil {
			if err := each(e); err != nil {
				return err
			}
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return onLine(number, fault.Corrupt(tooLong, maxLine))
	case err != nil:
		return err
	case !reader.ended:
		return onLine(number, fault.Corrupt(noEnd))
	default:
		return nil
	}
}

func onLine(number int, err error) error {
	coded := fault.From(err)
	return &fault.Error{Code: coded.Code, Message: atLine.With(number, coded.Message)}
}

type exportReader struct {
	campaign uuid.UUID
	head     Head
	ended    bool
}

// read returns no entry for the end line.
func (x *exportReader) read(line []byte) (*Entry, error) {
	if x.ended {
		return nil, fault.Corrupt(pastEnd)
	}
	if bytes.HasPrefix(line, []byte(`{"count":`)) {
		return nil, x.end(line)
	}
	hash, s, ok := splitLine(line)
	if !ok {
		return nil, fault.Corrupt(badLine)
	}
	if HashOf(s.header) != hash {
		return nil, fault.Corrupt(wrongHash, x.head.Seq+1)
	}
	h, err := readHeader(s.header)
	if err != nil {
		return nil, err
	}
	if s.bodiesSize() > MaxBodies {
		return nil, h.damaged(oversized, MaxBodies)
	}
	e, err := readBodies(h, s)
	if err != nil {
		return nil, err
	}
	if err := e.checkMembers(); err != nil {
		return nil, fault.Corrupt(damaged, x.head.Seq+1, fault.From(err).Message)
	}
	if err := e.Follows(x.head); err != nil {
		return nil, err
	}
	if e.Seq > 1 && e.Campaign != x.campaign {
		return nil, fault.Corrupt(foreign, e.Seq)
	}
	x.campaign, x.head = e.Campaign, e.Head()
	return e, nil
}

// checkMembers is for exports alone. What is in the log has to open, however it got there.
func (e *Entry) checkMembers() error {
	err := errors.Join(strictjson.Check(e.stored.header, &e.Header), strictjson.Check(e.stored.body, &e.Body))
	for i, data := range slices.DeleteFunc(slices.Clone(e.stored.sealed), isWithheld) {
		err = errors.Join(err, strictjson.Check(data, &e.Sealed[i]))
	}
	return err
}

func (x *exportReader) end(line []byte) error {
	switch {
	case x.head.Seq == 0:
		return fault.Corrupt(noEntries)
	case !bytes.Equal(line, endLine(x.head)):
		return fault.Corrupt(badEnd, x.head.Seq)
	}
	x.ended = true
	return nil
}

// splitLine accepts only what entryLine writes. A spare or repeated member would
// be text that no hash covers, and that another reader might take for the entry.
func splitLine(line []byte) (Hash, stored, bool) {
	var parts struct {
		Hash         Hash
		Header, Body json.RawMessage
		Sealed       []json.RawMessage
	}
	if json.Unmarshal(line, &parts) != nil {
		return "", stored{}, false
	}
	s := stored{header: parts.Header, body: parts.Body}
	for _, data := range parts.Sealed {
		s.sealed = append(s.sealed, data)
	}
	return parts.Hash, s, bytes.Equal(line, entryLine(parts.Hash, s))
}
