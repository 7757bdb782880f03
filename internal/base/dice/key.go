// Package dice derives verifiable faces from committed keys, and reads dice
// expressions. docs/developing/format.md specifies the derivation, with test vectors.
package dice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math"
)

// Key decides every die of one entry. It is lower-case hex.
type Key string

// NewKey derives an entry's key from the server's secret and a published salt.
func NewKey(secret []byte, campaign, salt string) Key {
	return Key(hex.EncodeToString(sign(secret, "letopis key 1\n"+campaign+"\n"+salt)))
}

// Hash is what the entry before publishes, so that the key cannot be chosen later.
func (k Key) Hash() string {
	sum := sha256.Sum256([]byte(k))
	return hex.EncodeToString(sum[:])
}

// Address names one die within an entry.
type Address struct {
	Roll  string `json:"roll"`
	Index int    `json:"index"`
	Sides int    `json:"sides"`
}

// Face returns the die at an address, from 1 to its sides. The command id comes
// from the client, so the server cannot fix a face when it commits to the key.
func (k Key) Face(campaign, command string, at Address) int {
	sides := uint64(at.Sides)
	// Values past the last whole multiple of sides would favour the low faces.
	limit := math.MaxUint64 / sides * sides
	for attempt := 0; ; attempt++ {
		message := fmt.Sprintf("letopis die 1\n%s\n%s\n%s\n%d\n%d\n%d",
			campaign, command, at.Roll, at.Index, at.Sides, attempt)
		if value := binary.BigEndian.Uint64(sign([]byte(k), message)); value < limit {
			return int(value%sides) + 1
		}
	}
}

func sign(key []byte, message string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(message))
	return mac.Sum(nil)
}
