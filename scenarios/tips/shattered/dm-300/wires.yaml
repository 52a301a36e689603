name: Keep it off the wires
about: The hero waits for DM-300 on ground with no wire beside it, against one who walks up to it anywhere.
boss: shattered/dm-300
hero: underdog-at-dm-300
policy: careful
compare:
  with:
    policy:
      extends: careful
      addRules:
        - {
            name: leave the wires,
            use: move,
            to: clear of wire,
            when: boss.visible and distance > 1 and not boss.floorLive,
            shortOf: threatened,
            before: attack,
          }
        - {
            name: let it come,
            use: wait,
            when: boss.visible and distance > 1 and distance < 4 and not boss.floorLive and not on.toxicGas and not on.cramped,
            before: attack,
          }
