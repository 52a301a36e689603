about: As careful, but it drinks as late as is safe, since a potion restores all HP at once.
extends: careful
params: { drinkBelow: 20 }
