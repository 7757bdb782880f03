# Skills as chances in a hundred. Change what you like. If it is in play already, keep the id below.
game: percentile
title: {en: Percentile horror, ru: Ужасы на к100}
about:
  en: Ordinary people look into things best left alone. Roll a d100 at or under a skill. Luck runs out, wounds heal slowly, and sanity hardly at all.
  ru: Обычные люди расследуют то, чего лучше не трогать. На к100 нужно выбросить не больше навыка. Удача иссякает, раны заживают медленно, а рассудок почти не возвращается.

kinds:
  investigator:
    fields:
      # The dead have no room for hit points, so nothing heals them.
      hp:
        track: if(fading = 3, 0, (con + str) / 10)
      sanity: {track: 99, default: pow}
      luck: {track: 99, default: 50}
      dressings: {track: 5, default: 3}
      fading: {track: 3, default: 0, burden: yes}
      str: &trait {default: 50, min: 1, max: 99} # &trait names this, and *trait repeats it
      con: *trait
      dex: *trait
      int: *trait
      pow: *trait
      brawl: &skill {default: 25, min: 1, max: 99}
      firearms: *skill
      dodge: {default: (dex + 1) / 2, min: 1, max: 99}
      stealth: *skill
      observation: *skill
      research: *skill
      persuasion: *skill
      psychology: *skill
      mechanics: *skill
      medicine: *skill
      occult: {default: 5, min: 1, max: 99}
      armor: {default: 0, min: 0, max: 20} # what is worn adds to it: item Anna Coat armor=1
      # The latest failed check, kept for a push or for luck.
      last_roll: &memory {default: 0, hidden: yes}
      last_goal: *memory
      untreated: *memory # damage that first aid has not seen yet
    # These are bare hands. A weapon has its own: item Anna Revolver damage=1d10 firearm=1 charges=6
    items:
      damage: 1d3
      firearm: 0
    groups:
      traits: [str, con, dex, int, pow]
      skills: [brawl, firearms, dodge, stealth, observation, research, persuasion, psychology, mechanics, medicine, occult]
    initiative: dex
    out: hp = 0 or sanity = 0
    status: [hp, sanity, luck]
    buttons: [check, attack, sanity-check]

  # A cultist or a thing from below: add horror Ghoul max_hp=13 brawl=40 dread=6
  horror:
    fields:
      hp: {track: max_hp}
      max_hp: {default: 12, min: 1, max: 500}
      armor: {default: 0, min: 0, max: 20}
      dread: {default: 6, min: 2, max: 100} # the die of sanity that the sight of it costs
      dex: *trait
      brawl: {default: 40, min: 1, max: 99}
      firearms: *skill
      dodge: {default: 20, min: 0, max: 99}
      # It has these only so that the same wound suits both kinds.
      fading: *memory
      untreated: *memory
    items:
      damage: 1d6
      firearm: 0
    initiative: dex
    out: hp = 0
    status: [hp, armor, dread]
    buttons: [attack, terrify]

conditions:
  major_wound:
  unconscious:
    for: investigator
    when: hp = 0 and fading < 3
  # Each new round rolls Constitution, so nobody can put it off. The third failure is death.
  dying:
    for: investigator
    when: hp = 0 and fading < 3 and has(self, major_wound)
    per_round:
      fading: d% > con
  dead:
    for: investigator
    when: fading = 3
  # Lower is better, so a penalty adds to the roll.
  panicked:
    for: investigator
    modifiers: {skill_roll: 20}
  insane:
    for: investigator
    when: sanity = 0
  destroyed:
    for: horror
    when: hp = 0
  has_failed: {hidden: yes}

actions:
  check:
    for: investigator
    turn: yes
    group: checks
    help:
      en: Roll at or under a skill or a trait. A hard task needs half of it, and an extreme one a fifth.
      ru: Выбросить не больше навыка или характеристики. Для трудной задачи нужна половина, для предельной — пятая часть.
    says: {en: "{actor} checks {skill}", ru: "{actor} проходит проверку ({skill})"}
    args:
      skill:
        one_of: [str, con, dex, int, pow, luck, brawl, firearms, dodge, stealth, observation, research, persuasion, psychology, mechanics, medicine, occult]
      task: {choice: {regular: 1, hard: 2, extreme: 5}, default: regular}
      edge: &edge
        type: flag
        help: {en: roll twice and keep the better, ru: бросить дважды и взять лучшее}
      handicap: &handicap
        type: flag
        help: {en: roll twice and keep the worse, ru: бросить дважды и взять худшее}
    require:
      - &able
        that: hp > 0 and not has(self, insane)
        else: {en: is in no state to act, ru: не в состоянии действовать}
    rolls:
      skill_roll: &percent if(edge = handicap, 1d100, if(edge, 2d100kl1, 2d100kh1))
      goal: skill / task
    results:
      critical_success: {when: natural(skill_roll) = 1}
      fumble: {when: natural(skill_roll) = 100 or (natural(skill_roll) >= 96 and goal < 50)}
      failure: {when: skill_roll > goal}
      extreme_success: {when: skill_roll <= skill / 5}
      hard_success: {when: skill_roll <= skill / 2}
      success:
    then:
      # The goal is for the bare die, so that whatever modified this roll counts for a push too.
      - last_roll = natural(skill_roll)
      - last_goal = goal - (skill_roll - last_roll)
      # Only a plain failure can be pushed or bought off.
      - if: last_roll > max(1, last_goal) and last_roll < if(goal < 50, 96, 100)
        then: condition self has_failed
        else: clear self has_failed

  push:
    for: investigator
    help:
      en: Try a failed check once more, outside a battle. A second failure costs 1d4 sanity, and the GM makes things worse.
      ru: Повторить проваленную проверку, один раз и не в бою. Вторая неудача стоит 1к4 рассудка, и мастер ухудшает положение.
    says: {en: "{actor} tries again, harder", ru: "{actor} идёт ва-банк"}
    require:
      - *able
      - &at_peace
        that: not fighting(self)
        else: {en: cannot do that in a battle, ru: в бою это невозможно}
      - &just_failed
        that: has(self, has_failed)
        else: {en: has no failed check to mend, ru: "нет проваленной проверки, которую можно спасти"}
    rolls:
      second_roll: 1d100
    results:
      success: {when: second_roll <= last_goal}
      disaster:
        then: sanity -= 1d4
    then: clear self has_failed

  spend-luck:
    for: investigator
    help:
      en: Turn a failed check into a success, for as much luck as it missed by.
      ru: Превратить проваленную проверку в успех, отдав столько удачи, сколько не хватило.
    says: {en: "{actor} gets lucky", ru: "{actor} выезжает на удаче"}
    require:
      - *able
      - *just_failed
      - that: luck >= last_roll - last_goal
        else: {en: has too little luck, ru: не хватает удачи}
    then:
      - luck -= last_roll - last_goal
      - clear self has_failed

  attack:
    turn: yes
    help:
      en: Roll Brawl, or Firearms for a firearm. A blow can be dodged, and an extreme success rolls the damage twice.
      ru: Бросить Драку, а для огнестрельного оружия — Стрельбу. От удара можно уклониться; при предельном успехе урон бросается дважды.
    says:
      en: "{actor} attacks {target}[ with {weapon}]"
      ru: "{actor} атакует, цель — {target}[, оружие — {weapon}]"
    args:
      target: {type: sheet, kinds: [investigator, horror], other: yes}
      weapon: {type: item, optional: yes}
      edge: *edge
      handicap: *handicap
    require:
      - *able
      - that: not weapon.firearm or weapon.charges > 0
        else: {en: has no shot left in that weapon, ru: оружие не заряжено}
    rolls:
      skill_roll: *percent
      chance: if(weapon.firearm, firearms, brawl)
      dodge_roll: if(weapon.firearm, 0, 1d100)
    results:
      extreme_hit:
        when: skill_roll <= chance / 5
        then:
          - let wound = weapon.damage + weapon.damage - target.armor
          - &wound_target # half of all hit points at once is a major wound, and all of them is death
            if: wound > 0
            then:
              - {if: target.hp = 0, then: target.fading += 1}
              - {if: wound * 2 >= top(target.hp), then: condition target major_wound}
              - {if: wound >= top(target.hp), then: target.fading = 3}
              - target.untreated += min(wound, target.hp)
              - target.hp -= wound
      miss: {when: skill_roll > chance}
      dodged: {when: not weapon.firearm and target.hp > 0 and dodge_roll <= target.dodge}
      hit:
        then:
          - let wound = weapon.damage - target.armor
          - *wound_target
    then:
      - {if: weapon.firearm, then: weapon.charges -= 1}
      - clear self has_failed

  hurt:
    group: harm
    help:
      en: Take damage from a fall, a fire or the like.
      ru: Получить урон от падения, огня и тому подобного.
    says: {en: "{actor} takes {damage} damage", ru: "{actor} получает урон ({damage})"}
    args:
      damage: {type: number, min: 1, max: 500}
    then:
      - {if: hp = 0, then: fading += 1}
      - {if: damage * 2 >= top(hp), then: condition self major_wound}
      - {if: damage >= top(hp), then: fading = 3}
      - untreated += min(damage, hp)
      - hp -= damage

  first-aid:
    for: investigator
    turn: yes
    group: harm
    help:
      en: Use up a dressing and roll Medicine. A success heals up to 1d3 of the wounds taken since the last aid.
      ru: Потратить бинт и бросить Медицину. Успех возвращает до 1к3 здоровья, потерянного после прошлой перевязки.
    says: {en: "{actor} gives first aid[ to {patient}]", ru: "{actor} оказывает первую помощь[, пациент — {patient}]"}
    args:
      patient: {type: sheet, kinds: [investigator], optional: yes}
    require:
      - *able
      - that: dressings > 0
        else: {en: has no dressing left, ru: бинты кончились}
      - that: (patient.untreated > 0 or patient.hp = 0) and not has(patient, dead)
        else: {en: finds no fresh wound to treat, ru: "нет свежей раны, которую можно обработать"}
    rolls:
      skill_roll: 1d100
    results:
      success:
        when: skill_roll <= medicine
        then:
          - patient.hp += min(1d3, max(1, patient.untreated))
          - patient.untreated = 0
      failure:
    then:
      - dressings -= 1
      - clear self has_failed

  sanity-check:
    for: investigator
    help:
      en: Roll at or under Sanity. A failure costs a die of it, and a success 1 for each six sides. Losing 5 at once brings panic.
      ru: Выбросить не больше Рассудка. Неудача отнимает бросок кубика, успех — по 1 за каждые шесть его граней. Потеря 5 разом вызывает панику.
    says: {en: "{actor} faces something dreadful", ru: "{actor} сталкивается с кошмаром"}
    args:
      dread:
        type: number
        min: 2
        max: 100
        default: 4
        help: {en: the sides of the die, ru: число граней кубика}
    rolls:
      sanity_roll: 1d100
      shock: if(sanity_roll <= sanity, dread / 6, 1d(dread))
    results:
      holds: {when: sanity_roll <= sanity}
      shaken:
    then:
      - sanity -= shock
      - {if: shock >= 5, then: condition self panicked}
      - clear self has_failed

  # The same check, made by the GM for all who see it: Ghoul: terrify Anna, Boris
  terrify:
    for: horror
    gm: yes
    help:
      en: Make an investigator check Sanity against this horror's dread.
      ru: Заставить сыщика проверить Рассудок при виде этой твари.
    says: {en: "{actor} terrifies {target}", ru: "{actor} наводит ужас, жертва — {target}"}
    args:
      target: {type: sheet, kinds: [investigator]}
    rolls:
      sanity_roll: 1d100
      shock: if(sanity_roll <= target.sanity, dread / 6, 1d(dread))
    results:
      holds: {when: sanity_roll <= target.sanity}
      shaken:
    then:
      - target.sanity -= shock
      - {if: shock >= 5, then: condition target panicked}

  # It costs only time, and time is the GM's to give: Anna, Boris: rest
  rest:
    for: investigator
    gm: yes
    group: harm
    help:
      en: A safe night ends panic and restores 1 hit point. A major wound closes once half of them are back.
      ru: Спокойная ночь снимает панику и возвращает 1 здоровья. Тяжёлая рана закрывается, когда вернётся половина.
    says: {en: "{actor} rests for the night", ru: "{actor} отдыхает до утра"}
    require:
      - *at_peace
      - that: not has(self, dying) and not has(self, dead)
        else: {en: is dying or dead, ru: умирающим и мёртвым отдых не поможет}
    then:
      - hp += 1
      - fading = 0
      - {if: hp * 2 >= top(hp), then: clear self major_wound}
      - clear self panicked
      - untreated = 0
      - clear self has_failed

  improve:
    for: investigator
    gm: yes
    group: upkeep
    help:
      en: After a case, roll over a skill that served well, or over Luck or Sanity, to raise it by 1d10.
      ru: После расследования выбросить больше пригодившегося навыка, Удачи или Рассудка и поднять их на 1к10.
    says: {en: "{actor} works on {skill}", ru: "{actor} извлекает уроки ({skill})"}
    args:
      skill:
        one_of: [luck, sanity, brawl, firearms, dodge, stealth, observation, research, persuasion, psychology, mechanics, medicine, occult]
    require: [*able, *at_peace]
    rolls:
      lesson: 1d100
    results:
      improved:
        when: lesson > skill
        then: skill += 1d10
      unchanged:

# The first name in each language is the label. The others can be typed too, and an action's are its verbs.
names:
  investigator: {en: Investigator, ru: Сыщик}
  horror: {en: Horror, ru: Тварь}

  hp: {en: Hit points, ru: Здоровье}
  max_hp: {en: Maximum hit points, ru: Максимум здоровья}
  sanity: {en: Sanity, ru: Рассудок}
  luck: {en: Luck, ru: Удача}
  dressings: {en: Dressings, ru: Бинты}
  fading: {en: Fading, ru: Угасание}
  armor: {en: [Armor, armour], ru: Броня}
  dread: {en: Dread, ru: Жуть}
  traits: {en: Traits, ru: Основные черты}
  str: {en: Strength, ru: [Сила, СИЛ]}
  con: {en: Constitution, ru: [Телосложение, ТЕЛ]}
  dex: {en: Dexterity, ru: [Ловкость, ЛОВ]}
  int: {en: Intelligence, ru: [Интеллект, ИНТ]}
  pow: {en: Willpower, ru: Воля}
  skills: {en: Skills, ru: Навыки}
  brawl: {en: Brawl, ru: Драка}
  firearms: {en: Firearms, ru: Стрельба}
  dodge: {en: Dodge, ru: Уклонение}
  stealth: {en: Stealth, ru: Скрытность}
  observation: {en: Observation, ru: Наблюдательность}
  research: {en: Research, ru: Изучение}
  persuasion: {en: Persuasion, ru: Убеждение}
  psychology: {en: Psychology, ru: Психология}
  mechanics: {en: Mechanics, ru: Механика}
  medicine: {en: Medicine, ru: Медицина}
  occult: {en: Occult, ru: Оккультизм}
  last_roll: {en: Latest roll, ru: Прежний бросок}
  last_goal: {en: Latest goal, ru: Прежний порог}
  untreated: {en: Fresh wounds, ru: Свежие раны}
  damage: {en: Damage, ru: Урон}
  firearm: {en: Firearm, ru: Огнестрельное}

  major_wound: {en: Major wound, ru: Тяжёлая рана}
  unconscious: {en: Unconscious, ru: Без сознания}
  dying: {en: Dying, ru: При смерти}
  dead: {en: Dead, ru: Смерть}
  panicked: {en: Panicked, ru: Паника}
  insane: {en: Insane, ru: Безумие}
  destroyed: {en: Destroyed, ru: Повержена}
  has_failed: {en: Has failed a check, ru: Проверка провалена}

  check: {en: [Check, test], ru: [Проверка, проверить, проверять]}
  push: {en: [Push, retry], ru: [Ва-банк, повторить, повторять]}
  spend-luck: {en: Spend luck, ru: [Потратить удачу, тратить удачу]}
  attack: {en: [Attack, strike, hit, shoot], ru: [Атака, атаковать, ударить, бить, бью, бьёт, стрелять]}
  hurt: {en: [Hurt, suffer, take], ru: [Урон, получить, получать]}
  first-aid: {en: [First aid, treat, bandage], ru: [Первая помощь, перевязать, перевязывать, лечить]}
  sanity-check: {en: Sanity check, ru: [Проверка рассудка, ужасаться]}
  terrify: {en: [Terrify, frighten], ru: [Ужаснуть, пугать]}
  rest: {en: [Rest, sleep], ru: [Отдых, отдыхать, спать, спит]}
  improve: {en: Improve, ru: [Развитие, развить, развивать]}

  skill: {en: Skill, ru: Навык}
  task: {en: Task, ru: Задача}
  regular: {en: Regular, ru: Обычная}
  hard: {en: Hard, ru: Трудная}
  extreme: {en: Extreme, ru: Предельная}
  edge: {en: [Edge, advantage], ru: Преимущество}
  handicap: {en: [Handicap, disadvantage], ru: Помеха}
  target: {en: Target, ru: Цель}
  weapon: {en: Weapon, ru: Оружие}
  patient: {en: Patient, ru: Пациент}

  skill_roll: {en: Skill roll, ru: Бросок навыка}
  goal: {en: Goal, ru: Порог}
  second_roll: {en: Second roll, ru: Второй бросок}
  chance: {en: Chance, ru: Шанс}
  dodge_roll: {en: Dodge roll, ru: Бросок уклонения}
  sanity_roll: {en: Sanity roll, ru: Бросок рассудка}
  shock: {en: Sanity lost, ru: Потеря рассудка}
  lesson: {en: Lesson, ru: Урок}
  wound: {en: Wound, ru: Рана}

  critical_success: {en: Critical success, ru: Критический успех}
  extreme_success: {en: Extreme success, ru: Предельный успех}
  hard_success: {en: Hard success, ru: Трудный успех}
  success: {en: Success, ru: Успех}
  failure: {en: Failure, ru: Неудача}
  fumble: {en: Fumble, ru: Крах}
  disaster: {en: Disaster, ru: Катастрофа}
  extreme_hit: {en: Extreme hit, ru: Сокрушительное попадание}
  hit: {en: Hit, ru: Попадание}
  dodged: {en: Dodged, ru: Цель уклоняется}
  miss: {en: Miss, ru: Промах}
  holds: {en: The mind holds, ru: Рассудок выдерживает}
  shaken: {en: Shaken, ru: Потрясение}
  improved: {en: Improved, ru: Есть успехи}
  unchanged: {en: No change, ru: Без перемен}
