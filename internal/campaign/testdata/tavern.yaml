# Its ids have capitals, underscores, spaces and two alphabets, and some are a built-in word's with another label.
game: tavern
title: {en: Tavern Brawl, ru: Драка в таверне}

kinds:
  Bar_Fly:
    fields:
      Brawn: 2
      strength: 1
      удаль: {default: 3, min: 0, max: 9}
      max_HP: 12
      HP: {track: max_HP}
      sore head: {track: 4, default: 0, burden: yes}
      tab: {default: 0, hidden: yes}
    values:
      Guard_Value: 8 + Brawn
    items:
      damage: 1d4
    initiative: 1d6 + удаль
    out: HP = 0
    status: [HP, Guard_Value]
  spark:
    fields:
      swagger: {default: 4, min: 0, max: 9}
      poise: {track: 6}
    values:
      presence: swagger + intellect
    status: [poise]

conditions:
  Dead_Drunk:
    for: [Bar_Fly]
    modifiers: {swing: -2}
    rounds: 2
  floored:
    for: [Bar_Fly]
    when: HP = 0

actions:
  Throw_Punch:
    for: Bar_Fly
    help: {en: Hit somebody., ru: Ударить кого-нибудь.}
    says: {en: "{actor} swings at {Victim}[ with {prop}]", ru: "{actor} замахивается, цель — {Victim}"}
    args:
      Victim: {type: sheet, kinds: [Bar_Fly], other: yes}
      prop: {type: item, optional: yes}
      from_behind: flag
    require:
      - that: HP > 0
        else: {en: is on the floor, ru: лежит на полу}
      - that: Victim.HP > 0
        else: {en: has nobody left to hit, ru: бить уже некого}
    rolls:
      swing: 1d20 + Brawn + if(from_behind, 2, 0)
      margin: swing - Victim.Guard_Value
    results:
      Hay_Maker:
        when: natural(swing) = 20
        then: [Victim.HP -= prop.damage + 5]
      hit:
        when: margin >= 0
        then:
          - Victim.HP -= prop.damage + Brawn
          - note: {en: "{Victim} has {Victim.HP} left", ru: "{Victim}: осталось {Victim.HP}"}
      miss:
  выпить:
    for: Bar_Fly
    args:
      mugs: {type: number, min: 1, max: 3, default: 1}
    require:
      - that: money >= 2 * mugs
        else: {en: cannot pay, ru: нечем платить}
    then:
      - money -= 2 * mugs
      - sore_head += mugs
      - tab += 1
      - condition self Dead_Drunk
  check:
    for: Bar_Fly
    args:
      knack: {one_of: [Brawn, удаль]}
    rolls:
      test: 2d6 + knack
    results:
      success: {when: test >= 9}
      failure:
  boast:
    for: spark
    rolls:
      tale: 1d10 + presence
    results:
      cheers: {when: tale >= 14}
      jeers: {then: [poise -= 2]}

names:
  Bar_Fly: {en: Barfly, ru: Гуляка}
  Brawn: {ru: Мускулы}
  strength: {en: Stomach, ru: Желудок}
  удаль: {en: Dash}
  max_HP: {en: Full HP, ru: Полные хиты}
  HP: {ru: Хиты}
  sore head: {ru: Похмелье}
  Guard_Value: {en: Guard, ru: Оборона}
  Dead_Drunk: {en: Dead drunk, ru: В стельку}
  floored: {ru: На полу}
  Throw_Punch: {en: [Throw a punch, punch], ru: [Тумак, колотить]}
  Victim: {ru: Жертва}
  prop: {ru: Предмет}
  from_behind: {ru: Со спины}
  swing: {ru: Замах}
  margin: {ru: Запас}
  Hay_Maker: {en: Haymaker, ru: Нокаут}
  выпить: {en: Carouse}
  mugs: {ru: Кружки}
  check: {en: Try, ru: Попытка}
  knack: {ru: Навык}
  boast: {ru: [Похвальба, хвастать]}
  tale: {ru: Байка}
  cheers: {ru: Овация}
  jeers: {ru: Свист}
  swagger: {ru: Кураж}
  poise: {ru: Осанка}
  presence: {ru: Внушительность}
