about: One exchange of strikes, as in The Battle for Wesnoth. The two take turns until both have used all of theirs.
game:
  title: Interleaved strikes
  extends: plain
  stats: { defense: { default: 40%, about: The chance that a strike at it misses. } }
  attack: { hit: not chance(defender.defense), damage: attacker.damage, cost: { strikes: 1 } }
hero: { name: Elvish Fighter, hp: 14, damage: 5, defense: 60%, resources: { strikes: 4 } }
enemies:
  grunt: { name: Orcish Grunt, hp: 15, damage: 9, defense: 40%, resources: { strikes: 2 } }
policy: { rules: [attack, wait] }
maxTurns: 4 # A timeout is an exchange that both survive.
