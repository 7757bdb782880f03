package projections

import (
	"maps"
	"slices"
	"strconv"
	"unicode/utf8"

	"letopis/rules"
)

// blocks are those in which an entry might match. Nil is all of them.
type blocks map[int64]bool

// narrowToText adds a search's conditions, and returns the blocks that have each of its words.
func (r *Reader) narrowToText(where *conditions, typed string) (in blocks, err error) {
	const has = `EXISTS (SELECT 1 FROM search s WHERE s.campaign = ?1 AND s.seq = e.seq AND s.audience & ?2 AND instr(s.words, ?))`
	for _, match := range entryNumber.FindAllStringSubmatch(typed, -1) {
		number, _ := strconv.ParseInt(match[1], 10, 64) // it has at most ten digits
		seqs := []rules.Seq{rules.Seq(number)}
		if e, err := r.Entry(seqs[0]); err != nil {
			return nil, err
		} else if e != nil {
			seqs = append(seqs, e.MentionedBy...)
		}
		where.and(true, `(e.seq IN (SELECT value FROM json_each(?)) OR `+has+`)`, list(seqs), " "+reference(match[1]))
		if in, err = r.narrowToWord(in, reference(match[1]), seqs); err != nil {
			return nil, err
		}
	}
	for _, word := range slices.Compact(slices.Sorted(slices.Values(searchWords(entryNumber.ReplaceAllString(typed, " "))))) {
		where.and(true, has, " "+word)
		if in, err = r.narrowToWord(in, word, nil); err != nil {
			return nil, err
		}
	}
	if in == nil { // there was nothing to search for
		return blocks{}, nil
	}
	return in, nil
}

// narrowToWord keeps the blocks that have a word with some beginning, or one of the entries.
func (r *Reader) narrowToWord(in blocks, beginning string, or []rules.Seq) (blocks, error) {
	rows, err := r.search(`SELECT DISTINCT block FROM search_blocks WHERE campaign = ?1 AND audience & ?2 AND word BETWEEN ?4 AND ?5`,
		beginning, beginning+string(utf8.MaxRune))
	found := blocks{}
	for _, block := range rows {
		found[block.number(0)] = true
	}
	for _, seq := range or {
		found[blockOf(seq)] = true
	}
	maps.DeleteFunc(found, func(block int64, _ bool) bool { return in != nil && !in[block] })
	return found, err
}
