package projections

import "letopis/rules"

// LastBattleEnd returns the entry that ended the latest battle in which any of the sheets had a seat or a tally.
// It returns nil if there was none, or if that battle is still on.
func (r *Reader) LastBattleEnd(sheets []rules.ID) (*Entry, error) {
	var latest int64
	for _, sheet := range sheets {
		rows, err := r.search(`SELECT e.battle FROM touches t CROSS JOIN entries e ON e.campaign = ?1 AND e.seq = t.seq AND e.audience & ?2
			WHERE t.campaign = ?1 AND t.sheet = ? AND t.seq <= ?3 AND t.audience & ?2 AND e.status = 'standing' AND e.battle IS NOT NULL AND EXISTS (
				SELECT 1 FROM json_each(e.outcome, '$.effects')
				WHERE value ->> 'op' IN (?, ?) AND coalesce(value ->> '$.seat.sheet', value ->> 'sheet') = t.sheet)
			ORDER BY t.seq DESC LIMIT 1`, sheet.String(), rules.OpSeat, rules.OpTally)
		if err != nil {
			return nil, err
		}
		for _, battle := range rows {
			latest = max(latest, battle.number(0))
		}
	}
	rows, err := r.search(`SELECT seq FROM entries INDEXED BY battle_ends
		WHERE campaign = ?1 AND audience & ?2 AND seq <= ?3 AND action = 'end' AND status = 'standing' AND battle = ? ORDER BY seq DESC LIMIT 1`, latest)
	if len(rows) == 0 {
		return nil, err
	}
	return r.Entry(seqsOf(rows)[0])
}
