package rules

// Intent is what somebody asked for, with names resolved to ids and defaults
// such as "the latest attack" pinned down.
type Intent struct {
	Action Word `json:"action"`
	// Actor is the sheet that acts or is acted on. A table line has none.
	Actor ID `json:"actor,omitzero"`
	// Kind is the actor's kind, which with Action finds the declaration.
	Kind Word   `json:"kind,omitempty"`
	Args Values `json:"args,omitempty"`
	// Crowd lists the actors, if there are several. Actor and Kind are then the first one's.
	Crowd []ID `json:"crowd,omitempty"`
	// Shares are pinned for a crowd, and for a list in place of one sheet in Args. See [Registry.Spread].
	Shares []Share `json:"shares,omitempty"`
	// Steps are the rows of a load or the lines that a line holds, and Thread the rolls of a forum import.
	Steps  []Intent    `json:"steps,omitempty"`
	Thread []ForumRoll `json:"thread,omitempty"`
}

// Outcome is what the rules made of an intent. It holds ids and numbers, never prose.
type Outcome struct {
	// Scene is zero for an entry that concerns the whole campaign.
	Scene  ID      `json:"scene,omitzero"`
	Result Word    `json:"result,omitempty"`
	Facts  Numbers `json:"facts,omitempty"`
	Rolls  []Roll  `json:"rolls,omitempty"`
	// Steps say how each step of a crowd came out, or each line that a line holds.
	Steps []StepOutcome `json:"steps,omitempty"`
	// Notes are what the table should know and the state does not show.
	Notes []Message `json:"notes,omitempty"`
	// SecretNotes are for the GM alone.
	SecretNotes []Message `json:"secret_notes,omitempty"`
	// Borrowed means that the actor used a secret sheet as its own, or that the line rests on a secret part. See [Decision.ActThrough].
	Borrowed bool `json:"borrowed,omitempty"`
	// Backstage means that the entry is about an offstage sheet or a secret part, and Swayed that such a part changed it.
	Backstage bool `json:"backstage,omitempty"`
	Swayed    bool `json:"swayed,omitempty"`
	// Unveiled are the sheets in it that are no longer secret by now.
	Unveiled []ID `json:"unveiled,omitempty"`
	// Waived are the refusals that the GM overrode with force.
	Waived  []Message `json:"waived,omitempty"`
	Effects []Effect  `json:"effects,omitempty"`
}
