about: The nine bosses, each against its typical hero, played by a novice, a careful player and an expert.
extends: all-bosses
policy: [novice, careful, expert]
expect:
  - order: expert beats novice
  - timeoutRate: ..1%
fightsFor:
  shattered/goo: 20000
