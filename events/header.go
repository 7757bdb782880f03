// Package events is the record of a campaign: the entry format, its hash chain,
// the export file and its verifier. docs/developing/format.md specifies the bytes.
package events

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/google/uuid"

	"letopis/rules"
)

// Version is the entry format that this code writes.
const Version = 1

// Hash is a SHA-256 in lower-case hex.
type Hash string

// HashOf hashes stored bytes.
func HashOf(data []byte) Hash {
	sum := sha256.Sum256(data)
	return Hash(hex.EncodeToString(sum[:]))
}

// Header is the chained part of an entry. It holds only digests of the bodies,
// so a reader without the sealed ones verifies the same chain.
type Header struct {
	Version  int       `json:"version"`
	Campaign uuid.UUID `json:"campaign"`
	Seq      rules.Seq `json:"seq"`
	Time     time.Time `json:"time"`
	Command  uuid.UUID `json:"command"`
	// Prev is the hash of the header before. The first entry has none.
	Prev Hash       `json:"prev,omitempty"`
	Next Commitment `json:"next"`
	// Encoding is how the bodies are stored in the log.
	Encoding Encoding `json:"encoding,omitempty"`
	// Body and Sealed are the digests of the bodies, before any compression.
	Body   Hash   `json:"body"`
	Sealed []Hash `json:"sealed,omitempty"`
}

// Commitment fixes the next entry's dice key before anyone knows what it will roll.
type Commitment struct {
	Salt string `json:"salt"`
	Key  Hash   `json:"key"`
}

// Encoding is how bodies are stored. Empty means plain JSON.
type Encoding string

// Gzip is the encoding of large bodies.
const Gzip Encoding = "gzip"

// Head is the last entry of a campaign. The zero Head is a campaign with none.
type Head struct {
	Seq  rules.Seq `json:"seq"`
	Hash Hash      `json:"hash"`
}
