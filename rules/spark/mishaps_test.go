package spark_test

import (
	"fmt"
	"testing"
)

func TestPenaltiesOfMishaps(t *testing.T) {
	for _, c := range []struct{ skill, mishap, want string }{
		{"melee", "broken-weapon", "melee,melee2h=-5"},
		{"melee", "hurt-arm", "melee2h,shooting2h,HANDS=-3 agility=-1"},
		{"melee", "fall", "agility,perception=-5"},
		{"melee", "stuck-weapon", "melee,melee2h=no"},
		{"shooting", "detonation", "shooting,shooting2h=no melee2h,HANDS=-3 agility=-1"},
		{"shooting", "misfire", "shooting,shooting2h=no"},
		{"computing", "security", "intellect=-2"},
		{"computing", "overload", "agility,perception=-5"},
		{"computing", "butterfingers", "intellect=-2"},
		{"mechanics", "explosion", "mechanics=-5"},
		{"stealth", "jammed-lock", "lockpicking=-5"},
		{"stealth", "jammed-lock electronic", "intellect=-2"},
	} {
		assertPenalties(t, fmt.Sprintf("Jazz: check %s dice=1\nJazz: mishap %s", c.skill, c.mishap), c.want)
	}
}

func TestMishaps(t *testing.T) {
	play(t, "add spark Jazz agility=9\nadd spark Bee\nadd spark Foe\nitem Jazz Gun heavy\nbattle", `
case A mishap needs its own critical failure, once
! Jazz: mishap fall
= error~"no open critical failure"
@slip Jazz: check melee unarmed dice=1
! Jazz: mishap misfire from=@slip
= error~"failed at Melee"
! Jazz: mishap broken-weapon
= error~unarmed
! Jazz: mishap fall Bee
! Jazz: mishap fall electronic
Jazz: mishap fall
= from=@slip
! Jazz: mishap hurt-arm from=@slip
case A fall lasts through the next round
Jazz: mishap fall from=none
round
? Jazz +disoriented attacks=2
round
? Jazz -disoriented attacks=3
case A stuck weapon takes all attacks to free
! Jazz: free
Jazz: attack Foe melee dice=1
Jazz: mishap stuck-weapon
round
Jazz: free
? Jazz attacks=0 -stuck-weapon
case An ally is struck critically
Jazz: attack Foe melee dice=1
! Jazz: mishap ally-struck
! Jazz: mishap ally-struck Jazz
@blow Jazz: mishap ally-struck Bee
! Bee: dodge from=@blow
Bee: hurt 30
= from=@blow
case An ally is shot critically
Jazz: attack Foe shooting dice=1
@shot Jazz: mishap ally-shot Bee
? Bee +open:attacked
! Bee: dodge from=@shot
= error~critical
case A misfire is mended only after the battle
Jazz: attack Foe shooting weapon=Gun dice=1
Jazz: mishap misfire
! Jazz: attack Foe shooting weapon=Gun
= error~Misfire
Jazz: attack Foe shooting dice=10
! Bee: repair Jazz weapon weapon=Gun
= error~"after the battle"
end
Bee: repair Jazz misfire dice=30
Jazz: attack Foe shooting weapon=Gun dice=10
case A cave-in
Jazz: attack Foe shooting dice=1
Jazz: mishap cave-in Bee
? Jazz -buried
round
! Bee: attack Foe melee
= error~Buried
Foe: attack Bee melee dice=30
= total=15
round
Jazz: mishap cave-in from=none
? Bee -buried
? Jazz +buried
case Hacking on after a security system
! Jazz: check computing persist
Jazz: mishap security from=none
! Jazz: check melee persist
Jazz: check computing persist dice=30
Jazz: check computing dice=10
? Jazz intellect=3
Jazz: check computing persist dice=10
? Jazz intellect=1
case Consequences for the story
Jazz: mishap jammed-allies from=none
= note~"allies' frequency"
Jazz: mishap rogue-drone from=none
= note~"its maker"
condition Jazz hidden
Jazz: mishap broadcast from=none
= note~"ten kilometres"
? Jazz -hidden
condition Jazz hidden
Jazz: mishap pratfall from=none
? Jazz -hidden
case An explosion
Jazz: mishap explosion Bee from=none
? Bee health=80
? Jazz health=100 note~"Charisma −3"
case Caught
Jazz: mishap caught from=none
! Jazz: attack Foe shooting weapon=Gun
= error~Caught
! Jazz: attack Foe shooting heavy
Jazz: free
? Jazz attacks=2
Jazz: attack Foe shooting weapon=Gun dice=10
case One's own mine
@boom Jazz: mishap own-mine from=none
Jazz: hurt 40
= from=@boom
case A glitched bomb
Jazz: mishap glitched-bomb from=none dice=12
? Jazz +comms.damaged -stunned
round
? Jazz +stunned agility=1 attacks=2
round
? Jazz -stunned +comms.damaged
`)
}
