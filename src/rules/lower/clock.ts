// Chooses the length of a tick, so that every span of time in a fight is a whole number of ticks and ties are exact.
import type { Settings, StatusRules } from '../../games/plain/fields.js';
import type { FieldValues } from '../../model/definition.js';
import type { CastKind } from './cast.js';

/** With this many ticks a turn at most, the longest span of time is still an exact whole number. */
const MOST_TICKS = 2 ** 36;
/** Speeds and times that only a formula or a script knows get these factors, as far as they fit. */
const SPARE_FACTORS = [2, 3, 5, 2, 7, 2, 3, 5, 11, 13, 2, 2, 3, 5, 2, 17, 19, 2, 3, 5, 2, 2];
const MOST_SPEEDS = 512;
const MOST_STACKS = 8;

export function ticksPerTurn(cast: readonly CastKind[], settings: Settings): number {
  const statuses = Object.values(settings.statuses);
  const kinds = cast.map(({ creature, phases }) => [creature.values, ...phases.map(({ patch }) => patch)]);
  const spans = kinds.flatMap((layers) => {
    const abilities = layers.flatMap(({ abilities = {} }) => Object.values(abilities as Record<string, FieldValues>));
    const speeds = numbersAt(layers, 'speed').flatMap((speed) => speedsUnder(statuses, speed));
    const turns = [1, ...numbersAt(abilities, 'time')].flatMap((time) => speeds.map((speed) => time / speed));
    return [...turns, ...['cooldown', 'invulnerable', 'telegraph'].flatMap((key) => numbersAt(abilities, key))];
  });
  const denominators = [...new Set([...new Set(spans)].map(denominatorOf))].sort((left, right) => left - right);
  const grown = (ticks: number, more: number): number => (more <= MOST_TICKS ? more : ticks);
  const needed = denominators.reduce((ticks, next) => grown(ticks, (ticks / divisorOf(ticks, next)) * next), 1);
  return SPARE_FACTORS.reduce((ticks, factor) => grown(ticks, ticks * factor), needed);
}

function numbersAt(layers: readonly (FieldValues | undefined)[], key: string): number[] {
  return [...new Set(layers.map((values) => values?.[key]).filter((value) => typeof value === 'number'))];
}

/** Lists the speeds that mixes of statuses can make of one speed. */
function speedsUnder(statuses: readonly StatusRules[], speed: number): number[] {
  let mixes = [{ added: speed, factor: 1 }];
  for (const { add, multiply, stacks } of statuses) {
    const [[more = 0], [times = 1]] = [numbersAt([add], 'speed'), numbersAt([multiply], 'speed')];
    if (more === 0 && times === 1) continue;
    const doses = Array.from({ length: Math.min(stacks, MOST_STACKS) + 1 }, (_dose, count) => count);
    mixes = doses
      .flatMap((count) =>
        mixes.map(({ added, factor }) => ({ added: added + more * count, factor: factor * times ** count })),
      )
      .slice(0, MOST_SPEEDS);
  }
  return mixes.map(({ added, factor }) => added * factor).filter((result) => result > 0);
}

/** Returns the denominator of the simplest fraction that equals a value up to floating-point error. */
function denominatorOf(value: number): number {
  let [before, denominator] = [0, 1];
  for (let rest = value % 1; denominator <= MOST_TICKS; rest = (1 / rest) % 1) {
    const scaled = value * denominator;
    if (rest === 0 || Math.abs(scaled - Math.round(scaled)) <= scaled * 2 ** -48) return denominator;
    [before, denominator] = [denominator, Math.floor(1 / rest) * denominator + before];
  }
  return 1;
}

function divisorOf(left: number, right: number): number {
  return right === 0 ? left : divisorOf(right, left % right);
}
