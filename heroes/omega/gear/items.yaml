# A staff of sleep. Its count is its charges.
sleep: { time: 1.6 }
poisonedRation: { damage: 100, ticks: 10 }
