extends: shattered/warrior
name: Huntress
about: An estimate of a Huntress at Goo, with the bow, and every upgrade in her armor.
class: huntress
weapon: gloves
armor: leather +3
