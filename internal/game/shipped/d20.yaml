# Fantasy on a twenty-sided die. Change what you like. If it is in play already, keep the id below.
game: d20
title: {en: d20 fantasy, ru: Фэнтези на к20}
about:
  en: Adventurers of levels 1 to 10 against monsters, with armor, saving throws, spell slots and rests.
  ru: Приключенцы с 1-го по 10-й уровень против чудовищ. Класс брони, спасброски, ячейки заклинаний и отдых.

kinds:
  adventurer:
    fields:
      # The dead have no room for hit points, so no potion raises them.
      hp:
        track: if(death_fails = 3, 0, max_hp)
      level: {default: 1, min: 1, max: 10}
      xp: {default: xp_for(level), min: 0}
      str: &score {default: 10, min: 1, max: 30} # &score names this, and *score repeats it
      dex: *score
      con: *score
      int: *score
      wis: *score
      cha: *score
      # A skill is all that is added to the die. Give the trained ones 2 more. It does not follow a later change of its ability.
      athletics: str_mod
      stealth: dex_mod
      thievery: dex_mod
      lore: int_mod
      perception: wis_mod
      medicine: wis_mod
      persuasion: cha_mod
      hit_die: {default: 8, min: 4, max: 12}
      max_hp:
        default: hit_die + con_mod + (level - 1) * max(1, hit_die / 2 + 1 + con_mod)
        min: 1
      hit_dice: {track: level}
      bandages: {track: 5, default: 2}
      caster: {default: 0, min: 0, max: 1}
      slots_1: {track: caster * first_circle(level)}
      slots_2: {track: caster * higher_circle(level - 2)}
      slots_3: {track: caster * higher_circle(level - 4)}
      slots_4: {track: caster * higher_circle(level - 6)}
      slots_5: {track: caster * higher_circle(level - 8)}
      death_fails: {track: 3, default: 0, burden: yes}
      # Its top falls to 0 with any healing, which wipes the count.
      rounds_survived:
        track: if(hp = 0, 5, 0)
        default: 0
      swings: &tally {default: 0, min: 0, hidden: yes} # attacks left in this turn
    values:
      str_mod: ability_bonus(str)
      dex_mod: ability_bonus(dex)
      con_mod: ability_bonus(con)
      int_mod: ability_bonus(int)
      wis_mod: ability_bonus(wis)
      cha_mod: ability_bonus(cha)
      armor: 10 + dex_mod # what is worn adds to it: item Anna Mail armor=4
      attack_bonus: training(level)
      attacks: if(level >= 5 and not caster, 2, 1)
      fortitude: con_mod + seasoning(level)
      reflex: dex_mod + seasoning(level)
      will: wis_mod + seasoning(level)
      magic: if(caster, max(int_mod, wis_mod, cha_mod), 0)
      spell_dc: if(caster, 8 + training(level) + magic, 0)
    # These are bare hands. A weapon has its own: item Anna Bow damage=1d8 bonus=dex_mod
    items:
      damage: 1
      bonus: str_mod
    groups:
      abilities: [str, dex, con, int, wis, cha]
      fighting_figures: [armor, attack_bonus, attacks, fortitude, reflex, will]
      skills: [athletics, stealth, thievery, lore, perception, medicine, persuasion]
      spellcasting: [caster, magic, spell_dc, slots_1, slots_2, slots_3, slots_4, slots_5]
    initiative: 1d20 + dex_mod
    out: hp = 0
    status: [hp, armor, level, slots_1, slots_2, slots_3, slots_4, slots_5]
    buttons: [attack, skill-check, saving-throw]

  # A level is enough to make one: add monster Ogre level=4
  monster:
    fields:
      hp: {track: max_hp}
      level: {default: 1, min: 0, max: 20}
      max_hp: {default: 2 + 7 * level, min: 1}
      armor: 12 + level / 3
      attack_bonus: 3 + level / 2
      attacks: {default: 1 + level / 5, min: 1, max: 6}
      fortitude: level / 2
      reflex: level / 2
      will: level / 2
      # A monster is simply out at 0. It has these only so that the same wound suits both kinds.
      death_fails: *tally
      rounds_survived: *tally
      swings: *tally
    items:
      damage: 1d6
      bonus: 0
    initiative: 1d20 + reflex
    out: hp = 0
    status: [hp, armor]
    buttons: [attack, saving-throw]

tables:
  ability_bonus: {1: -5, 2: -4, 4: -3, 6: -2, 8: -1, 10: 0, 12: 1, 14: 2, 16: 3, 18: 4, 20: 5, 22: 6, 24: 7, 26: 8, 28: 9, 30: 10}
  training: {1: 2, 5: 3, 9: 4}
  seasoning: {1: 0, 2: 1, 4: 2, 6: 3, 8: 4, 10: 5}
  first_circle: {1: 2, 2: 3, 3: 4}
  higher_circle: {0: 0, 1: 2, 2: 3}
  xp_for: {1: 0, 2: 100, 3: 300, 4: 600, 5: 1000, 6: 1500, 7: 2100, 8: 2800, 9: 3600, 10: 4500}

conditions:
  # Each new round rolls the death save, so nobody can put it off. Five rounds make a sheet stable.
  dying:
    for: adventurer
    when: hp = 0 and death_fails < 3 and rounds_survived < 5
    per_round:
      death_fails: 1d20 < 10
      rounds_survived: 1
  stable:
    for: adventurer
    when: hp = 0 and death_fails < 3 and rounds_survived = 5
  dead:
    for: adventurer
    when: death_fails = 3
  defeated:
    for: monster
    when: hp = 0
  guarding:
    modifiers: {armor: 4, reflex: 2}
    until: turn
  blessed:
    modifiers: {to_hit: 2, fortitude: 2, reflex: 2, will: 2}
    rounds: 10
    until: battle
  poisoned:
    modifiers: {to_hit: -2, check_roll: -2}
  prone:
    modifiers: {to_hit: -2, armor: -2}
    until: battle
  stunned:
    modifiers: {armor: -2}
    rounds: 2
    until: battle
  burning:
    per_round: {hp: -1d4}
    rounds: 3
  mid_attack: {hidden: yes, rounds: 1, until: battle}

actions:
  attack: &attack
    turn: yes
    help:
      en: Roll a d20 against the target's armor. A 20 doubles the damage dice, and a 1 misses.
      ru: Бросить к20 против класса брони. При 20 кубики урона удваиваются, 1 — всегда промах.
    says:
      en: "{actor} attacks {target}[ with {weapon}]"
      ru: "{actor} атакует, цель — {target}[, оружие — {weapon}]"
    args:
      target: &foe {type: sheet, kinds: [adventurer, monster], other: yes}
      weapon: {type: item, optional: yes}
      advantage: flag
      disadvantage: flag
    require:
      - &able
        that: hp > 0 and not has(self, stunned)
        else: {en: is in no state to act, ru: не в состоянии действовать}
    rolls:
      to_hit: if(advantage = disadvantage, 1d20, if(advantage, 2d20kh1, 2d20kl1)) + attack_bonus + weapon.bonus
      needed: target.armor # it has no dice, and is here for the entry to show
    results:
      critical:
        when: natural(to_hit) = 20
        then:
          - let wound = weapon.damage + weapon.damage + weapon.bonus
          - &wound_target # a blow to the fallen counts as a failed death save
            if: target.hp > 0
            then: target.hp -= max(1, wound)
            else:
              - target.death_fails += 1
              - target.rounds_survived = 0
      hit:
        when: natural(to_hit) > 1 and to_hit >= target.armor
        then:
          - let wound = weapon.damage + weapon.bonus
          - *wound_target
      miss:
    then:
      - swings = if(fighting(self), attacks - 1, 0) # or one could be saved up for the battle
      - condition self mid_attack

  extra-attack:
    <<: *attack # all that attack has, but for what follows
    turn: no
    help:
      en: Attack again in the same turn, if the sheet has several attacks.
      ru: Атаковать ещё раз за тот же ход, если атак у анкеты несколько.
    require:
      - *able
      - that: has(self, mid_attack) and swings > 0
        else: {en: has no further attack now, ru: дополнительной атаки сейчас нет}
    then: swings -= 1

  defend:
    turn: yes
    help:
      en: Spend the turn for +4 armor and +2 Reflex until the next one.
      ru: Потратить ход и до следующего получить +4 к броне и +2 к Реакции.
    says: {en: "{actor} goes on guard", ru: "{actor} уходит в оборону"}
    require:
      - *able
      - that: fighting(self)
        else: {en: is not in a battle, ru: сейчас не в бою}
    then: condition self guarding

  check:
    for: adventurer
    help:
      en: Roll a d20 and an ability's modifier against a difficulty.
      ru: Бросить к20 с модификатором характеристики против сложности.
    says: {en: "{actor} checks {ability}", ru: "{actor} проходит проверку ({ability})"}
    args:
      ability: {one_of: [str, dex, con, int, wis, cha]}
      dc: &dc {type: number, min: 5, max: 40, default: 12}
      advantage: flag
      disadvantage: flag
    require: *able
    rolls:
      check_roll: if(advantage = disadvantage, 1d20, if(advantage, 2d20kh1, 2d20kl1)) + ability_bonus(ability)
      needed: dc
    results: &pass_or_fail
      success: {when: check_roll >= dc}
      failure:

  skill-check:
    for: adventurer
    help:
      en: Roll a d20 and a skill against a difficulty.
      ru: Бросить к20 с навыком против сложности.
    says: {en: "{actor} tries {skill}", ru: "{actor} применяет навык ({skill})"}
    args:
      skill: {one_of: [athletics, stealth, thievery, lore, perception, medicine, persuasion]}
      dc: *dc
      advantage: flag
      disadvantage: flag
    require: *able
    rolls:
      check_roll: if(advantage = disadvantage, 1d20, if(advantage, 2d20kh1, 2d20kl1)) + skill
      needed: dc
    results: *pass_or_fail

  # For traps, breath and spells that fill a room: Goblin*: saving-throw reflex dc=13 damage=14
  saving-throw:
    help:
      en: Withstand a danger. A success halves its damage, if it has any.
      ru: Устоять перед опасностью. Если она наносит урон, при успехе он вдвое меньше.
    says: {en: "{actor} makes a {defence} save", ru: "{actor} делает спасбросок ({defence})"}
    args:
      defence: {one_of: [fortitude, reflex, will]}
      dc: *dc
      damage: {type: number, min: 0, max: 500, default: 0}
    rolls:
      save_roll: 1d20 + defence
      needed: dc
    results:
      success:
        when: save_roll >= dc
        then:
          - let wound = damage / 2
          - &wound_self
            if: hp > 0 or wound = 0
            then: hp -= wound
            else:
              - death_fails += 1
              - rounds_survived = 0
      failure:
        then:
          - let wound = damage
          - *wound_self

  hurt:
    group: harm
    help:
      en: Take damage that allows no roll, such as from a fall.
      ru: Получить урон без броска, например от падения.
    says: {en: "{actor} takes {damage} damage", ru: "{actor} получает урон ({damage})"}
    args:
      damage: {type: number, min: 1, max: 500}
    then:
      - let wound = damage
      - *wound_self

  bolt:
    for: adventurer
    turn: yes
    help:
      en: Attack with a small spell that needs no slot, for 1d8, or 2d8 from level 5.
      ru: Атаковать малым заклинанием, без ячейки. Урон 1к8, с 5-го уровня — 2к8.
    says: {en: "{actor} hurls a bolt at {target}", ru: "{actor} пускает разряд, цель — {target}"}
    args:
      target: *foe
    require:
      - *able
      - that: caster
        else: {en: knows no magic, ru: не владеет магией}
    rolls:
      to_hit: 1d20 + attack_bonus + magic
      needed: target.armor
    results:
      hit:
        when: natural(to_hit) = 20 or (natural(to_hit) > 1 and to_hit >= target.armor)
        then:
          - let wound = (if(level >= 5, 2, 1))d8
          - *wound_target
      miss:

  cast:
    for: adventurer
    turn: yes
    help:
      en: Spend a slot on any other spell. Name it after the line, and the GM says what comes of it.
      ru: Потратить ячейку на любое другое заклинание. Назовите его в описании, а что вышло, скажет мастер.
    says: {en: "{actor} casts a spell of circle {circle}", ru: "{actor} творит заклинание {circle}-го круга"}
    args:
      circle: {type: number, min: 1, max: 5}
    require: &has_slot
      - *able
      - that: if(circle = 1, slots_1, if(circle = 2, slots_2, if(circle = 3, slots_3, if(circle = 4, slots_4, slots_5)))) > 0
        else: {en: has no spell slot of that circle, ru: нет свободной ячейки этого круга}
    then: &spend_slot
      - {if: circle = 1, then: slots_1 -= 1}
      - {if: circle = 2, then: slots_2 -= 1}
      - {if: circle = 3, then: slots_3 -= 1}
      - {if: circle = 4, then: slots_4 -= 1}
      - {if: circle = 5, then: slots_5 -= 1}

  blast:
    for: adventurer
    turn: yes
    help:
      en: Spend a slot to deal 1d6, and 2d6 more for each circle. A Reflex save halves it.
      ru: Потратить ячейку и нанести 1к6 урона и ещё по 2к6 за круг. Спасбросок Реакции уменьшает урон вдвое.
    says: {en: "{actor} blasts {target} with flame", ru: "{actor} бьёт пламенем, цель — {target}"}
    args:
      target: *foe
      circle: &circle {type: number, min: 1, max: 5, default: 1}
    require: *has_slot
    rolls:
      flames: (1 + 2 * circle)d6
      target_save: {by: target, roll: 1d20 + target.reflex}
      needed: spell_dc
    results:
      full_damage:
        when: target_save < spell_dc
        then:
          - let wound = flames
          - *wound_target
      half_damage:
        then:
          - let wound = flames / 2
          - *wound_target
    then: *spend_slot

  cure:
    for: adventurer
    turn: yes
    group: harm
    help:
      en: Spend a slot to restore 1d8 hit points for each circle, and the caster's Magic.
      ru: Потратить ячейку и вернуть по 1к8 хитов за круг плюс Магию заклинателя.
    says: {en: "{actor} casts a cure[ on {ally}]", ru: "{actor} творит исцеление[, цель — {ally}]"}
    args:
      ally: &ally {type: sheet, kinds: [adventurer, monster], optional: yes}
      circle: *circle
    require: *has_slot
    rolls:
      healing: (circle)d8 + magic
    results:
      in_vain: {when: top(ally.hp) = 0}
      healed:
        then: ally.hp += max(1, healing)
    then: *spend_slot

  bless:
    for: adventurer
    turn: yes
    help:
      en: Spend a slot to give +2 to attacks and saves, for ten rounds or until the battle ends.
      ru: Потратить ячейку и дать +2 к атакам и спасброскам на десять раундов или до конца боя.
    says: {en: "{actor} casts a blessing[ on {ally}]", ru: "{actor} дарует благословение[, цель — {ally}]"}
    args:
      ally: *ally
      circle: *circle
    require: *has_slot
    results:
      granted:
        then: condition ally blessed
    then: *spend_slot

  stabilize:
    for: adventurer
    turn: yes
    group: harm
    help:
      en: Use up a bandage on the dying. Medicine of 10 or more makes them stable.
      ru: Потратить бинт на умирающего. Если Медицина даст 10 или больше, он вне опасности.
    says: {en: "{actor} bandages {ally}", ru: "{actor} накладывает повязку, пациент — {ally}"}
    args:
      ally: {type: sheet, kinds: [adventurer], other: yes}
    require:
      - *able
      - that: has(ally, dying)
        else: {en: can stabilize only the dying, ru: перевязать можно только умирающего}
      - that: bandages > 0
        else: {en: has no bandage left, ru: бинты кончились}
    rolls:
      check_roll: 1d20 + medicine
      needed: 10
    results:
      success:
        when: check_roll >= needed
        then: ally.rounds_survived = 5
      failure:
    then: bandages -= 1

  short-rest:
    for: adventurer
    group: harm
    help:
      en: Rest for an hour, and spend a hit die to regain hit points.
      ru: Отдохнуть час и потратить кость хитов, чтобы подлечиться.
    says: {en: "{actor} takes a short rest", ru: "{actor} устраивает привал"}
    require:
      - &at_peace
        that: not fighting(self)
        else: {en: cannot do that in a battle, ru: в бою это невозможно}
      - &out_of_danger
        that: hp > 0 or has(self, stable)
        else: {en: is dying or dead, ru: умирающим и мёртвым отдых не поможет}
      - that: hit_dice > 0
        else: {en: has no hit die left, ru: кости хитов кончились}
    rolls:
      healing: 1d(hit_die) + con_mod
    then:
      - hit_dice -= 1
      - hp += max(1, healing)

  # It costs only time, and time is the GM's to give: Anna, Boris: long-rest
  long-rest:
    for: adventurer
    gm: yes
    group: harm
    help:
      en: A night's sleep restores hit points, slots and half the hit dice, and wipes failed death saves.
      ru: Ночной сон возвращает хиты, ячейки и половину костей хитов и стирает провалы спасбросков от смерти.
    says: {en: "{actor} rests for the night", ru: "{actor} отдыхает до утра"}
    require: [*at_peace, *out_of_danger]
    then:
      - death_fails = 0
      - hp = top(hp)
      - hit_dice += max(1, level / 2)
      - slots_1 = top(slots_1)
      - slots_2 = top(slots_2)
      - slots_3 = top(slots_3)
      - slots_4 = top(slots_4)
      - slots_5 = top(slots_5)
      - clear self poisoned
      - clear self blessed

  # The GM gives experience: adjust Anna, Boris xp+=50
  level-up:
    for: adventurer
    group: upkeep
    help:
      en: With enough experience, gain a level and roll the hit die for more hit points.
      ru: Набрав опыт, получить уровень и бросить кость хитов, чтобы поднять их максимум.
    says: {en: "{actor} gains a level", ru: "{actor} получает новый уровень"}
    require:
      - *able
      - *at_peace
      - that: level < 10
        else: {en: is at the highest level, ru: выше уровней нет}
      - that: xp >= xp_for(level + 1)
        else: {en: needs more experience, ru: не хватает опыта}
    rolls:
      growth: 1d(hit_die) + con_mod
    then:
      - level += 1
      - max_hp += max(1, growth)
      - hp += max(1, growth)

# The first name in each language is the label. The others can be typed too, and an action's are its verbs.
names:
  adventurer: {en: Adventurer, ru: Приключенец}
  monster: {en: Monster, ru: [Чудовище, монстр]}

  hp: {en: Hit points, ru: Хиты}
  max_hp: {en: Maximum hit points, ru: Максимум хитов}
  level: {en: Level, ru: Уровень}
  xp: {en: Experience, ru: Опыт}
  str: {en: Strength, ru: [Сила, СИЛ]}
  dex: {en: Dexterity, ru: [Ловкость, ЛОВ]}
  con: {en: Constitution, ru: [Телосложение, ТЕЛ]}
  int: {en: Intelligence, ru: [Интеллект, ИНТ]}
  wis: {en: Wisdom, ru: [Мудрость, МДР]}
  cha: {en: Charisma, ru: [Харизма, ХАР]}
  str_mod: {en: Strength modifier, ru: Модификатор силы}
  dex_mod: {en: Dexterity modifier, ru: Модификатор ловкости}
  con_mod: {en: Constitution modifier, ru: Модификатор телосложения}
  int_mod: {en: Intelligence modifier, ru: Модификатор интеллекта}
  wis_mod: {en: Wisdom modifier, ru: Модификатор мудрости}
  cha_mod: {en: Charisma modifier, ru: Модификатор харизмы}
  athletics: {en: Athletics, ru: Атлетика}
  stealth: {en: Stealth, ru: Скрытность}
  thievery: {en: Thievery, ru: Воровство}
  lore: {en: Lore, ru: Знания}
  perception: {en: Perception, ru: Восприятие}
  medicine: {en: Medicine, ru: Медицина}
  persuasion: {en: Persuasion, ru: Убеждение}
  hit_die: {en: Hit die size, ru: Грани кости хитов}
  hit_dice: {en: Hit dice, ru: Кости хитов}
  bandages: {en: Bandages, ru: Бинты}
  caster: {en: Spellcaster, ru: Заклинатель}
  magic: {en: Magic, ru: Магия}
  spell_dc: {en: Spell difficulty, ru: Сложность заклинаний}
  slots_1: {en: Circle 1 slots, ru: Ячейки 1 круга}
  slots_2: {en: Circle 2 slots, ru: Ячейки 2 круга}
  slots_3: {en: Circle 3 slots, ru: Ячейки 3 круга}
  slots_4: {en: Circle 4 slots, ru: Ячейки 4 круга}
  slots_5: {en: Circle 5 slots, ru: Ячейки 5 круга}
  death_fails: {en: Failed death saves, ru: Шаги к смерти}
  rounds_survived: {en: Rounds survived, ru: Пережито раундов}
  swings: {en: Attacks left, ru: Осталось атак}
  armor: {en: [Armor class, armour, AC], ru: [Класс брони, броня, КБ]}
  attack_bonus: {en: Attack bonus, ru: Бонус атаки}
  attacks: {en: Attacks a turn, ru: Атак за ход}
  fortitude: {en: Fortitude, ru: Стойкость}
  reflex: {en: Reflex, ru: Реакция}
  will: {en: Will, ru: Воля}
  damage: {en: Damage, ru: Урон}
  bonus: {en: Bonus, ru: Бонус}
  abilities: {en: Abilities, ru: Основные характеристики}
  fighting_figures: {en: In a fight, ru: В схватке}
  skills: {en: Skills, ru: Навыки}
  spellcasting: {en: Spellcasting, ru: Колдовство}

  ability_bonus: {en: Ability modifier, ru: Модификатор характеристики}
  training: {en: Training, ru: Мастерство}
  seasoning: {en: Seasoning, ru: Закалка}
  first_circle: {en: Slots of the first circle, ru: Ячейки первого круга}
  higher_circle: {en: Slots of a higher circle, ru: Ячейки старшего круга}
  xp_for: {en: Experience for a level, ru: Опыт для уровня}

  dying: {en: Dying, ru: При смерти}
  stable: {en: Stable, ru: Вне опасности}
  dead: {en: Dead, ru: Смерть}
  defeated: {en: Defeated, ru: Повержено}
  guarding: {en: On guard, ru: В обороне}
  blessed: {en: Blessed, ru: Благословение}
  poisoned: {en: Poisoned, ru: Отравление}
  prone: {en: Prone, ru: На земле}
  stunned: {en: Stunned, ru: Оглушение}
  burning: {en: Burning, ru: В огне}
  mid_attack: {en: Has attacked, ru: Атака начата}

  attack: {en: [Attack, strike, hit, shoot], ru: [Атака, атаковать, ударить, бить, бью, бьёт, стрелять]}
  extra-attack: {en: [Extra attack, follow up], ru: [Вторая атака, добавить удар]}
  defend: {en: [Defend, guard], ru: [Оборона, обороняться, защищаться]}
  check: {en: [Check, test], ru: [Проверка, проверить, проверять]}
  skill-check: {en: [Skill check, try], ru: [Проверка навыка, пробовать, применить, применять]}
  saving-throw: {en: [Saving throw, resist], ru: [Спасбросок, спасаться]}
  hurt: {en: [Hurt, suffer, take], ru: [Урон, получить, получать]}
  bolt: {en: [Bolt, zap], ru: [Разряд, поразить]}
  cast: {en: Cast, ru: [Заклинание, колдовать]}
  blast: {en: [Blast, burn], ru: [Пламя, жечь, жгу, жжёт]}
  cure: {en: [Cure, heal], ru: [Исцеление, исцелить, исцелять, лечить]}
  bless: {en: Bless, ru: [Благословить, благословлять]}
  stabilize: {en: [Stabilize, bandage], ru: [Перевязка, перевязать, перевязывать]}
  short-rest: {en: [Short rest, rest], ru: [Привал, отдыхать, отдохнуть]}
  long-rest: {en: [Long rest, sleep], ru: [Ночлег, спать, спит]}
  level-up: {en: Level up, ru: [Новый уровень, повысить уровень]}

  target: {en: Target, ru: Цель}
  ally: {en: Ally, ru: Союзник}
  weapon: {en: Weapon, ru: Оружие}
  advantage: {en: Advantage, ru: Преимущество}
  disadvantage: {en: Disadvantage, ru: Помеха}
  ability: {en: Ability, ru: Характеристика}
  skill: {en: Skill, ru: Навык}
  defence: {en: Defence, ru: Защита}
  dc: {en: [DC, difficulty], ru: [Сложность, СЛ]}
  circle: {en: Circle, ru: Круг}

  to_hit: {en: Attack roll, ru: Бросок атаки}
  check_roll: {en: Check roll, ru: Бросок проверки}
  save_roll: {en: Save roll, ru: Бросок спасения}
  target_save: {en: Target's save, ru: Спасбросок цели}
  needed: {en: Needed, ru: Нужно}
  flames: {en: Flames, ru: Сила пламени}
  healing: {en: Healing, ru: Лечение}
  growth: {en: New hit points, ru: Прибавка хитов}
  wound: {en: Wound, ru: Рана}

  critical: {en: Critical hit, ru: Критическое попадание}
  hit: {en: Hit, ru: Попадание}
  miss: {en: Miss, ru: Промах}
  success: {en: Success, ru: Успех}
  failure: {en: Failure, ru: Неудача}
  full_damage: {en: Full damage, ru: Полный урон}
  half_damage: {en: Half damage, ru: Половина урона}
  healed: {en: Healed, ru: Раны затягиваются}
  in_vain: {en: In vain, ru: Тщетно}
  granted: {en: Granted, ru: Даровано}
