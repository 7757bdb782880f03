package dice

import "slices"

// Scheme is how a forum's script turns the values of a tag into faces.
type Scheme string

// The schemes. Only a tag that is [Tag.Scramblable] differs between them.
const (
	// Plain divides each value by the multiplier.
	Plain Scheme = "plain"
	// Scrambled mixes in the post's number and the seconds of its time.
	Scrambled Scheme = "scrambled"
	// ScrambledNoTime is the same script on a page where it finds no time.
	ScrambledNoTime Scheme = "scrambled-no-time"
)

// Post is what a script knows of the post that a tag stands in. A Number of 0 is unknown.
type Post struct {
	Number  uint64
	Second  uint64
	HasTime bool
}

// Shown returns the faces that a forum shows for a tag, or false if the scheme needs more than is known of the post.
func (t Tag) Shown(scheme Scheme, in Post) ([]int, bool) {
	post, sec, ran := in.Number, in.Second, in.Number+in.Second
	switch {
	case scheme == Plain || !t.Scramblable:
		return t.Faces, true
	case post == 0, scheme == Scrambled && !in.HasTime:
		return nil, false
	case scheme == ScrambledNoTime:
		sec, ran = 0, 0
	}
	faces := slices.Clone(t.Faces)
	for i, d := range t.Faces {
		sec, post = rotateRight(sec, 22), rotateRight(post, 23)
		ran = ((rotateRight(ran^1, 24) + uint64(d) + sec) ^ post) % (1 << 24) // the bit that comes round is inverted
		faces[i] = int(ran%uint64(t.Sides)) + 1
	}
	return faces, true
}

func rotateRight(n uint64, bits int) uint64 { return n>>1 + (n&1)<<(bits-1) }
