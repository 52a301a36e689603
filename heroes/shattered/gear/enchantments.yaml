# The chance is multiplied by the square of the victim's share of missing HP.
grim: { chance: 50%, perLevel: 5% }
