package rules

// For returns the rules in force in a state.
func (r *Registry) For(*State) *Registry { return r }
