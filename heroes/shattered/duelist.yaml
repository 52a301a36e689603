extends: shattered/warrior
name: Duelist
about: An estimate of a Duelist at Goo, with the Warrior's gear and none of her weapon abilities.
class: duelist
