package gamefiles

import (
	"cmp"
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/gamefile"
	"letopis/projections"
	"letopis/rules"
)

// Change tells what an entry does to a game, or returns nil. With inFull it compares the files too.
func (pr Presenter) Change(e *projections.Entry, inFull bool) (*client.GameChange, error) {
	added, fix, err := pr.concerned(e)
	if added == nil {
		return nil, err
	}
	file, _ := added.GameFile()
	args := added.Intent.Args
	if fix != nil {
		args = fix.Ruling.Amendment.Args
	}
	told := &client.GameChange{ID: file.ID, Title: cmp.Or(gamefile.TitleIn(args).In(pr.Lang), file.ID), Version: file.Version}
	if !inFull {
		return told, nil
	}
	old, now, err := pr.files(e, added, fix)
	if told.Hash = events.HashOf([]byte(now)); old != "" {
		told.Diff, told.MoreLines = compare(old, now)
	}
	return told, err
}

// concerned finds the entry that added the game, and the fix that e is or overturns.
func (pr Presenter) concerned(e *projections.Entry) (added, fix *projections.Entry, err error) {
	if e.Action == rules.AddGame {
		return e, nil, nil
	}
	if fix = e; e.Verb == rules.Word(events.Overturn) {
		fix, err = pr.Reader.Entry(e.Target)
	}
	if fix == nil || !ruling.IsFix(fix.Ruling) {
		return nil, nil, err
	}
	added, err = pr.Reader.Entry(fix.Target)
	return added, fix, err
}

// files returns what an entry replaced, and what with. A version is compared with the one before as both stand now.
func (pr Presenter) files(e, added, fix *projections.Entry) (old, now string, err error) {
	if fix == nil {
		file, _ := added.GameFile()
		var before rules.GameFile
		if last := len(file.Earlier) - 1; last >= 0 {
			before, _, err = pr.Reader.GameFile(file.Earlier[last])
		}
		return before.Source, file.Source, err
	}
	if old, err = pr.sourceBefore(e.Seq, added, 0); err != nil || e == fix {
		return old, gamefile.SourceIn(fix.Ruling.Amendment.Args), err
	}
	now, err = pr.sourceBefore(e.Seq, added, fix.Seq)
	return old, now, err
}

// sourceBefore returns a version's text as it stood just before an entry was recorded, were one fix left out.
func (pr Presenter) sourceBefore(seq rules.Seq, added *projections.Entry, without rules.Seq) (string, error) {
	for _, mention := range slices.Backward(added.MentionedBy) {
		if mention >= seq || mention == without {
			continue
		}
		e, err := ruling.Find(pr.Reader, mention)
		if err != nil {
			return "", err
		}
		if ruling.IsFix(e.Ruling) && e.Target == added.Seq && (e.OverturnedBy == 0 || e.OverturnedBy >= seq) {
			return gamefile.SourceIn(e.Ruling.Amendment.Args), nil
		}
	}
	original, err := pr.Reader.Original(added.Seq)
	if err != nil {
		return "", err
	}
	return gamefile.SourceIn(original.Intent.Args), nil
}
