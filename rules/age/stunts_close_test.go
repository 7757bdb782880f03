package age_test

import "testing"

func TestGrapplingStunts(t *testing.T) {
	play(t, fight+`
adjust Naomi fighting=1 focuses=grappling
item Boss Gun class=pistol damage=2d6
Naomi: attack Thug grappling dice=4,4,6
`, grapplingCases)
}

const grapplingCases = `
case hinder
! Naomi: stunt parry
Naomi: stunt hinder sp=2
adjust Thug strength=5
Thug: attack Amos dice=3,4,5
round
? Thug -hinder
Thug: damage dice=2
= total=3 mod:hinder=-4

case hinder spares ranged attacks
Naomi: stunt hinder sp=3
item Thug Gun
Thug: attack Amos dice=3,4,5
Thug: damage dice=2,2
= total=4

case grapple
Naomi: stunt grapple dice=3,3,3,4,4,3
= result=success total=12 mod:grappling=2
next
? Thug speed=0 defense=8
next
? Thug speed=10 defense=8
? Naomi defense=8
round
? Thug defense=10
? Naomi defense=10

case grapple that is lost does nothing
Naomi: stunt grapple dice=3,3,3,4,4,4
= result=failure sp=5
? Thug speed=10 defense=10

case takedown holds until the thrower stands
Naomi: stunt takedown dice=6,6,6,1,2,3,4
? Thug +prone fortune=11
? Naomi +prone
round
! Thug: stand
Naomi: stand
Thug: stand

case takedown holds until the thrown one hits back
Naomi: stunt takedown dice=6,6,6,1,2,3,4
Thug: attack Naomi dice=1,2,3
Thug: attack Amos dice=3,4,5 force
! Thug: stand
Thug: attack Naomi dice=3,4,5
Thug: stand

case human-shield
Naomi: stunt human-shield dice=6,6,6,1,2,3
Amos: attack Naomi dice=1,2,3
= mod:human-shield=0
! Amos: damage
Boss: attack Naomi dice=3,3,5
= result=failure mod:human-shield=-2 note~"human shield, Thug"
Boss: damage dice=2,3
? Thug fortune=10
? Naomi fortune=15
round
Boss: attack Naomi dice=1,2,3
= mod:human-shield=0
! Boss: damage

case strangle
adjust Thug constitution=1 fighting=9 focuses=stamina
Naomi: stunt strangle dice=6,6,6,1,2,3
= result=success mod:stamina=2 mod:constitution=1
next
? Thug +strangle note~"no minor action"
next
? Thug -strangle

case hostage who acts is attacked
@threat Naomi: stunt hostage dice=6,6,6,1,2,3
Thug: aim
= note~"may now attack the hostage"
Naomi: attack Thug grappling dice=1,2,3
= from=@threat mod:hostage=2 drama=5 result=success
? Thug -hostage

case hostage answers for an attack on the captor, until the next turn
Naomi: stunt hostage dice=6,6,6,1,2,3
Boss: attack Naomi
= note~"may now attack the hostage"
round
? Thug -hostage
? Naomi -open:extra-attack

case pin
Naomi: stunt pin dice=6,6,6,1,2,3
next
! Thug: attack Naomi
= error~"only free actions"
! Thug: defend
next
Thug: attack Amos
? Thug defense=6
? Naomi defense=6
round
? Thug defense=10
? Naomi defense=10

case restrain
! Naomi: stunt restrain
= error~"handcuffs or rope"
item Naomi Cuffs restraint
Naomi: stunt restrain dice=6,6,6,1,2,3
round
? Thug +restrained speed=0 note~"target number 13"
! Thug: attack Naomi
Thug: escape dice=3,4,5
= result=failure
adjust Thug focuses=sabotage
Thug: escape dice=2,4,5 force
? Thug -restrained
! Thug: escape
`

func TestMeleeStunts(t *testing.T) {
	play(t, stab+"item Thug Axe class=melee damage=2d6 focus=axes\n", meleeCases)
}

const meleeCases = `
case parry
! Naomi: stunt grapple
Naomi: stunt parry sp=3
Amos: attack Thug dice=1,2,4
= result=success note~"Parry -3"
next
next
next
? Thug defense=7
next
? Thug defense=10

case footwork goes to one roll of the player's choice
! Naomi: attack Thug footwork
Naomi: stunt footwork sp=3
Naomi: attack Thug dice=4,4,4
= mod:footwork=0
Naomi: stunt disarm footwork
= mod:footwork=3
! Naomi: attack Thug footwork

case footwork ends with the next turn
Naomi: stunt footwork sp=4
round
? Naomi +footwork
next
? Naomi -footwork

case feint
Naomi: stunt feint
round
? Thug initiative=14

case feint stops at 1
leave Thug
! Naomi: stunt feint
join Thug initiative=1
Naomi: stunt feint
? Thug initiative=1

case disarm
adjust Naomi strength=2
adjust Thug focuses=axes
! Naomi: stunt disarm weapon=Sword
Naomi: stunt disarm dice=6,6,6,1,2,3,4
= metres=6 mod:axes=2 arg:weapon=Axe
! Thug: attack Naomi weapon=Axe
= error~"pick up"
Amos: attack Thug dice=4,4,6
! Amos: stunt disarm
= error~"no weapon in hand"
Thug: pick-up
Thug: attack Naomi weapon=Axe
! Thug: pick-up

case hamstring adds up, and restrains at 0
adjust Thug armor-penalty=4
Naomi: stunt hamstring
? Thug speed=3 -restrained
Amos: attack Thug dice=4,4,6
Amos: stunt hamstring
round
? Thug speed=0 +restrained
! Thug: escape
end
? Thug speed=6 -restrained

case bind-weapon
Naomi: stunt bind-weapon dice=6,6,6,1,2,3
round
Thug: attack Amos dice=6,6,6
= result=success
Thug: attack Naomi dice=6,6,6
= result=failure note~"Bind Weapon"
Thug: attack Naomi dice=6,6,6 force
= result=success

case armor-crush lasts a die of rounds
! Naomi: stunt armor-crush
adjust Thug armor=4
adjust Naomi strength=3
Naomi: stunt armor-crush
Naomi: damage dice=6,2
? Thug fortune=13 armor=1
round
? Thug armor=1
round
? Thug armor=4

case armor-crush takes less if asked, and can be put right
adjust Thug armor=4
Naomi: stunt armor-crush max=2
Naomi: damage dice=6,6
? Thug armor=2
Thug: fix-armor
? Thug armor=4
! Thug: fix-armor

case break-weapon
Naomi: stunt break-weapon dice=6,6,6,1,2,3
? Thug item:Axe=0

case break-weapon that is lost breaks nothing
Naomi: stunt break-weapon dice=1,2,3,6,6,6
? Thug item:Axe=1
`
