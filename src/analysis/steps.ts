// The small changes that a sensitivity analysis tries.
import type { Cell } from '../content/cell.js';
import type { Setting } from '../content/settings.js';
import { loadGame } from '../games/registry.js';
import { distinct } from '../model/collections.js';

/** A share of 0 has no tenth to step by. */
const STEP_FROM_NO_CHANCE = 0.05;

/** One change to try, as `--set` would take it. */
export interface Trial {
  readonly path: string;
  readonly value: string | number;
}

/** A step down and a step up, of a share of the value. Undefined for what is not a number. */
export function stepsOf({ path, value, type }: Setting, share: number): [down: Trial, up: Trial] | undefined {
  if (type === 'dice')
    return [shiftDice(String(value), -1), shiftDice(String(value), 1)].map((to) => ({ path, value: to })) as [
      Trial,
      Trial,
    ];
  if (typeof value !== 'number' || type === undefined) return undefined;
  const exact = Math.abs(value) * share;
  const step =
    type === 'whole' ? Math.max(1, Math.round(exact)) : exact || (type === 'chance' ? STEP_FROM_NO_CHANCE : 1);
  const [down, up] = [value - step, value + step].map((to) => (type === 'whole' ? to : Number(to.toPrecision(6))));
  return [
    { path, value: down },
    { path, value: type === 'chance' && value < 1 ? Math.min(1, up) : up },
  ];
}

function shiftDice(roll: string, by: number): string {
  const [, dice, sign, bonus = '0'] = /^(.*?)(?: ([+-]) (\d+))?$/.exec(roll) as RegExpExecArray;
  const shifted = Number(`${sign ?? ''}${bonus}`) + by;
  return shifted === 0 ? dice : `${dice} ${shifted < 0 ? '-' : '+'} ${Math.abs(shifted)}`;
}

/** Something that the fight can do without. */
export interface Part extends Trial {
  readonly name: string;
  readonly about: string;
}

/** The boss's switches that are still on, and the hero's items. */
export async function partsOf({ definition, switches, settings }: Cell): Promise<Part[]> {
  const { loadout, supplies = [] } = await loadGame(definition.game);
  const settingAt = (path: string): Setting['value'] | undefined =>
    settings.find((setting) => setting.path === path)?.value;
  const off = String(settingAt('boss.without'))
    .split('+')
    .filter((name) => name !== 'none');
  const gear = Object.keys(loadout?.catalogues ?? {}).filter((key) => key !== 'class');
  return [
    ...switches
      .filter(({ name }) => !off.includes(name))
      .map(({ name, about }) => ({
        name: `boss.${name}`,
        about,
        path: 'boss.without',
        value: [...off, name].join('+'),
      })),
    ...gear.flatMap((key) => {
      const item = settingAt(`hero.${key}.name`);
      return item === undefined
        ? []
        : [{ name: `hero.${key}`, about: `Its ${item}.`, path: `hero.${key}`, value: 'none' }];
    }),
    ...Object.keys(loadout?.collections ?? {}).flatMap((key) => {
      const paths = settings.flatMap(({ path }) => new RegExp(`^hero\\.${key}\\.\\w+`).exec(path)?.[0] ?? []);
      return distinct(paths).map((path) => ({ name: path, about: `One of its ${key}.`, path, value: 'none' }));
    }),
    ...supplies.flatMap((key) => {
      const count = settingAt(`hero.${key}`);
      return count ? [{ name: `hero.${key}`, about: `All ${count}.`, path: `hero.${key}`, value: 0 }] : [];
    }),
  ];
}
