package projections

import (
	"maps"
	"slices"
	"strings"

	"letopis/internal/history"
	"letopis/rules"
)

// index gathers the rows by which a filter finds entries.
type index struct {
	touches, moves, blocks []row
	words                  map[rules.Seq]history.Views[string]
	inBlocks               map[blockWord]bool
	// written means that some of this batch's entries have their rows already.
	written bool
}

type blockWord struct {
	word    string
	block   int64
	readers audience
}

// eachView calls work once if both views are the same thing.
func eachView[T comparable](v history.Views[T], work func(T, audience)) {
	if v.Whole == v.Public {
		work(v.Whole, everyone)
		return
	}
	work(v.Whole, gm)
	work(v.Public, players)
}

func (w *writer) indexStep(step *history.Step) {
	registry, own := w.registry.For(step.States.Whole), step.Recorded.Seq
	// A ruling or a record also concerns the sheets of the entries that it mentions.
	concerned := []history.Views[*Entry]{step.Entry}
	for seq, e := range step.Rewritten {
		w.noteSheets(registry, seq, e)
		if w.noteMoves(e); slices.Contains(e.Whole.MentionedBy, own) {
			concerned = append(concerned, e, step.Was[seq])
		}
	}
	w.noteSheets(registry, own, concerned...)
	w.noteMoves(step.Entry)
	for _, chain := range step.Reworded {
		if chain[0].Whole.Revealed {
			w.noteSheets(registry, chain[0].Whole.Seq, chain[0])
		}
		w.noteWords(chain[0].Whole.Seq, w.wordsOf(step, chain))
	}
	w.noteNewNames(step.Entry)
}

func (w *writer) noteSheets(registry *rules.Registry, seq rules.Seq, entries ...history.Views[*Entry]) {
	sheets := map[rules.ID]audience{}
	for _, both := range entries {
		eachView(both, func(e *Entry, readers audience) {
			for _, id := range sheetsOf(registry, e) {
				sheets[id] |= readers
			}
		})
	}
	for id, readers := range sheets {
		if !id.IsZero() {
			w.index.touches = append(w.index.touches, row{w.key, readers, id.String(), int64(seq)})
		}
	}
}

// sheetsOf lists the sheets that an entry names or changes.
func sheetsOf(registry *rules.Registry, e *Entry) []rules.ID {
	sheets := registry.Named(e.Intent)
	if e.Record != nil {
		sheets = append(sheets, e.Record.Sheet)
	}
	for i := range e.Outcome.Effects {
		sheets = append(sheets, e.Outcome.Effects[i].Subject())
	}
	for _, changes := range [][]rules.Change{e.Changes, e.Consequences.Changes} {
		for i := range changes {
			sheets = append(sheets, changes[i].Sheet)
		}
	}
	return sheets
}

func (w *writer) noteMoves(both history.Views[*Entry]) {
	type value struct {
		sheet rules.ID
		key   rules.Word
	}
	moved := map[value]audience{}
	eachView(both, func(e *Entry, readers audience) {
		for i := range e.Changes {
			if change := &e.Changes[i]; change.What == rules.FigureChange {
				moved[value{change.Sheet, change.Key}] |= readers
			}
		}
		// The ledger lists each step, even if their sums cancel out.
		for i := 0; e.Outcome.Steps != nil && i < len(e.Outcome.Effects); i++ {
			if effect := &e.Outcome.Effects[i]; effect.Op == rules.OpNumber && effect.Key == rules.Money {
				moved[value{effect.Sheet, effect.Key}] |= readers
			}
		}
	})
	for v, readers := range moved {
		w.index.moves = append(w.index.moves, row{w.key, readers, string(v.key), v.sheet.String(), int64(both.Whole.Seq)})
	}
}

func (w *writer) noteWords(seq rules.Seq, words history.Views[string]) {
	if w.index.words == nil {
		w.index.words, w.index.inBlocks = map[rules.Seq]history.Views[string]{}, map[blockWord]bool{}
	}
	w.index.words[seq] = words
	eachView(words, func(all string, readers audience) {
		for word := range strings.FieldsSeq(all) {
			if key := (blockWord{word, blockOf(seq), readers}); !w.index.inBlocks[key] {
				w.index.inBlocks[key] = true
				w.index.blocks = append(w.index.blocks, row{w.key, readers, word, key.block})
			}
		}
	})
}

func (w *writer) writeIndex() {
	var search []row
	seqs := slices.Sorted(maps.Keys(w.index.words))
	for _, seq := range seqs {
		eachView(w.index.words[seq], func(words string, readers audience) {
			search = append(search, row{w.key, readers, int64(seq), words})
		})
	}
	w.replace(`search`, seqs, search)
	w.insert(`INSERT OR IGNORE INTO search_blocks`, w.index.blocks)
	w.insert(`INSERT OR IGNORE INTO touches`, w.index.touches)
	w.insert(`INSERT OR IGNORE INTO moves`, w.index.moves)
	w.index = index{written: true}
}
