extends: shattered/warrior-at-tengu
name: Huntress
about: An estimate of a Huntress at Tengu, with the bow, and every upgrade in her armor.
class: huntress
weapon: gloves
armor: mail +6
