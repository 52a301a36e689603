# A staff of sleep, whose count is its number of charges.
sleep: { time: 1.6 }
poisonedRation: { damage: 100, ticks: 10 }
