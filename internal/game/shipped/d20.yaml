game: d20
title: {en: d20 fantasy, ru: Фэнтези на к20}
about: {en: Roll a d20 against armor., ru: Бросайте к20 против класса брони.}

kinds:
  adventurer:
    fields:
      str: {default: 10, min: 1, max: 30}
      max_hp: {default: 10, min: 1, max: 999}
      hp: {track: max_hp}
    values:
      str_mod: (str - 10) / 2
    out: hp = 0
    status: [hp]

actions:
  attack:
    args:
      target: {type: sheet, other: yes}
    rolls:
      to_hit: 1d20 + str_mod
    results:
      hit:
        when: to_hit >= 10
        then:
          - target.hp -= 1d6
      miss:

names:
  adventurer: {en: Adventurer, ru: Приключенец}
  str: {en: Strength, ru: Сила}
  str_mod: {en: Strength modifier, ru: Модификатор силы}
  max_hp: {en: Most hit points, ru: Максимум хитов}
  hp: {en: Hit points, ru: Хиты}
  attack: {en: Attack, ru: Атака}
  target: {en: Target, ru: Цель}
  to_hit: {en: Attack roll, ru: Бросок атаки}
  hit: {en: Hit, ru: Попадание}
  miss: {en: Miss, ru: Промах}
