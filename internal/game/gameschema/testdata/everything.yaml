# Every key of the format, and each form of a value.
game: lighthouse
title: {en: The Lighthouse, ru: Маяк}
about: Keep the lamp lit.

kinds:
  keeper: &keeper
    fields:
      grit: 2
      wit: {default: 1, min: 0, max: 2 * 3, was: [cunning, wits]}
      oil: {track: 4 + grit}
      dread: {track: 5, default: 0, burden: yes}
      tally: {hidden: true}
      запас сил:
    values:
      guard: 7 + rank(grit)
    items:
      heft: 1d4
      reach:
      glow: {default: 1, was: light}
    groups:
      talents: [grit, wit]
    initiative: 1d6
    out: oil = 0
    status: [oil, guard]
    buttons: club
  wraith:
    <<: *keeper

tables:
  rank: {1: 1, 4: 2}

conditions:
  soaked:
    for: [keeper, wraith]
    modifiers: {swing: -2, guard: +1}
    per_round: {dread: 1d2}
    rounds: 2
  ducking: {until: turn, was: dodging}
  warned: {hidden: да}
  dark: {when: oil = 0}
  marked:

actions:
  club:
    for: [keeper, wraith]
    was: bash
    gm: no
    turn: yes
    group: combat
    help: Swing something heavy.
    says: "{actor} swings at {foe}"
    args:
      foe: {type: sheet, kinds: [wraith], other: yes, help: Whom}
      tool: {type: item, optional: yes}
      brave: flag
      effort: {type: number, min: 1, max: 3, default: 1}
      bar: 7
      weak_spot: {one_of: [grit, wit], of: foe, default: wit}
      footing: {choice: {firm: 1, slick: -1}}
      pace: {choice: [slow, quick]}
    require:
      - that: oil > 0
        else: is in the dark
      - dread < 5
    rolls:
      swing: 2d6 + footing + effort + pace - weak_spot
      flinch: {by: foe, roll: 1d6 + weak_spot}
    total: swing
    mod: swing
    results:
      hit:
        when: swing >= bar
        then:
          - let harm = tool.heft
          - foe.oil -= harm
          - condition foe soaked rounds=1
      miss:
    then:
      - oil -= 1
      - if: brave
        then: clear self ducking
        else: [condition self ducking]
      - note Oil left: about {oil}
      - note: {en: The lamp flickers, ru: Лампа мигает}

names:
  keeper: {en: Keeper, ru: [Смотритель, сторож]}
  grit: Grit
  club: [Club, clobber]
