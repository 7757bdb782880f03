package events

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// stored holds the exact bytes that an entry's hashes cover. Each part is one line of JSON.
type stored struct {
	header, body []byte
	sealed       [][]byte
}

// withheld stands in the place of a sealed body that the reader may not see.
const withheld = "null"

func isWithheld(data []byte) bool { return string(data) == withheld }

var newline = []byte("\n")

func encode[T Header | Body | Sealed](part T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // people read exports
	err := encoder.Encode(part)
	return bytes.TrimSuffix(out.Bytes(), newline), err
}

func (s stored) bodiesSize() int {
	size := len(s.body)
	for _, data := range s.sealed {
		size += len(newline) + len(data)
	}
	return size
}

func (s stored) pack(encoding Encoding) []byte {
	bodies := bytes.Join(append([][]byte{s.body}, s.sealed...), newline)
	if encoding == Gzip {
		var out bytes.Buffer
		zip := gzip.NewWriter(&out)
		_, _ = zip.Write(bodies) // a bytes.Buffer takes every write
		_ = zip.Close()
		bodies = out.Bytes()
	}
	return slices.Concat(s.header, newline, bodies)
}

var (
	badHeader = text.Say("an entry's header cannot be read", "не удаётся прочитать заголовок записи")
	newer     = text.Say(
		"an entry is in format {1}, and this Letopis reads formats up to {2}; install a newer version",
		"запись сохранена в формате {1}, а эта версия Letopis читает форматы не новее {2}; установите новую версию")
	damaged = text.Say("entry {1} is damaged: {2}", "запись {1} повреждена: {2}")

	badVersion  = text.Say("there is no format {1}", "формата {1} не существует")
	badEncoding = text.Say("its encoding is unknown", "неизвестен способ сжатия")
	badGzip     = text.Say("it cannot be decompressed", "её не удаётся распаковать")
	oversized   = text.Say("it takes more than {1} bytes", "она занимает больше {1} байт")
	miscounted  = text.Say("its header lists {1} sealed {1|body|bodies}, and it has {2}",
		"закрытых частей в заголовке указано {1}, а на деле их {2}")
	incomplete  = text.Say("a sealed body is missing", "не хватает закрытой части")
	wrongDigest = text.Say("a body does not match its digest", "содержимое не совпадает со своим хешем")
	badBody     = text.Say("a body cannot be read: {1}", "не удаётся прочитать содержимое: {1}")
)

func (h Header) damaged(reason *text.Phrase, args ...any) error {
	return fault.Corrupt(damaged, h.Seq, reason.With(args...))
}

// Decode reads a message of the log and checks its bodies against its header.
// The entry keeps the message, so the caller must not change it.
func Decode(message []byte) (*Entry, error) {
	header, bodies, _ := bytes.Cut(message, newline)
	h, err := readHeader(header)
	if err != nil {
		return nil, err
	}
	if len(message) > MaxMessage {
		return nil, h.damaged(oversized, MaxMessage)
	}
	if h.Encoding == Gzip {
		if bodies, err = gunzip(bodies); err != nil {
			return nil, h.damaged(badGzip)
		}
		if len(bodies) > MaxBodies {
			return nil, h.damaged(oversized, MaxBodies)
		}
	}
	// Counting first keeps a message of nothing but line breaks from being split.
	if found := bytes.Count(bodies, newline); found != len(h.Sealed) {
		return nil, h.damaged(miscounted, len(h.Sealed), found)
	}
	lines := bytes.Split(bodies, newline)
	e, err := readBodies(h, stored{header: header, body: lines[0], sealed: lines[1:]})
	if err != nil {
		return nil, err
	}
	if e.Withheld() > 0 {
		return nil, h.damaged(incomplete)
	}
	e.message = message
	return e, nil
}

// gunzip stops one byte past MaxBodies.
func gunzip(data []byte) ([]byte, error) {
	zip, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(zip, MaxBodies+1))
}

func readHeader(data []byte) (Header, error) {
	var h Header
	err := json.Unmarshal(data, &h)
	if err != nil {
		// Of a newer format's header, only the version is sure to be readable.
		var only struct{ Version int }
		if json.Unmarshal(data, &only) == nil {
			h.Version = only.Version
		}
	}
	switch {
	case h.Version > Version:
		return h, fault.Unavailable(newer, h.Version, Version)
	case err != nil || h.Seq < 1:
		return h, fault.Corrupt(badHeader)
	case h.Version < 1:
		return h, h.damaged(badVersion, h.Version)
	case h.Encoding != "" && h.Encoding != Gzip:
		return h, h.damaged(badEncoding)
	default:
		return h, nil
	}
}

func readBodies(h Header, s stored) (*Entry, error) {
	if len(s.sealed) != len(h.Sealed) {
		return nil, h.damaged(miscounted, len(h.Sealed), len(s.sealed))
	}
	e := &Entry{Header: h, Hash: HashOf(s.header), stored: s}
	if err := readBody(h, s.body, h.Body, &e.Body); err != nil {
		return nil, err
	}
	for i, data := range s.sealed {
		if isWithheld(data) {
			continue
		}
		var sealed Sealed
		if err := readBody(h, data, h.Sealed[i], &sealed); err != nil {
			return nil, err
		}
		e.Sealed = append(e.Sealed, sealed)
	}
	return e, nil
}

func readBody[T Body | Sealed](h Header, data []byte, digest Hash, into *T) error {
	if HashOf(data) != digest {
		return h.damaged(wrongDigest)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return h.damaged(badBody, err.Error())
	}
	return nil
}
