game: tavern
title: {en: Tavern brawl, ru: Драка в таверне}

kinds:
  brawler:
    fields:
      brawn: 2
      wind: {track: 10}
    values:
      guard: 8 + brawn
    out: wind = 0
    status: [wind, guard]

conditions:
  floored:
    when: wind = 0

actions:
  punch:
    args:
      foe: sheet
    require:
      - that: wind > 0
        else: is on the floor
    rolls:
      swing: 2d6 + brawn
    results:
      lands:
        when: swing >= foe.guard
        then:
          - foe.wind -= 1d6 + brawn
      wide:

names:
  brawler: {ru: Драчун}
  brawn: {en: Brawn, ru: Мощь}
  wind: {en: Wind, ru: Дыхание}
  guard: {en: Guard, ru: Защита}
  punch: {en: Punch, ru: Врезать}
  foe: {ru: Противник}
  lands: {en: Lands, ru: Попал}
  wide: {en: Wide, ru: Мимо}
