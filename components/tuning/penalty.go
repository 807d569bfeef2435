package tuning

// Minutes returns what so many closed safe cells and opened mines cost.
func (p Penalty) Minutes(unopened, mines int) int { return unopened*p.Unopened + mines*p.Mine }
