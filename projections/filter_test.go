package projections

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/testkit/recorder"
	"letopis/rules"
)

// pages reads all that pass a filter, a few at a time.
func pages(r *Reader, f Filter) (seqs []rules.Seq) {
	for f.Limit = 97; ; {
		page := must(r.Latest(f))
		for _, e := range slices.Backward(page) {
			seqs = append(seqs, e.Seq)
		}
		if len(page) < f.Limit {
			slices.Reverse(seqs)
			return seqs
		}
		f.Before = page[0]
	}
}

func TestAFilterFindsWhatAScanWouldAcrossBlocks(t *testing.T) {
	played := recorder.New(t, "Long", "add spark Jazz", "add spark Rod", "Rod: roll 1d6 secret # hidden needle")
	for i := 5; i <= 2*blockSize+100; i++ {
		played.Do(fmt.Sprintf("Jazz: roll 1d6 # %s", map[bool]string{true: "a needle", false: "hay"}[i%500 == 0]))
	}
	s, log := openStore(t, newPath(t)), logOf(played.Entries)
	check := func() {
		for _, r := range []*Reader{must(s.Reader(t.Context(), log[0].Campaign)), must(s.Reader(t.Context(), log[0].Campaign)).Public()} {
			for _, inPlayOrder := range []bool{false, true} {
				var all []*Entry
				for seq := range r.Head.Seq {
					all = append(all, must(r.Entry(seq+1)))
				}
				if inPlayOrder {
					slices.SortFunc(all, func(a, b *Entry) int { return cmp.Compare(a.Place, b.Place) })
				}
				expect := func(f Filter, passes func(*Entry) bool) {
					var want []rules.Seq
					for _, e := range all {
						if passes(e) {
							want = append(want, e.Seq)
						}
					}
					f.PlayOrder = inPlayOrder
					assert.Equal(t, want, pages(r, f), "%+v, public: %v", f, r.IsPublic())
				}
				expect(Filter{}, func(*Entry) bool { return true })
				expect(Filter{Text: "NEED"}, func(e *Entry) bool {
					return strings.Contains(e.Note, "needle") || e.Target == 1000 // a ruling is found by its entry's words
				})
				expect(Filter{Text: "needle hay"}, func(*Entry) bool { return false })
				expect(Filter{Text: "#1000"}, func(e *Entry) bool { return e.Seq == 1000 || e.Target == 1000 })
				expect(Filter{Actions: []rules.Word{"add"}}, func(e *Entry) bool { return e.Action == "add" })
				expect(Filter{Sheet: rules.ID{Entry: 2}}, func(e *Entry) bool { return e.Seq == 2 || e.Seq > 4 })
			}
		}
	}
	project(t, s, log)
	check()
	played.Do("reorder 1000 before=6")
	project(t, s, logOf(played.Entries)[len(log):])
	check()
}

func TestANewNameReachesNoPlayerThroughASealedLink(t *testing.T) {
	log, s := logOf(randomLog(t)), openStore(t, newPath(t))
	project(t, s, log)
	r := must(s.Reader(t.Context(), log[0].Campaign))
	// Entry 231 concerns Boss, who is later called Mk198, only through a sealed tally.
	assert.Contains(t, pages(r, Filter{Text: "Mk198"}), rules.Seq(231))
	assert.NotContains(t, pages(r.Public(), Filter{Text: "Mk198"}), rules.Seq(231))
}
