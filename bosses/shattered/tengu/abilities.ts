// When Tengu uses an ability in the arena, and which one he picks.
import type { Fight, Time } from '#script/shattered';
import { throwBomb } from './bomb.js';
import { ABILITIES, type Tengu } from './declarations.js';
import { throwFlames } from './flames.js';
import { throwShocker } from './shocker.js';

type TenguAbility = (typeof ABILITIES)[number];

const THROWS = { bomb: throwBomb, shocker: throwShocker, flames: throwFlames };

/** Tengu stops after this many draws of abilities that cannot be used. The game's own numbers never need the limit. */
const MOST_DRAWS = 100;

/** Returns how many more abilities Tengu should have used by now. */
function abilitiesOwed({ params, state }: Tengu): number {
  const { first, perJump, extraAfter, mostJumps } = params.quota;
  const jumps = Math.min(state.jumps, mostJumps);
  return first + perJump * jumps + Math.max(0, jumps - extraAfter) - state.used;
}

/** Counts down to Tengu's next ability, and uses it when it is due. The more he owes, the faster they come. */
export function useAbility(fight: Fight, tengu: Tengu): Time | undefined {
  const { state } = tengu;
  const { gap, time, hurried, rushed } = tengu.params.pace;
  const debt = abilitiesOwed(tengu);
  if (debt <= 0) return undefined;
  const longestGap = debt >= rushed.debt ? rushed.gap : debt >= hurried.debt ? hurried.gap : undefined;
  state.countdown--;
  if (longestGap === undefined && state.countdown < 0) state.countdown = gap.draw(tengu.dice);
  else if (longestGap !== undefined && (state.countdown < 0 || state.countdown > longestGap))
    state.countdown = longestGap;
  if (state.countdown > 0 || !castNext(fight, tengu)) return undefined;
  state.used++;
  if (!tengu.params[ABILITIES[state.lastAbility]].enabled) return undefined;
  return debt >= rushed.debt ? rushed.time : time;
}

function castNext(fight: Fight, tengu: Tengu): boolean {
  const { state, dice } = tengu;
  const { first, later, repeat } = tengu.params.order;
  if (state.used < first.length) return cast(fight, tengu, first[state.used]) || cast(fight, tengu, 'flames');
  for (let draws = 0; draws < MOST_DRAWS && later.length > 0; draws++) {
    const ability = later[dice.below(later.length)];
    const isKept = ABILITIES.indexOf(ability) !== state.lastAbility || dice.chance(repeat);
    if (isKept && cast(fight, tengu, ability)) return true;
  }
  return false;
}

/**
 * Uses an ability, or returns false if it has no legal cell. A disabled ability keeps its place in the order, so that
 * the others come no more often.
 */
function cast(fight: Fight, tengu: Tengu, ability: TenguAbility): boolean {
  const { params } = tengu;
  if (params[ability].enabled && !THROWS[ability](fight, tengu)) return false;
  tengu.state.lastAbility = ABILITIES.indexOf(ability);
  if (ability !== 'flames' && params.order.freeFlames && params.flames.enabled) throwFlames(fight, tengu);
  return true;
}
