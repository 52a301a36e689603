title: Omega
version: 0.90.4
# The hero and policy for a boss that names none.
defaults: { hero: omega/recruit, policy: careful }
guardBonus: 10
# These chances are for a neutral moon.
critical: { double: 20%, great: 10%, greatFactor: 5, deadlyPerLevel: 1%, deadlyFactor: 1000 }
fumble: { chance: 1/30, selfHit: 10%, drop: 60%, harm: 14/30 }
# This chance is for the game's default message setting. The terse setting about doubles it.
mishap: { chance: 1%, slowest: 30 }
startMinute: 1
