// Package games lists the games that this build plays. Nothing else names them all.
package games

import (
	"letopis/internal/game/gamefile"
	"letopis/rules"
	"letopis/rules/age"
	"letopis/rules/blank"
	"letopis/rules/frame"
	"letopis/rules/pilot"
	"letopis/rules/spark"
	"letopis/rules/table"
)

// Games returns the shared table and every game.
func Games() []rules.Game {
	return []rules.Game{table.Game(), spark.Game(), age.Game(), frame.Game(), pilot.Game(), blank.Game(), gamefile.Game()}
}
