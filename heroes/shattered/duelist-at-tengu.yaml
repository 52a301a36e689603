extends: shattered/warrior-at-tengu
name: Duelist
about: An estimate of a Duelist at Tengu, with the Warrior's gear and none of her weapon abilities.
class: duelist
