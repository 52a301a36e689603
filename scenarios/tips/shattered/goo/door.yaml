name: Break its sight with a door
about: It draws Goo to a doorway and steps through during a pump, against one who draws it there and dodges in the open.
boss: shattered/goo
hero: underdog
policy:
  extends: careful
  params: { shuts: 0 }
  addRules:
    - {
        name: draw it to a door,
        use: move,
        to: near door,
        when: boss.hpPct < 100 and not note.placed,
        avoid: threatened,
        before: attack,
      }
    - { use: remember, note: placed, when: boss.hpPct < 100 and near.door, before: attack }
    - { name: hold, use: wait, when: note.placed and (boss.visible or near.door and distance <= 2), before: approach }
    - {
        name: step into the door,
        use: move,
        to: door,
        when: shuts == 1 and boss.pumping and near.door and not boss.on.door,
      }
    - { name: shut it, use: kite, when: shuts == 1 and boss.pumping and on.door }
compare:
  with:
    policy.shuts: 1
