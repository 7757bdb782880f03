game: my-game
title: My game

# What sheets have
kinds:
  hero:
    fields:
      might: 1
      grit: {track: 10}
    values:
      guard: 7 + might
    out: grit = 0

# What they do
actions:
  strike:
    args:
      foe: sheet
    rolls:
      swing: 2d6 + might
    results:
      hit:
        when: swing >= foe.guard
        then:
          - foe.grit -= 1d6
      miss:
