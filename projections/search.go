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
func (r *Reader) narrowToText(where *conditions, typed string, wordings []Wording) (in blocks, err error) {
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
		if in, err = r.narrowToWords(in, []string{reference(match[1])}, seqs); err != nil {
			return nil, err
		}
	}
	anywhere := false
	for _, word := range slices.Compact(slices.Sorted(slices.Values(searchWords(entryNumber.ReplaceAllString(typed, " "))))) {
		shown, beginnings := wordingsWith(wordings, word), []string{word}
		for _, w := range shown {
			beginnings = append(beginnings, searchWords(string(w.Action))[0]) // each entry is filed under its action
		}
		byOwner := shows(r.Roster.OwnerName, word) // whose entries store no name
		where.and(true, `(`+has+` OR ? AND e.author IS NULL OR `+worded+`)`, " "+word, byOwner, list(shown), list(shown))
		if anywhere = anywhere || byOwner; byOwner {
			continue
		}
		if in, err = r.narrowToWords(in, beginnings, nil); err != nil {
			return nil, err
		}
	}
	if in == nil && !anywhere { // there was nothing to search for
		return blocks{}, nil
	}
	return in, nil
}

// narrowToWords keeps the blocks that have a word with any of the beginnings, or one of the entries.
func (r *Reader) narrowToWords(in blocks, beginnings []string, or []rules.Seq) (blocks, error) {
	found := blocks{}
	for _, beginning := range slices.Compact(slices.Sorted(slices.Values(beginnings))) {
		rows, err := r.search(`SELECT DISTINCT block FROM search_blocks WHERE campaign = ?1 AND audience & ?2 AND word BETWEEN ?4 AND ?5`,
			beginning, beginning+string(utf8.MaxRune))
		if err != nil {
			return nil, err
		}
		for _, block := range rows {
			found[block.number(0)] = true
		}
	}
	for _, seq := range or {
		found[blockOf(seq)] = true
	}
	maps.DeleteFunc(found, func(block int64, _ bool) bool { return in != nil && !in[block] })
	return found, nil
}
