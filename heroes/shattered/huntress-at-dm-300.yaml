extends: shattered/warrior-at-dm-300
name: Huntress
about: An estimate of a Huntress at DM-300, with the bow, and every upgrade in her armor.
class: huntress
weapon: gloves
armor: scale +9
