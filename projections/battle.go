package projections

import "letopis/rules"

// LastBattleEnd returns the entry that ended the latest battle in which any of the sheets had a seat or a tally.
// It returns nil if there was none, or if that battle is still on.
func (r *Reader) LastBattleEnd(sheets []rules.ID) (*Entry, error) {
	var latest rules.Seq
	for _, sheet := range sheets {
		var battle rules.Seq
		err := r.tx.QueryRow(`SELECT (
			SELECT e.battle FROM touches t CROSS JOIN entries e ON e.campaign = t.campaign AND e.seq = t.seq
			WHERE t.campaign = ? AND t.sheet = ? AND e.status = 'standing' AND e.battle IS NOT NULL AND EXISTS (
				SELECT 1 FROM json_each(e.outcome, '$.effects')
				WHERE value ->> 'op' IN (?, ?) AND coalesce(value ->> '$.seat.sheet', value ->> 'sheet') = t.sheet)
			ORDER BY t.seq DESC LIMIT 1)`, r.key, sheet.String(), rules.OpSeat, rules.OpTally).Scan(orNull(&battle))
		if err != nil {
			return nil, err
		}
		latest = max(latest, battle)
	}
	return first(r.entries(`seq IN (SELECT seq FROM entries INDEXED BY battle_ends
		WHERE campaign = ? AND action = 'end' AND status = 'standing' AND battle = ? ORDER BY seq DESC LIMIT 1)`, r.key, latest))
}
