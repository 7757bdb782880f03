package sheets

import (
	"cmp"
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/period"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/view"
	"letopis/rules"
)

var movedEntry = text.Say("a ruling put entry {1} before entry {2}, so these are the numbers of that moment",
	"по решению мастера запись {1} стоит перед записью {2}, поэтому числа здесь — на тот момент")

func (pr Presenter) outOfOrder(past client.Past) (string, error) {
	if past.At == 0 || past.AsSeen {
		return "", nil
	}
	e, err := ruling.Find(pr.Reader, past.At)
	if err != nil || e.Place == events.PlaceOf(e.Seq) {
		return "", err
	}
	return pr.Say(movedEntry, e.Seq, int64(e.Place/events.PlaceOf(1))+1), nil
}

// State tells the whole campaign.
func (pr Presenter) State(past client.Past) (client.State, error) {
	st, err := pr.StateAt(past)
	if err != nil {
		return client.State{}, err
	}
	pr = Of(pr.Under(st))
	told := client.State{
		Campaign: view.CampaignOf(pr.Reader.Campaign, pr.Member, pr.Lang), At: cmp.Or(past.At, pr.Reader.Head.Seq), AsSeen: past.AsSeen,
		Settings: pr.settings(st, pr.Registry.Settings()),
	}
	if told.Notice, err = pr.outOfOrder(past); err != nil {
		return told, err
	}
	for _, scene := range st.Scenes {
		told.Scenes = append(told.Scenes, pr.scene(st, scene))
	}
	return told, nil
}

func (pr Presenter) scene(st *rules.State, scene *rules.Scene) client.Scene {
	shown := scene.Marks.Where(func(m rules.Mark) bool { return m.Class == rules.Condition })
	told := client.Scene{ID: scene.ID.String(), Name: pr.SceneName(st, scene.ID), Link: scene.Link, Closed: scene.Closed, Conditions: pr.conditions(pr.Vocabulary(), nil, shown), Sheets: []client.Sheet{}}
	told.Description, told.GMNote = scene.About.Text, scene.About.Note
	if told.Deadline = scene.Deadline; told.Deadline != 0 {
		told.DeadlineLabel = period.Period(told.Deadline).In(pr.Lang)
	}
	var sheets []*rules.Sheet
	if b := scene.Battle; b != nil {
		told.Battle = &client.Battle{Seq: b.ID.Entry, Round: b.Round, Acting: pr.SheetName(b.Acting)}
		for _, seat := range b.Seats {
			sheets = append(sheets, st.Sheet(seat.Sheet))
		}
	}
	for _, s := range st.Sheets {
		if s.Scene == scene.ID && !slices.Contains(sheets, s) {
			sheets = append(sheets, s)
		}
		if slices.Contains(s.Visits, scene.ID) && !s.Archived {
			told.Guests = append(told.Guests, client.Guest{ID: s.ID.String(), Name: s.Name, Mine: pr.Plays(s.ID)})
		}
	}
	for _, s := range sheets {
		told.Sheets = append(told.Sheets, pr.SheetIn(st, s))
	}
	return told
}

// Scenes tells the scene with a name, or all of them.
func (pr Presenter) Scenes(name string) ([]client.Scene, error) {
	f, err := pr.Filter(view.LogQuery{Scene: name})
	if err != nil {
		return nil, err
	}
	st, err := pr.State(client.Past{})
	return slices.DeleteFunc(st.Scenes, func(s client.Scene) bool { return name != "" && s.ID != f.Scene.String() }), err
}
