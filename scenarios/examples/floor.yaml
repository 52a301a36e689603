about: One floor of a dungeon, with no healing but a short rest between fights. Try "bossrush sweep examples/floor".
game: plain
hero:
  level: 4
  hp: 20 + 8 * level
  accuracy: 8 + level
  evasion: 3
  damage: { by: level, 1: 2-5, 3: 3-7, 6: 4-9 }
monsters:
  rat: { hp: 6, damage: 1-3 }
  kobold: { hp: 10, damage: 1-4, evasion: 2 }
stages:
  - { name: corridors, pick: { rat: 3, kobold: 2 }, times: 3-5 }
  - { name: camp, rest: { heal: maxHp * 25% } }
  - { name: lair, boss: { name: Ogre, hp: 45, damage: 3-8, evasion: 2 } }
between: { heal: 2 }
policy: brawler
sweep: { vary: { hero.level: 1..8 } }
