package rules

func (d *Decision) decideAction() error { return d.action.Decide(d) }
