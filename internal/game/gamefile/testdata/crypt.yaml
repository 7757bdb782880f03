game: crypt
title: {en: The Crypt, ru: Склеп}

kinds:
  delver: &delver
    fields:
      might: 10
      wit: {default: 10, min: 1, max: 20}
      max_hp: 8 + (might - 10)
      hp: {track: max_hp}
      dread: {track: 5, default: 0, burden: yes}
      tries: {default: 0, hidden: yes}
    values:
      guard: 10 + edge
      edge: (might - 10) / 2
    items:
      damage: 1d4
      charges: 0
    groups:
      talents: [might, wit]
    initiative: 1d6 + edge
    out: hp = 0
    status: [hp, guard]
  ghoul:
    <<: *delver

tables:
  rank: {5: 2, 1: 1, 9: 4}

conditions:
  poisoned:
    modifiers: {to_hit: -2}
    per_round: {hp: -1}
    rounds: 2
  burning:
    per_round: {hp: -1d4}
  braced:
    modifiers: {guard: 3}
    until: turn
  warned:
    hidden: yes
  shaken:
    when: dread >= 3
    modifiers: {wit: -4, to_hit: -1}
  down:
    when: hp = 0

actions:
  smite:
    says: {en: "{actor} smites {target}[ with {weapon}]", ru: "{actor} бьёт, цель — {target}"}
    args:
      target: {type: sheet, other: yes}
      weapon: {type: item, optional: yes}
      advantage: flag
    require:
      - that: not has(self, down)
        else: {en: is down, ru: лежит без сил}
    rolls:
      to_hit: if(advantage, 2d20kh1, 1d20) + edge + rank(wit)
    results:
      critical:
        when: natural(to_hit) = 20
        then:
          - target.hp -= weapon.damage + weapon.damage + edge
      hit:
        when: to_hit >= target.guard
        then:
          - target.hp -= weapon.damage + edge
      miss:
  brace:
    turn: yes
    then: condition self braced
  train:
    gm: yes
    args:
      talent: {one_of: [might, wit]}
      pace: {choice: {slow: 1, fast: 3}, default: slow}
    then:
      - talent += pace
      - tries += 1
      - note {self} trains {talent}: now {talent + 0}
  drain:
    args:
      target: sheet
      wand: item
      power: {type: number, min: 1, max: 3, default: 1}
    require:
      - wand.charges >= power
    then:
      - wand.charges -= power
      - let taken = min((power)d6, target.hp)
      - target.hp -= taken
      - hp += taken
      - if: target.hp = 0
        then: [dread += 2]
        else:
          - condition target poisoned rounds=power
      - condition target warned
  hone:
    args: {blade: item}
    then:
      - blade.damage += 1
      - hp = top(hp)

names:
  delver: {ru: Искатель}
  might: {en: Might, ru: [Мощь, МЩ]}
  smite: {ru: [Разить, сразить]}
