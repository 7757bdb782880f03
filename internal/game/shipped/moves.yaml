# Moves on two six-sided dice. Change what you like. If it is in play already, keep the id below.
game: moves
title: {en: 2d6 moves, ru: Ходы на 2к6}
about:
  en: Wanderers in a dangerous land. Only players roll. 10 or more is what you wanted, 7 to 9 has a price, and a miss teaches you something.
  ru: Странники в опасных краях. Бросают только игроки. 10 и больше — всё вышло, от 7 до 9 — придётся заплатить, а провал чему-то учит.

kinds:
  wanderer:
    fields:
      harm: {track: 6 - scars, default: 0, burden: yes}
      supplies: {track: 5, default: 3}
      might: &stat {default: 0, min: -2, max: 3} # &stat names this, and *stat repeats it
      nerve: *stat
      wits: *stat
      heart: *stat
      weird: *stat
      armor: {default: 0, min: 0, max: 3} # what is worn adds to it: item Anna Mail armor=1
      forward: {default: 0, min: -2, max: 2} # added to the next roll, and then gone
      xp: {default: 0, min: 0}
      scars: {default: 0, min: 0, max: 3, burden: yes}
    # These are bare hands. A weapon has its own: item Anna Bow damage=2 ranged=1
    items:
      damage: 1
      ranged: 0
    groups:
      stats: [might, nerve, wits, heart, weird]
    out: has(self, down) or has(self, dead)
    status: [harm, supplies, forward, xp]
    buttons: [take-risk, clash, study]

  # It never rolls: add threat Wolves size=4 danger=2
  threat:
    fields:
      harm: {track: size, default: 0, burden: yes}
      size: {default: 4, min: 1, max: 30}
      danger: {default: 2, min: 1, max: 6}
      armor: {default: 0, min: 0, max: 3}
    out: harm = size
    status: [harm, danger, armor]
    buttons: [lash-out]

conditions:
  # A miss earns experience, so it must cost something before the next roll. The GM answers it with a setback.
  in_trouble: {for: wanderer}
  shaken:
    for: wanderer
    modifiers: {move_roll: -1}
  down:
    for: wanderer
    when: harm = top(harm) and not has(self, dead)
  dead: {for: wanderer}
  defeated:
    for: threat
    when: harm = size

actions:
  take-risk:
    for: wanderer
    help:
      en: Do something dangerous that no other move covers, with the stat that suits your way.
      ru: Сделать что-то опасное, для чего нет другого хода. Качество зависит от того, как вы действуете.
    says: {en: "{actor} takes a risk with {stat}", ru: "{actor} рискует ({stat})"}
    args:
      stat: {one_of: [might, nerve, wits, heart, weird]}
    require:
      - &standing
        that: not has(self, down) and not has(self, dead)
        else: {en: is in no state to act, ru: не в состоянии действовать}
      - &answered
        that: not has(self, in_trouble)
        else: {en: waits for the GM to answer a miss with a setback, ru: сначала мастер должен ответить на провал неприятностью}
    rolls:
      move_roll: 2d6 + stat + forward
    results:
      strong_hit: {when: move_roll >= 10}
      weak_hit:
        when: move_roll >= 7
        then:
          - note: {en: "It works, and the GM names the price.", ru: "Получилось, но цену назовёт мастер."}
      missed: &missed
        then:
          - xp += 1
          - condition self in_trouble
          - forward = 0
    then: forward = 0

  clash:
    for: wanderer
    group: combat
    help:
      en: Fight a threat with Might, or with Nerve if the weapon is ranged. Under 10 it harms you too.
      ru: Сразиться с угрозой. Бросок идёт с Мощью, а для дальнего оружия — с Выдержкой. Если выпало меньше 10, достанется и вам.
    says:
      en: "{actor} fights {target}[ with {weapon}]"
      ru: "{actor} вступает в схватку, противник — {target}[, оружие — {weapon}]"
    args:
      target: {type: sheet, kinds: [threat]}
      weapon: {type: item, optional: yes}
    require:
      - *standing
      - *answered
      - that: not has(target, defeated)
        else: {en: has a target that is already defeated, ru: с этой угрозой уже покончено}
    rolls:
      move_roll: 2d6 + if(weapon.ranged, nerve, might) + forward
    results:
      strong_hit:
        when: move_roll >= 10
        then:
          - &deal_harm target.harm += max(1, weapon.damage - target.armor)
      weak_hit:
        when: move_roll >= 7
        then:
          - *deal_harm
          - &take_harm harm += max(1, target.danger - armor)
      missed:
        then:
          - *take_harm
          - xp += 1
    then: forward = 0

  study:
    for: wanderer
    help:
      en: Look hard at a place or a person, with Wits. A hit gives answers, and +1 to the next roll.
      ru: Присмотреться к месту или человеку. Бросок со Смекалкой; успех даёт ответы и +1 к следующему броску.
    says: {en: "{actor} looks closer", ru: "{actor} присматривается"}
    require: [*standing, *answered]
    rolls:
      move_roll: 2d6 + wits + forward
    results:
      strong_hit:
        when: move_roll >= 10
        then:
          - forward = 1
          - note: {en: The GM answers two questions truthfully., ru: Мастер честно отвечает на два вопроса.}
      weak_hit:
        when: move_roll >= 7
        then:
          - forward = 1
          - note: {en: The GM answers one question truthfully., ru: Мастер честно отвечает на один вопрос.}
      missed: *missed

  sway:
    for: wanderer
    help:
      en: Talk one of the GM's characters round, with Heart.
      ru: Склонить на свою сторону персонажа мастера. Бросок с Сердцем.
    says: {en: "{actor} tries to win someone over", ru: "{actor} пускает в ход уговоры"}
    require: [*standing, *answered]
    rolls:
      move_roll: 2d6 + heart + forward
    results:
      strong_hit: {when: move_roll >= 10}
      weak_hit:
        when: move_roll >= 7
        then:
          - note: {en: "They agree, but want a favour first.", ru: "Вам пойдут навстречу, но сперва попросят об услуге."}
      missed: *missed
    then: forward = 0

  conjure:
    for: wanderer
    help:
      en: Work a small wonder, with Weird. On 7 to 9 it leaves you shaken, or harms you if you were already.
      ru: Сотворить небольшое чудо. Бросок с Чутьём; от 7 до 9 — вы потрясены, а если уже были, получаете рану.
    says: {en: "{actor} calls on strange powers", ru: "{actor} взывает к неведомым силам"}
    require: [*standing, *answered]
    rolls:
      move_roll: 2d6 + weird + forward
    results:
      strong_hit: {when: move_roll >= 10}
      weak_hit:
        when: move_roll >= 7
        then:
          - if: has(self, shaken)
            then: harm += 1
            else: condition self shaken
      missed: *missed
    then: forward = 0

  aid:
    for: wanderer
    help:
      en: Help a companion, with Heart. A hit gives them +1 to their next roll, and on 7 to 9 yours takes −1.
      ru: Помочь спутнику. Бросок с Сердцем; успех даёт ему +1 к следующему броску, а от 7 до 9 ваш получит −1.
    says: {en: "{actor} helps {ally}", ru: "{actor} помогает, союзник — {ally}"}
    args:
      ally: {type: sheet, kinds: [wanderer], other: yes}
    require: [*standing, *answered]
    rolls:
      move_roll: 2d6 + heart + forward
    results:
      strong_hit:
        when: move_roll >= 10
        then: [ally.forward += 1, forward = 0]
      weak_hit:
        when: move_roll >= 7
        then: [ally.forward += 1, forward = -1]
      missed: *missed

  patch-up:
    for: wanderer
    group: harm
    help:
      en: Spend a supply to treat wounds, with Wits. 10 or more heals 3 harm, and 7 to 9 heals 2.
      ru: Потратить припас на лечение. Бросок со Смекалкой; 10 и больше снимает 3 раны, от 7 до 9 — 2.
    says: {en: "{actor} treats wounds[ for {ally}]", ru: "{actor} обрабатывает раны[, пациент — {ally}]"}
    args:
      ally: {type: sheet, kinds: [wanderer], optional: yes}
    require:
      - *standing
      - *answered
      - &at_peace
        that: not fighting(self)
        else: {en: cannot do that in a battle, ru: в бою это невозможно}
      - &supplied
        that: supplies > 0
        else: {en: has no supplies left, ru: припасы кончились}
      - that: ally.harm > 0 and not has(ally, down) and not has(ally, dead)
        else: {en: can treat only the wounded who are on their feet, ru: "лечить можно только раненого, который держится на ногах"}
    rolls:
      move_roll: 2d6 + wits + forward
    results:
      strong_hit:
        when: move_roll >= 10
        then: ally.harm -= 3
      weak_hit:
        when: move_roll >= 7
        then: ally.harm -= 2
      missed: *missed
    then: [supplies -= 1, forward = 0]

  # It is the only way up for one who is down, so it cannot be skipped.
  cling-to-life:
    for: wanderer
    group: harm
    help:
      en: When you are down, roll with Nerve. On 7 to 9 you rise with a scar. A miss, or a fourth scar, is death.
      ru: Оказавшись при смерти, бросьте с Выдержкой. От 7 до 9 — вы встаёте со шрамом. Провал или четвёртый шрам — смерть.
    says: {en: "{actor} clings to life", ru: "{actor} цепляется за жизнь"}
    require:
      - that: has(self, down)
        else: {en: is not at death's door, ru: сейчас не при смерти}
    rolls:
      move_roll: 2d6 + nerve + forward
    results:
      strong_hit:
        when: move_roll >= 10
        then: harm -= 1
      weak_hit:
        when: move_roll >= 7 and scars < 3
        then: [scars += 1, harm = top(harm) - 1]
      missed:
        then: condition self dead
    then: forward = 0

  make-camp:
    for: wanderer
    group: harm
    help:
      en: Spend a supply on a night's rest, which heals 1 harm and steadies the shaken.
      ru: Потратить припас на ночлег. Он снимает одну рану и потрясение.
    says: {en: "{actor} makes camp", ru: "{actor} устраивается на ночлег"}
    require: [*standing, *answered, *at_peace, *supplied]
    then:
      - supplies -= 1
      - harm -= 1
      - clear self shaken

  advance:
    for: wanderer
    group: upkeep
    help:
      en: Spend 5 experience to raise a stat by 1, up to 3.
      ru: Потратить 5 опыта и поднять качество на 1, но не выше 3.
    says: {en: "{actor} grows in {stat}", ru: "{actor} растёт над собой ({stat})"}
    args:
      stat: {one_of: [might, nerve, wits, heart, weird]}
    require:
      - *standing
      - *at_peace
      - that: xp >= 5
        else: {en: needs 5 experience, ru: нужно 5 опыта}
      - that: stat < 3
        else: {en: has that stat at its highest, ru: это качество уже на пределе}
    then: [xp -= 5, stat += 1]

  setback:
    for: wanderer
    gm: yes
    group: harm
    help:
      en: Answer a miss, or name a price. It may be harm, lost supplies, a worse next roll, or only a turn in the story.
      ru: Ответить на провал или назначить цену. Это могут быть раны, потеря припасов, штраф к броску или просто поворот сюжета.
    says: {en: "{actor} suffers a setback", ru: "{actor} попадает в переплёт"}
    args:
      damage: {type: number, min: 0, max: 6, default: 0}
      loss: {type: number, min: 0, max: 5, default: 0}
      off_balance: flag
    then:
      - harm += damage
      - supplies -= loss
      - forward -= off_balance
      - clear self in_trouble

  lash-out:
    for: threat
    gm: yes
    group: combat
    help:
      en: The threat deals its danger as harm, less armor. This answers a miss too.
      ru: Угроза наносит столько ран, какова её опасность, за вычетом брони. Это тоже ответ на провал.
    says: {en: "{actor} lashes out at {target}", ru: "{actor} нападает, цель — {target}"}
    args:
      target: {type: sheet, kinds: [wanderer]}
    require:
      - that: harm < size
        else: {en: is defeated, ru: с этой угрозой уже покончено}
    then:
      - target.harm += max(1, danger - target.armor)
      - clear target in_trouble

# The first name in each language is the label. The others can be typed too, and an action's are its verbs.
names:
  wanderer: {en: Wanderer, ru: Странник}
  threat: {en: Threat, ru: Угроза}

  harm: {en: Harm, ru: Раны}
  supplies: {en: Supplies, ru: Припасы}
  stats: {en: Stats, ru: Качества}
  might: {en: Might, ru: Мощь}
  nerve: {en: Nerve, ru: Выдержка}
  wits: {en: Wits, ru: Смекалка}
  heart: {en: Heart, ru: Сердце}
  weird: {en: Weird, ru: Чутьё}
  armor: {en: [Armor, armour], ru: Броня}
  forward: {en: Forward, ru: Задел}
  xp: {en: Experience, ru: Опыт}
  scars: {en: Scars, ru: Шрамы}
  size: {en: Size, ru: Размер}
  danger: {en: Danger, ru: Опасность}
  damage: {en: Damage, ru: Урон}
  ranged: {en: Ranged, ru: Дальнее}

  in_trouble: {en: Awaits a setback, ru: Ждёт неприятности}
  shaken: {en: Shaken, ru: Потрясение}
  down: {en: Down, ru: При смерти}
  dead: {en: Dead, ru: Смерть}
  defeated: {en: Defeated, ru: Повержена}

  take-risk: {en: [Take risk, risk, dare], ru: [Риск, рискнуть, рисковать]}
  clash: {en: [Clash, fight, attack, shoot], ru: [Схватка, атаковать, атакует, бить, бью, бьёт, стрелять]}
  study: {en: [Study, look around], ru: [Осмотреться, осматриваться, присматриваться]}
  sway: {en: [Sway, persuade], ru: [Уговорить, уговаривать, убеждать]}
  conjure: {en: Conjure, ru: [Ворожба, ворожить, колдовать]}
  aid: {en: [Aid, assist], ru: [Помочь, помогать]}
  patch-up: {en: [Patch up, treat], ru: [Подлечить, лечить]}
  cling-to-life: {en: [Cling to life, cling], ru: [Выжить, выживать]}
  make-camp: {en: [Make camp, camp, rest], ru: [Ночлег, отдыхать]}
  advance: {en: [Advance, improve], ru: [Развитие, развить, развивать]}
  setback: {en: Setback, ru: Неприятность}
  lash-out: {en: [Lash out, maul], ru: [Напасть, нападать]}

  stat: {en: Stat, ru: Качество}
  target: {en: Target, ru: Цель}
  ally: {en: Ally, ru: Союзник}
  weapon: {en: Weapon, ru: Оружие}
  loss: {en: Supplies lost, ru: Потеря}
  off_balance: {en: Off balance, ru: Штраф}

  move_roll: {en: Move, ru: Бросок хода}
  strong_hit: {en: Full success, ru: Полный успех}
  weak_hit: {en: Success at a price, ru: Успех с оговоркой}
  missed: {en: Miss, ru: Провал}
