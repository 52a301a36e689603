extends: shattered/warrior-at-yog-dzewa
name: Huntress
about: An estimate of a Huntress at Yog-Dzewa, with the bow, and every upgrade in her armor.
class: huntress
weapon: gloves
armor: plate +15
