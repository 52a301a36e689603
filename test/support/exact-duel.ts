// The duel worked out from the rules alone. It shares no code with the engine.

function triangularOdds([min, max]) {
  const width = max - min + 1;
  const below = (x) => (x <= 1 ? (x * x) / 2 : 1 - (2 - x) ** 2 / 2);
  return new Map(
    Array.from({ length: width }, (_, step) => [
      min + step,
      below((2 * (step + 1)) / width) - below((2 * step) / width),
    ]),
  );
}

/** The odds of each amount that one attack removes. */
function attackOdds({ accuracy, damage }, { evasion, armor }) {
  const hit = evasion === 0 ? 1 : accuracy >= evasion ? 1 - evasion / (2 * accuracy) : accuracy / (2 * evasion);
  const odds = new Array(damage[1] + 1).fill(0);
  odds[0] = 1 - hit;
  for (const [dealt, p] of triangularOdds(damage)) {
    for (const [stopped, q] of triangularOdds(armor)) odds[Math.max(0, dealt - stopped)] += hit * p * q;
  }
  return odds;
}

/** The odds of each amount of HP lost so far, after one more attack. The last entry is death. */
function afterAttack(lost, odds) {
  const next = lost.map(() => 0);
  for (const [before, p] of lost.entries()) {
    for (const [amount, q] of odds.entries()) next[Math.min(lost.length - 1, before + amount)] += p * q;
  }
  return next;
}

export function exactDuel(hero, boss) {
  return exactRace({ ...hero, odds: attackOdds(hero, boss) }, { ...boss, odds: attackOdds(boss, hero) });
}

/** `odds` are of each amount that a side removes in its turn. Wounds grow independently until one dies, so two small tables give the whole answer. */
export function exactRace(hero, boss) {
  const [heroOdds, bossOdds] = [hero.odds, boss.odds];
  let [heroLost, bossLost] = [hero, boss].map(({ hp }) => [1, ...new Array(hp).fill(0)]);
  const answer = { winRate: 0, turns: 0, hpLost: 0 };
  for (let open = 1; open > 1e-12; open = (1 - heroLost[hero.hp]) * (1 - bossLost[boss.hp])) {
    answer.turns += open;
    const [heroDead, bossDead] = [heroLost[hero.hp], bossLost[boss.hp]];
    bossLost = afterAttack(bossLost, heroOdds);
    const killed = bossLost[boss.hp] - bossDead;
    answer.winRate += killed * (1 - heroDead);
    answer.hpLost += killed * heroLost.slice(0, -1).reduce((sum, p, lost) => sum + p * lost, 0);
    heroLost = afterAttack(heroLost, bossOdds);
    answer.hpLost += (1 - bossLost[boss.hp]) * (heroLost[hero.hp] - heroDead) * hero.hp;
  }
  return answer;
}

export const DUEL = {
  hero: { hp: 100, accuracy: 19, evasion: 14, damage: [4, 20], armor: [2, 8] },
  boss: { hp: 150, accuracy: 20, evasion: 15, damage: [6, 16], armor: [0, 5] },
};
