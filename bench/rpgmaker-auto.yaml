rpgmaker: ../test/reference/rpgmaker/sample
troop: 1
policy: auto
