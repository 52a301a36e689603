# yaml-language-server: $schema=../schemas/scenario.json
boss: ogre
hero: knight
policy: [brawler, cautious]
# "bossrush check" fails unless the fight meets these expectations.
expect:
  - { for: cautious, winRate: 85%.., turns.p95: ..40 }
  - cautious beats brawler
