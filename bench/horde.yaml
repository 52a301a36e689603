about: Rats that all strike until the fifth round, so that the turns of a run grow in step with its rats and its fights.
game: plain
party:
  knight: { hp: 1e9, damage: 1, evasion: 5 }
  mage:
    hp: 1e9
    damage: 1
    evasion: 5
    abilities: { nova: { target: all enemies, damage: 20 } }
    rules: [nova]
stages:
  - enemies: { rat: { count: 1, hp: 100, damage: 1-3 } }
    times: 1
