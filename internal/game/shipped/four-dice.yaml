# Four dice marked minus, blank and plus. Change what you like. If it is in play already, keep the id below.
game: four-dice
title: {en: Four dice and aspects, ru: Четыре кубика и аспекты}
about:
  en: Stories of capable people, in any setting. Roll 4dF and a skill, then spend fate points on aspects to turn the roll. Hits bring stress and consequences.
  ru: Истории о незаурядных людях в любом мире. Бросьте 4dF с навыком, а потом тратьте жетоны судьбы на аспекты, чтобы переломить исход. Удары приносят стресс и последствия.

kinds:
  # An aspect is an item: item Anna "Raised by smugglers"
  protagonist: &protagonist # &protagonist names this, and *protagonist repeats it
    fields:
      <<: &shared # what opponents have too
        stress: {track: stress_boxes, default: 0, burden: yes}
        # What stress had no room for. It waits for a consequence.
        overflow: {default: 0, min: 0, burden: yes}
        free_invokes: {default: 0, min: 0, max: 4}
        # The latest roll and the latest attack on the sheet, kept so that an invoke can change them.
        last_total: &memory {default: 0, hidden: yes}
        last_bonus: *memory
        last_difficulty: *memory
        last_lead: *memory
      fate_points: {default: refresh, min: 0}
      refresh: {default: 3, min: 1, max: 10}
      fight: &skill {default: 0, min: -1, max: 8}
      shoot: *skill
      provoke: *skill
      athletics: *skill
      physique: *skill
      will: *skill
      notice: *skill
      stealth: *skill
      lore: *skill
      craft: *skill
      charm: *skill
      deceive: *skill
    values:
      stress_boxes: 3 + toughness(max(physique, will))
      close_defence: max(fight, athletics)
      # How much the consequences that are still free could take.
      endurance: if(has(self, mild), 0, 2) + if(has(self, moderate), 0, 4) + if(has(self, severe), 0, 6)
    groups:
      skills: [fight, shoot, provoke, athletics, physique, will, notice, stealth, lore, craft, charm, deceive]
    initiative: notice
    out: has(self, taken_out) or has(self, withdrawn)
    status: [stress, fate_points, free_invokes]
    buttons: [overcome, strike, invoke]

  # Every skill starts at its rank: add opponent Thug rank=1. A villain also takes lead_role=1.
  opponent:
    <<: *protagonist
    fields:
      <<: *shared
      rank: {default: 1, min: 0, max: 8}
      lead_role: {default: 0, min: 0, max: 1}
      stress_boxes: {default: 1 + rank, min: 0, max: 20}
      refresh: {default: 2 * lead_role, min: 0, max: 10}
      fate_points: {default: refresh, min: 0}
      fight: &ranked {default: rank, min: -1, max: 8}
      shoot: *ranked
      provoke: *ranked
      athletics: *ranked
      physique: *ranked
      will: *ranked
      notice: *ranked
      stealth: *ranked
      lore: *ranked
      craft: *ranked
      charm: *ranked
      deceive: *ranked
    values:
      close_defence: max(fight, athletics)
      endurance: lead_role * (if(has(self, mild), 0, 2) + if(has(self, moderate), 0, 4) + if(has(self, severe), 0, 6))
    status: [stress, rank]

tables:
  toughness: {0: 0, 1: 1, 3: 3}
  # Free invokes for an advantage, by how far the roll beat the difficulty.
  openings: {-1: 0, 0: 1, 3: 2}

conditions:
  # The GM clears a consequence when the story has mended it: clear Anna mild
  mild:
  moderate:
  severe:
  reeling:
    when: overflow > 0 and overflow <= endurance and not has(self, beaten)
  taken_out:
    when: overflow > endurance or has(self, beaten)
  withdrawn:
  beaten: {hidden: yes}
  has_rolled: {hidden: yes}
  sought_advantage: {hidden: yes}
  has_prepared: {hidden: yes}
  under_attack: {hidden: yes, until: battle}

actions:
  overcome:
    turn: yes
    group: checks
    help:
      en: Roll 4dF and a skill to get past an obstacle. A tie succeeds at a price.
      ru: Бросить 4dF с навыком, чтобы преодолеть препятствие. Ничья — это успех, за который придётся заплатить.
    says: {en: "{actor} takes on an obstacle with {skill}", ru: "{actor} преодолевает препятствие ({skill})"}
    args: &skill_and_difficulty
      skill: {one_of: [fight, shoot, provoke, athletics, physique, will, notice, stealth, lore, craft, charm, deceive]}
      difficulty: {type: number, min: 0, max: 12, default: 2}
    require:
      - &in_the_scene
        that: not has(self, taken_out) and not has(self, withdrawn)
        else: {en: is out of this scene, ru: в этой сцене больше не действует}
      - &steady
        that: overflow = 0 or has(self, taken_out)
        else: {en: must first take a consequence or give in, ru: сначала нужно принять последствие или выбыть}
    rolls:
      effort: 4dF + skill
      to_beat: difficulty # it has no dice, and is here for the entry to show
    results: &outcomes
      with_style: {when: effort >= difficulty + 3}
      success: {when: effort > difficulty}
      tie: {when: effort = difficulty}
      failure:
    then:
      - last_total = effort
      - last_bonus = effort - natural(effort)
      - last_difficulty = difficulty
      - condition self has_rolled
      - clear self sought_advantage
      - clear self under_attack

  prepare:
    turn: yes
    group: checks
    help:
      en: Roll to make an advantage. A tie or a success gives a free invoke, and style gives two.
      ru: Бросок на создание преимущества. Ничья или успех дают бесплатный призыв, блестящий успех — два.
    says: {en: "{actor} seeks an advantage with {skill}", ru: "{actor} создаёт преимущество ({skill})"}
    args: *skill_and_difficulty
    require:
      - *in_the_scene
      - *steady
      # In a battle each try costs a turn. Elsewhere it would cost nothing.
      - that: fighting(self) or not has(self, has_prepared)
        else: {en: has already prepared in this scene, ru: подготовка в этой сцене уже была}
    rolls:
      effort: 4dF + skill
      to_beat: difficulty
    results: *outcomes
    then:
      - free_invokes += openings(effort - difficulty)
      - last_total = effort
      - last_bonus = effort - natural(effort)
      - last_difficulty = difficulty
      - condition self has_rolled
      - condition self sought_advantage
      - condition self has_prepared
      - clear self under_attack

  invoke:
    group: checks
    help:
      en: Pay a free invoke or a fate point for +2 to your latest obstacle or advantage, or to roll it anew.
      ru: За бесплатный призыв или жетон судьбы получить +2 к последнему преодолению или преимуществу либо бросить заново.
    says: {en: "{actor} invokes an aspect[, {aspect}]", ru: "{actor} призывает аспект[ «{aspect}»]"}
    args:
      aspect: &aspect
        type: item
        optional: yes
        help: {en: leave it out for an aspect of the scene, ru: для аспекта сцены не указывается}
      anew: flag
    require:
      - *in_the_scene
      - that: has(self, has_rolled)
        else: {en: has no roll to improve, ru: "нет броска, который можно улучшить"}
      - &can_pay
        that: free_invokes + fate_points > 0
        else: {en: has no fate point or free invoke, ru: "нет ни жетона судьбы, ни бесплатного призыва"}
    rolls:
      new_total: if(anew, 4dF + last_bonus, last_total + 2)
      to_beat: last_difficulty
    results:
      with_style: {when: new_total >= last_difficulty + 3}
      success: {when: new_total > last_difficulty}
      tie: {when: new_total = last_difficulty}
      failure:
    then:
      - &pay
        if: free_invokes > 0
        then: free_invokes -= 1
        else: fate_points -= 1
      - if: has(self, sought_advantage)
        then: free_invokes += openings(new_total - last_difficulty) - openings(last_total - last_difficulty)
      - last_total = new_total

  strike: &strike
    turn: yes
    help:
      en: Roll Fight against the target's Fight or Athletics. It takes the difference as stress.
      ru: Бросить Драку против Драки или Атлетики цели. Разница идёт ей в стресс.
    says: {en: "{actor} attacks {target}", ru: "{actor} атакует, цель — {target}"}
    args:
      target: &foe {type: sheet, kinds: [protagonist, opponent], other: yes}
    require:
      - *in_the_scene
      - *steady
      - that: not has(target, taken_out) and not has(target, withdrawn)
        else: {en: has a target that is out of this scene, ru: цель уже вышла из этой сцены}
    rolls:
      effort: 4dF + fight
      defence: {by: target, roll: 4dF + target.close_defence}
    results:
      hit:
        when: effort > defence
        then:
          - let shifts = effort - defence
          - &strike_target
            if: target.stress + shifts > top(target.stress)
            then:
              - target.overflow += target.stress + shifts - top(target.stress)
              - target.stress = top(target.stress)
            else: target.stress += shifts
      miss:
    then:
      - target.last_lead = effort - defence
      - condition target under_attack
      - clear self has_rolled
      - clear self under_attack

  fire:
    <<: *strike # all that strike has, but for what follows
    help:
      en: Roll Shoot against the target's Athletics. It takes the difference as stress.
      ru: Бросить Стрельбу против Атлетики цели. Разница идёт ей в стресс.
    says: {en: "{actor} shoots at {target}", ru: "{actor} стреляет, цель — {target}"}
    rolls:
      effort: 4dF + shoot
      defence: {by: target, roll: 4dF + target.athletics}

  taunt:
    <<: *strike
    help:
      en: Roll Provoke against the target's Will. It takes the difference as stress.
      ru: Бросить Провокацию против Воли цели. Разница идёт ей в стресс.
    says: {en: "{actor} taunts {target}", ru: "{actor} бьёт по нервам, цель — {target}"}
    rolls:
      effort: 4dF + provoke
      defence: {by: target, roll: 4dF + target.will}

  drive-home:
    group: combat
    help:
      en: Invoke an aspect for +2 to the latest attack on a target, yours or an ally's, before the target goes on.
      ru: Призвать аспект и добавить +2 к последней атаке по цели, своей или чужой, пока цель не начала действовать.
    says: {en: "{actor} drives the attack on {target} home[, invoking {aspect}]", ru: "{actor} усиливает атаку[ аспектом «{aspect}»], цель — {target}"}
    args:
      target: *foe
      aspect: *aspect
    require:
      - *in_the_scene
      - *can_pay
      - that: has(target, under_attack)
        else: {en: has no open attack on that target, ru: по этой цели нет незавершённой атаки}
    rolls:
      lead: target.last_lead + 2
    results:
      hit:
        when: lead > 0
        then:
          - let shifts = max(0, lead - max(0, target.last_lead))
          - *strike_target
      miss:
    then:
      - *pay
      - target.last_lead = lead

  deflect:
    group: combat
    help:
      en: Invoke an aspect for +2 to your defence against the latest attack.
      ru: Призвать аспект и добавить +2 к своей защите от последней атаки.
    says: {en: "{actor} deflects the attack[, invoking {aspect}]", ru: "{actor} отводит удар[ аспектом «{aspect}»]"}
    args:
      aspect: *aspect
    require:
      - that: has(self, under_attack) and last_lead > 0
        else: {en: has no hit to deflect, ru: "нет удара, который можно отвести"}
      - *can_pay
    results:
      avoided: {when: last_lead <= 2}
      softened:
    then:
      - *pay
      - let shifts = min(2, last_lead)
      - stress -= max(0, shifts - overflow)
      - overflow -= shifts
      - last_lead -= 2

  take-consequence:
    group: harm
    help:
      en: Take a lasting consequence for the overflow. A mild one takes 2, a moderate one 4 and a severe one 6.
      ru: Принять последствие и погасить избыток урона. Лёгкое гасит 2, среднее — 4, тяжёлое — 6.
    says: {en: "{actor} takes a {severity:lower} consequence", ru: "{actor} принимает {severity:lower} последствие"}
    args:
      severity: {choice: {mild: 2, moderate: 4, severe: 6}}
    require:
      - &is_reeling
        that: has(self, reeling)
        else: {en: has no overflow that a consequence could take, ru: "нет избытка урона, который погасило бы последствие"}
      - that: not if(severity = 2, has(self, mild), if(severity = 4, has(self, moderate), has(self, severe)))
        else: {en: already has such a consequence, ru: такое последствие уже есть}
    then:
      - overflow -= severity
      - {if: severity = 2, then: condition self mild}
      - {if: severity = 4, then: condition self moderate}
      - {if: severity = 6, then: condition self severe}
      - clear self under_attack

  give-in:
    group: harm
    help:
      en: Be taken out rather than take a consequence. The winner says what becomes of you.
      ru: Выбыть вместо того, чтобы принять последствие. Вашу участь решает победитель.
    says: {en: "{actor} is taken out", ru: "{actor} выбывает"}
    require: *is_reeling
    then:
      - condition self beaten
      - clear self under_attack

  retreat:
    group: combat
    help:
      en: Lose the conflict on your own terms before a blow decides it, and gain a fate point.
      ru: Проиграть конфликт на своих условиях, пока его не решил удар, и получить жетон судьбы.
    says: {en: "{actor} backs out of the conflict", ru: "{actor} выходит из конфликта"}
    require:
      - *in_the_scene
      - *steady
      - that: fighting(self)
        else: {en: is not in a battle, ru: сейчас не в бою}
    then:
      - condition self withdrawn
      - clear self under_attack
      - fate_points += 1

  compel:
    for: protagonist
    gm: yes
    help:
      en: An aspect brings trouble. The player gains a fate point, or pays one to refuse.
      ru: Аспект приносит неприятности. Игрок получает жетон судьбы или отдаёт один, чтобы отказаться.
    says: {en: "An aspect[, {aspect},] brings {actor} trouble", ru: "{actor} рискует поплатиться за аспект[ «{aspect}»]"}
    args:
      aspect: *aspect
      refuse: flag
    require:
      - that: not refuse or fate_points > 0
        else: {en: has no fate point to refuse with, ru: "нет жетона судьбы, чтобы отказаться"}
    results:
      bought_off:
        when: refuse
        then: fate_points -= 1
      embraced:
        then: fate_points += 1

  # After each scene, for everyone in it: Anna, Boris: breather
  breather:
    gm: yes
    group: harm
    help:
      en: The scene is over. Stress and free invokes go, and those who were out return. A new session also restores fate points.
      ru: Сцена окончена. Стресс и бесплатные призывы пропадают, выбывшие возвращаются. Новая встреча ещё и восполняет жетоны судьбы.
    says: {en: "{actor} takes a breather", ru: "{actor} переводит дух"}
    args:
      new_session: flag
    require:
      - that: not fighting(self)
        else: {en: cannot do that in a battle, ru: в бою это невозможно}
      - *steady
    then:
      - stress = 0
      - overflow = 0
      - free_invokes = 0
      - clear self beaten
      - clear self withdrawn
      - clear self has_rolled
      - clear self has_prepared
      - clear self under_attack
      - if: new_session
        then: fate_points = max(fate_points, refresh)

# The first name in each language is the label. The others can be typed too, and an action's are its verbs.
names:
  protagonist: {en: Protagonist, ru: Протагонист}
  opponent: {en: Opponent, ru: Противник}

  stress: {en: Stress, ru: Стресс}
  stress_boxes: {en: Stress boxes, ru: Клетки стресса}
  overflow: {en: Overflow, ru: Избыток урона}
  close_defence: {en: Close defence, ru: Защита вблизи}
  endurance: {en: Room for consequences, ru: Запас последствий}
  fate_points: {en: Fate points, ru: [Жетоны судьбы, жетоны]}
  free_invokes: {en: Free invokes, ru: Бесплатные призывы}
  refresh: {en: Refresh, ru: Обновление}
  rank: {en: Rank, ru: Ранг}
  lead_role: {en: Lead role, ru: Главная роль}
  last_total: {en: Latest total, ru: Прежний итог}
  last_bonus: {en: Latest bonus, ru: Прежний бонус}
  last_difficulty: {en: Latest difficulty, ru: Прежняя сложность}
  last_lead: {en: Lead so far, ru: Прежний перевес}
  skills: {en: Skills, ru: Навыки}
  fight: {en: Fight, ru: Драка}
  shoot: {en: Shoot, ru: Стрельба}
  provoke: {en: Provoke, ru: Провокация}
  athletics: {en: Athletics, ru: Атлетика}
  physique: {en: Physique, ru: Телосложение}
  will: {en: Will, ru: Воля}
  notice: {en: Notice, ru: Внимательность}
  stealth: {en: Stealth, ru: Скрытность}
  lore: {en: Lore, ru: Знания}
  craft: {en: Craft, ru: Ремесло}
  charm: {en: Charm, ru: Обаяние}
  deceive: {en: Deceive, ru: Обман}
  toughness: {en: Toughness, ru: Закалка}
  openings: {en: Invokes earned, ru: Заработанные призывы}

  mild: {en: [Mild, mild consequence], ru: [Лёгкое, лёгкое последствие]}
  moderate: {en: [Moderate, moderate consequence], ru: [Среднее, среднее последствие]}
  severe: {en: [Severe, severe consequence], ru: [Тяжёлое, тяжёлое последствие]}
  reeling: {en: Owes a consequence, ru: Нужно последствие}
  taken_out: {en: Taken out, ru: Вне игры}
  withdrawn: {en: Backed out, ru: Вне конфликта}
  beaten: {en: Gave in, ru: Отказ от борьбы}
  has_rolled: {en: Has rolled, ru: Бросок сделан}
  sought_advantage: {en: Sought an advantage, ru: Бросок на преимущество}
  has_prepared: {en: Has prepared, ru: Подготовка была}
  under_attack: {en: Under attack, ru: Под ударом}

  overcome: {en: [Overcome, try], ru: [Преодоление, преодолеть, преодолевать, пробовать]}
  prepare: {en: [Prepare, create advantage], ru: [Подготовка, готовиться, создать преимущество]}
  invoke: {en: Invoke, ru: [Призыв, призвать, призывать]}
  strike: {en: [Strike, attack, hit], ru: [Удар, атака, атаковать, атакует, ударить, бить, бью, бьёт]}
  fire: {en: [Fire, shoot], ru: [Выстрел, стрелять]}
  taunt: {en: [Taunt, provoke], ru: [Насмешка, дразнить, провоцировать]}
  drive-home: {en: Drive home, ru: [Дожать, дожимать]}
  deflect: {en: [Deflect, parry], ru: [Отвести удар, парировать]}
  take-consequence: {en: [Take consequence, absorb], ru: [Последствие, терпеть]}
  give-in: {en: [Give in, surrender], ru: [Выбыть, сдаться, сдаваться]}
  retreat: {en: [Retreat, yield], ru: [Отступить, отступать, уступить]}
  compel: {en: Compel, ru: [Навязать, навязывать]}
  breather: {en: [Breather, recover], ru: [Передышка, отдышаться]}

  target: {en: Target, ru: Цель}
  skill: {en: Skill, ru: Навык}
  difficulty: {en: Difficulty, ru: Сложность}
  aspect: {en: Aspect, ru: Аспект}
  anew: {en: Anew, ru: Заново}
  severity: {en: Severity, ru: Тяжесть}
  refuse: {en: Refuse, ru: Отказ}
  new_session: {en: New session, ru: Новая встреча}

  effort: {en: Effort, ru: Усилие}
  defence: {en: Defence, ru: Защита}
  to_beat: {en: To beat, ru: Порог}
  new_total: {en: New total, ru: Новый итог}
  lead: {en: Lead, ru: Перевес}
  shifts: {en: Shifts, ru: Сдвиги}

  with_style: {en: Success with style, ru: Блестящий успех}
  success: {en: Success, ru: Успех}
  tie: {en: Tie, ru: Ничья}
  failure: {en: Failure, ru: Неудача}
  hit: {en: Hit, ru: Попадание}
  miss: {en: Miss, ru: Промах}
  avoided: {en: Avoided, ru: Мимо}
  softened: {en: Softened, ru: Вскользь}
  embraced: {en: Accepted, ru: Игрок соглашается}
  bought_off: {en: Bought off, ru: Игрок откупается}
