game: lob
title: Lob

kinds:
  athlete:
    fields: {arm: 0, reflexes: 0, goals: 0, cups: 0}
    values:
      block: 7 + reflexes
    status: [goals, cups, block]

actions:
  lob:
    says: "{actor} lobs the ball at {keeper}"
    args: {keeper: sheet}
    rolls: {shot: 2d6 + arm}
    results:
      goal:
        when: shot > keeper.block
        then: [goals += 1]
      saved:
  celebrate:
    says: "{actor} lifts the cup"
    require: {that: goals >= 2, else: needs two goals for the cup}
    then: [cups += 1]
