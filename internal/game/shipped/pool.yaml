# A pool of six-sided dice. Change what you like. If it is in play already, keep the id below.
game: pool
title: {en: d6 pool and clocks, ru: Пул к6 и часы}
about:
  en: A crew on risky jobs. Roll a die for each point of a skill and read the highest. Position says how bad the trouble is, stress buys it off, and clocks count what is coming.
  ru: Команда берётся за рискованные дела. Бросьте по кубику за очко навыка и возьмите лучший. Позиция задаёт тяжесть беды, стресс помогает от неё откупиться, а часы отсчитывают неизбежное.

kinds:
  daredevil:
    fields:
      stress: {track: 9, default: 0, burden: yes}
      harm: {track: 6, default: 0, burden: yes}
      # What the latest roll has brought on. It must be settled before the next.
      trouble: {default: 0, min: 0, max: 4, burden: yes}
      brawl: &rating {default: 0, min: 0, max: 4} # &rating names this, and *rating repeats it
      sneak: *rating
      scramble: *rating
      watch: *rating
      research: *rating
      tinker: *rating
      charm: *rating
      command: *rating
      bluff: *rating
      xp: {default: 0, min: 0}
      trauma: {default: 0, min: 0, max: 4, burden: yes}
      free_time: {default: 0, min: 0, max: 2}
    values:
      # Each is the number of its skills that the sheet has at all.
      body: (brawl > 0) + (sneak > 0) + (scramble > 0)
      mind: (watch > 0) + (research > 0) + (tinker > 0)
      spirit: (charm > 0) + (command > 0) + (bluff > 0)
    groups:
      skills: [brawl, sneak, scramble, watch, research, tinker, charm, command, bluff]
      resistances: [body, mind, spirit]
    out: stress = 9 or harm = 6 or trauma = 4
    status: [stress, harm, trouble]
    buttons: [act, tackle, resist]

  # An obstacle, or a danger that draws near: add clock Alarm segments=6
  clock:
    fields:
      progress: {track: segments, default: 0}
      segments: {default: 4, min: 2, max: 12}
      tier: {default: 0, min: 0, max: 3} # each takes a segment off what a success fills, down to 1
    out: progress = segments
    status: [progress]
    buttons: [tick]

  # A foe is a clock that can strike back: add rival Captain tier=1
  rival:
    fields:
      progress: {track: segments, default: 0, burden: yes}
      segments: {default: 4 + 2 * tier, min: 2, max: 12}
      tier: {default: 1, min: 0, max: 3}
    out: progress = segments
    status: [progress, tier]
    buttons: [menace, tick]

conditions:
  assisted:
    for: daredevil
    modifiers: {dice_pool: 1}
  wounded:
    for: daredevil
    when: harm >= 3
    modifiers: {dice_pool: -1}
  down:
    for: daredevil
    when: harm = 6
  spent:
    for: daredevil
    when: stress = 9
  retired:
    for: daredevil
    when: trauma = 4
  filled:
    for: [clock, rival]
    when: progress = segments
  has_resisted: {for: daredevil, hidden: yes}

actions:
  act:
    for: daredevil
    help:
      en: Roll a skill. A 6 succeeds, 4 or 5 succeeds with trouble, and less brings only trouble.
      ru: Бросить навык. 6 — успех, 4 или 5 — успех и беда, меньше — только беда.
    says: {en: "{actor} acts with {skill}", ru: "{actor} действует ({skill})"}
    args:
      skill: &skill {one_of: [brawl, sneak, scramble, watch, research, tinker, charm, command, bluff]}
      position: &position
        choice: {controlled: 1, risky: 2, desperate: 3}
        default: risky
        help: {en: "the GM names it: trouble of 1, 2 or 3", ru: "её называет мастер: беда силой 1, 2 или 3"}
      push: &push
        type: flag
        help: {en: a die more for 2 stress, ru: ещё кубик за 2 стресса}
      bargain: &bargain
        type: flag
        help: {en: "a die more for 1 trouble, whatever is rolled", ru: ещё кубик за 1 беду при любом исходе}
    require:
      - &able
        that: stress < 9 and harm < 6 and trauma < 4
        else: {en: is in no state to act, ru: не в состоянии действовать}
      - &settled
        that: trouble = 0
        else: {en: "has trouble to settle first: endure it, or the GM makes it a complication", ru: "сначала нужно разобраться с бедой: стерпеть её или получить от мастера осложнение"}
    # mod= and conditions go to the pool, and so add dice. With none, roll two and keep the worse.
    # =6 straight after dice counts the sixes.
    rolls: &pool
      dice_pool: skill + push + bargain
      sixes: if(dice_pool > 0, (min(dice_pool, 10))d6=6, 2d6kl1=6)
      best: highest(sixes)
    total: best
    mod: dice_pool
    results:
      triumph: {when: sixes >= 2}
      success: {when: best = 6}
      partial:
        when: best >= 4
        then: trouble += position
      failure:
        then: trouble += position
    then: &costs
      - stress += 2 * push
      - trouble += bargain
      - {if: position = 3 and best < 6, then: xp += 1} # one learns only from desperate trouble
      - free_time = 0
      - clear self assisted
      - clear self has_resisted

  tackle:
    for: daredevil
    group: combat
    help:
      en: Act against a clock or a rival. A success fills segments by its effect, less the target's tier.
      ru: Действовать против часов или соперника. Успех заполняет деления по силе эффекта за вычетом ранга цели.
    says: {en: "{actor} tackles {target} with {skill}", ru: "{actor} берётся за дело ({skill}), цель — {target}"}
    args:
      target: {type: sheet, kinds: [clock, rival]}
      skill: *skill
      position: *position
      effect:
        choice: {limited: 1, standard: 2, great: 3}
        default: standard
        help: {en: "the GM names it: 1, 2 or 3 segments", ru: "его называет мастер: 1, 2 или 3 деления"}
      push: *push
      bargain: *bargain
    require:
      - *able
      - *settled
      - that: not has(target, filled)
        else: {en: has a target whose clock is full, ru: часы этой цели уже заполнены}
    rolls: *pool
    total: best
    mod: dice_pool
    results:
      triumph:
        when: sixes >= 2
        then: target.progress += max(1, effect - target.tier) + 2
      success:
        when: best = 6
        then:
          - &progress target.progress += max(1, effect - target.tier)
      partial:
        when: best >= 4
        then: [*progress, trouble += position]
      failure:
        then: trouble += position
    then: *costs

  assist:
    for: daredevil
    help:
      en: Take 1 stress to give a companion a die more for their next action.
      ru: Получить 1 стресс и дать напарнику лишний кубик на следующее действие.
    says: {en: "{actor} assists {ally}", ru: "{actor} помогает, напарник — {ally}"}
    args:
      ally: {type: sheet, kinds: [daredevil], other: yes}
    require:
      - *able
      - that: not has(ally, assisted)
        else: {en: can add nothing to the help that they have, ru: этому напарнику уже помогают}
    then:
      - stress += 1
      - condition ally assisted

  resist:
    for: daredevil
    group: harm
    help:
      en: Lessen trouble by 2, once. It costs 6 stress less the highest die, and two sixes clear 1 stress.
      ru: Один раз ослабить беду на 2. Это стоит 6 стресса минус лучший кубик, а две шестёрки снимают 1 стресс.
    says: {en: "{actor} resists with {resistance}", ru: "{actor} сопротивляется ({resistance})"}
    args:
      resistance: {one_of: [body, mind, spirit]}
    require:
      - *able
      - &troubled
        that: trouble > 0
        else: {en: is in no trouble, ru: беды сейчас нет}
      - that: not has(self, has_resisted)
        else: {en: has already resisted this trouble, ru: этой беде уже сопротивлялись}
    rolls:
      resistance_pool: resistance
      sixes: if(resistance_pool > 0, (min(resistance_pool, 10))d6=6, 2d6kl1=6)
      best: highest(sixes)
    total: best
    mod: resistance_pool
    results:
      unfazed:
        when: sixes >= 2
        then: stress -= 1
      strained:
        then: stress += 6 - best
    then:
      - trouble -= 2
      - condition self has_resisted

  endure:
    for: daredevil
    group: harm
    help:
      en: Take what is left of the trouble as harm. From 3 harm you roll a die fewer, and at 6 you are down.
      ru: Принять остаток беды как раны. С 3 ран вы бросаете на кубик меньше, с 6 — выбываете.
    says: {en: "{actor} takes the harm", ru: "{actor} принимает удар на себя"}
    require: *troubled
    then: [harm += trouble, trouble = 0]

  complication:
    for: daredevil
    gm: yes
    group: harm
    help:
      en: Settle the trouble with a turn in the story instead of harm.
      ru: Обратить беду не в раны, а в поворот сюжета.
    says: {en: "Things get complicated for {actor}", ru: "{actor} сталкивается с осложнением"}
    require: *troubled
    then: trouble = 0

  backlash:
    for: daredevil
    gm: yes
    group: harm
    help:
      en: Settle the trouble by filling as many segments of a danger's clock.
      ru: Обратить беду в столько же делений на часах опасности.
    says: {en: "{actor} sets {target} ticking", ru: "{actor} приближает беду, часы — {target}"}
    args:
      target: {type: sheet, kinds: [clock]}
    require: *troubled
    then: [target.progress += trouble, trouble = 0]

  tick:
    for: [clock, rival]
    gm: yes
    help:
      en: Fill segments of a clock, or empty them with a number below 0.
      ru: Заполнить деления часов. Отрицательное число их стирает.
    says: {en: "The clock of {actor} moves", ru: "{actor}: стрелка сдвигается"}
    args:
      ticks: {type: number, min: -12, max: 12}
    then: progress += ticks

  menace:
    for: rival
    gm: yes
    group: combat
    help:
      en: The rival strikes first, for trouble of 1 more than its tier. It can be resisted.
      ru: Соперник бьёт первым. Беда на 1 больше его ранга, и ей можно сопротивляться.
    says: {en: "{actor} goes for {target}", ru: "{actor} нападает, цель — {target}"}
    args:
      target: {type: sheet, kinds: [daredevil]}
    require:
      - that: not has(self, filled)
        else: {en: is beaten, ru: с этим соперником уже покончено}
    then:
      - target.harm += target.trouble # trouble that was left waiting lands now
      - target.trouble = 1 + tier
      - clear target has_resisted

  # After each job, for the whole crew: Anna, Boris: downtime
  downtime:
    for: daredevil
    gm: yes
    help:
      en: The job is over. It gives 1 experience and time for two pursuits, and a full track of stress becomes a trauma.
      ru: Дело окончено. Оно даёт 1 опыт и время на два занятия, а полная шкала стресса превращается в травму.
    says: {en: "{actor} lies low", ru: "{actor} залегает на дно"}
    require:
      - &at_peace
        that: not fighting(self)
        else: {en: cannot do that in a battle, ru: в бою это невозможно}
      - *settled
    then:
      - if: stress = 9
        then: [trauma += 1, stress = 0]
      - xp += 1
      - free_time = 2
      - clear self assisted

  unwind:
    for: daredevil
    group: harm
    help:
      en: Spend free time on a pleasure, which clears 1d6 stress. Rolling more than you have brings 1 trouble.
      ru: Потратить свободное время на удовольствия и снять 1к6 стресса. Если выпало больше, чем было, — 1 беда.
    says: {en: "{actor} unwinds", ru: "{actor} отводит душу"}
    require: &at_leisure
      - *at_peace
      - *settled
      - that: free_time > 0 and trauma < 4
        else: {en: has no free time, ru: нет свободного времени}
    rolls:
      relief: 1d6
    results:
      relieved: {when: relief <= stress}
      overdone:
        then: [trouble += 1, condition self has_resisted]
    then: [stress -= relief, free_time -= 1]

  recover:
    for: daredevil
    group: harm
    help:
      en: Spend free time on healing 2 harm.
      ru: Потратить свободное время и залечить 2 раны.
    says: {en: "{actor} recovers", ru: "{actor} залечивает раны"}
    require: *at_leisure
    then: [harm -= 2, free_time -= 1]

  train:
    for: daredevil
    group: upkeep
    help:
      en: Spend free time and 6 experience to raise a skill by 1, up to 4.
      ru: Потратить свободное время и 6 опыта, чтобы поднять навык на 1, но не выше 4.
    says: {en: "{actor} trains {skill}", ru: "{actor} тренируется ({skill})"}
    args:
      skill: *skill
    require:
      - *at_peace
      - that: free_time > 0 and trauma < 4
        else: {en: has no free time, ru: нет свободного времени}
      - that: xp >= 6
        else: {en: needs 6 experience, ru: нужно 6 опыта}
      - that: skill < 4
        else: {en: has that skill at its highest, ru: этот навык уже на пределе}
    then: [skill += 1, xp -= 6, free_time -= 1]

# The first name in each language is the label. The others can be typed too, and an action's are its verbs.
names:
  daredevil: {en: Daredevil, ru: Сорвиголова}
  clock: {en: Clock, ru: Часы}
  rival: {en: Rival, ru: Соперник}

  stress: {en: Stress, ru: Стресс}
  harm: {en: Harm, ru: Раны}
  trouble: {en: Trouble, ru: Беда}
  xp: {en: Experience, ru: Опыт}
  trauma: {en: Trauma, ru: Травмы}
  free_time: {en: Free time, ru: Свободное время}
  skills: {en: Skills, ru: Навыки}
  brawl: {en: Brawl, ru: Драка}
  sneak: {en: Sneak, ru: Скрытность}
  scramble: {en: Scramble, ru: Проворство}
  watch: {en: Watch, ru: Слежка}
  research: {en: Research, ru: Изучение}
  tinker: {en: Tinker, ru: Механика}
  charm: {en: Charm, ru: Обаяние}
  command: {en: Command, ru: Приказ}
  bluff: {en: Bluff, ru: Блеф}
  resistances: {en: Resistances, ru: Стойкость}
  body: {en: Body, ru: Тело}
  mind: {en: Mind, ru: Разум}
  spirit: {en: Spirit, ru: Дух}
  progress: {en: Progress, ru: Заполнено}
  segments: {en: Segments, ru: Деления}
  tier: {en: Tier, ru: Ранг}

  assisted: {en: Assisted, ru: Помощь напарника}
  wounded: {en: Wounded, ru: Ранение}
  down: {en: Down, ru: При смерти}
  spent: {en: Spent, ru: Срыв}
  retired: {en: Retired, ru: Не у дел}
  filled: {en: Clock full, ru: Часы заполнены}
  has_resisted: {en: Has resisted, ru: Сопротивление было}

  act: {en: [Act, try], ru: [Действие, действовать, пробовать]}
  tackle: {en: [Tackle, attack], ru: [Натиск, одолевать, атаковать, атакует]}
  assist: {en: [Assist, aid], ru: [Помочь, помогать]}
  resist: {en: Resist, ru: [Сопротивление, сопротивляться]}
  endure: {en: Endure, ru: [Стерпеть, терпеть]}
  complication: {en: Complication, ru: Осложнение}
  backlash: {en: Backlash, ru: Отдача}
  tick: {en: Tick, ru: [Сдвинуть, тикать]}
  menace: {en: Menace, ru: [Напасть, нападать]}
  downtime: {en: [Downtime, lie low], ru: [Затишье, залечь]}
  unwind: {en: [Unwind, relax], ru: [Развеяться, кутить]}
  recover: {en: [Recover, rest], ru: [Подлечиться, лечиться]}
  train: {en: [Train, practise], ru: [Тренировка, тренировать]}

  skill: {en: Skill, ru: Навык}
  target: {en: Target, ru: Цель}
  ally: {en: Ally, ru: Союзник}
  position: {en: Position, ru: Позиция}
  controlled: {en: Controlled, ru: Надёжная}
  risky: {en: Risky, ru: Рискованная}
  desperate: {en: Desperate, ru: Отчаянная}
  effect: {en: Effect, ru: Эффект}
  limited: {en: Limited, ru: Слабый}
  standard: {en: Standard, ru: Обычный}
  great: {en: Great, ru: Сильный}
  push: {en: Push, ru: Рывок}
  bargain: {en: Bargain, ru: Сделка}
  resistance: {en: Resistance, ru: Опора}
  ticks: {en: Ticks, ru: Делений}

  dice_pool: {en: Dice in the pool, ru: Кубиков в пуле}
  resistance_pool: {en: Dice to resist with, ru: Кубиков на сопротивление}
  sixes: {en: Sixes, ru: Шестёрки}
  best: {en: Best die, ru: Лучший кубик}
  relief: {en: Relief, ru: Облегчение}

  triumph: {en: Triumph, ru: Триумф}
  success: {en: Success, ru: Успех}
  partial: {en: Success with trouble, ru: Успех и беда}
  failure: {en: Failure, ru: Неудача}
  unfazed: {en: Unfazed, ru: Играючи}
  strained: {en: Holds on, ru: Беда отступает}
  relieved: {en: Relieved, ru: Полегчало}
  overdone: {en: Overdone, ru: Перебор}
