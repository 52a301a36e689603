about: As careful, but it drinks a little later, leaves fire, and blasts a crowd if it has the scroll.
extends: careful
params: { drinkBelow: 30 }
addRules:
  - { use: read psionic blast, when: adjacent >= 3, before: shoot }
  - { name: leave the fire, use: move, to: not fire, when: adjacent == 0, before: shoot }
