// What each scroll does when it is read, and how fire destroys one.
import { Cells } from '../../../engine/grid/grid.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import { LIMITS } from '../../../model/limits.js';
import { call } from '../ai/mob-ai.js';
import { refresh } from '../combat/apply-status.js';
import { STATUSES } from '../combat/statuses.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { isInView } from '../map/sight.js';
import { TileFlag } from '../map/terrain.js';
import { ChargedItem } from './charges.js';
import type { Items } from './derived-fields.js';
import type { Kit } from './kit.js';
import { extendWith, type ItemEffects } from './potions.js';
import { KIT_STATUSES } from './statuses.js';

/** The challenge zone's size depends on how many cells are in view at this range, however dark the floor is. */
const SURVEY_RANGE = 8;
const SAFE_BURNING_TICKS = 3;

/** Indices into `population.slots`. The victims are listed first, since damage to one can add or remove others. */
const victims = new Int16Array(LIMITS.minions + 1);

function listMobsInView(fight: ShatteredFight): number {
  const { population } = fight;
  let count = 0;
  for (let age = 0; age < population.monsters; age++) {
    const mob = population.monsterAt(age);
    if (fight.sees(fight.hero, mob.cell)) victims[count++] = mob.entry - fight.hero.entry;
  }
  return count;
}

/** Hurts and blinds every mob in view. Returns the number of victims. */
function blast(fight: ShatteredFight, kit: Kit, name: 'retribution' | 'psionicBlast', power: number): number {
  const { ofMaxHp, ofHp, blindness } = kit.items[name] as NonNullable<Items['retribution']>;
  const count = listMobsInView(fight);
  for (let at = 0; at < count; at++) {
    const mob: Creature = fight.population.slots[victims[at]];
    if (mob.isAway) continue;
    kit.dealItemDamage(mob, Math.round(ofMaxHp * mob.maxHp + ofHp * power * mob.hp), name, fight.hero);
    if (!mob.isAway) refresh(fight, mob, 'blindness', blindness);
  }
  return count;
}

function applyBlastSideEffects(
  fight: ShatteredFight,
  { blindness, weakness, weakened }: NonNullable<Items['psionicBlast' | 'retribution']>,
): void {
  const { effects, hero } = fight;
  refresh(fight, hero, 'blindness', blindness);
  effects.prolong(hero, KIT_STATUSES.weakness, weakness);
  hero.setAmount(KIT_STATUSES.weakness, weakened);
}

function zoneRadius(
  { grid, hero, settings }: ShatteredFight,
  { roomy, vast }: NonNullable<Items['challenge']>,
): number {
  if (settings.challengeRadius !== undefined) return settings.challengeRadius;
  let seen = 0;
  for (let cell = 0; cell < grid.size; cell++) if (isInView(grid, hero.cell, cell, SURVEY_RANGE)) seen++;
  return seen < roomy ? 1 : seen < vast ? 2 : 3;
}

export const SCROLLS: ItemEffects<
  'recharging' | 'mysticalEnergy' | 'challenge' | 'retribution' | 'psionicBlast' | 'upgrade'
> = {
  recharging: (fight, { turns, charge }) => extendWith(fight, KIT_STATUSES.recharging, turns, charge),
  mysticalEnergy: (fight, { turns }) => extendWith(fight, KIT_STATUSES.mysticalEnergy, turns, 0),

  challenge(fight, numbers) {
    const { grid, hero, population } = fight;
    const radius = zoneRadius(fight, numbers);
    const steps = fight.paths.measureFrom(hero.cell, CellFlag.None);
    for (let cell = 0; cell < grid.size; cell++) {
      if (steps[cell] > radius) grid.flags[cell] |= TileFlag.OutsideZone;
      else grid.flags[cell] &= ~TileFlag.OutsideZone;
    }
    for (let age = 0; age < population.monsters; age++) call(fight, population.monsterAt(age));
    fight.effects.afflict(hero, KIT_STATUSES.challenge, numbers.turns);
  },

  retribution(fight, numbers, kit) {
    const { hp, maxHp } = fight.hero;
    blast(fight, kit, 'retribution', Math.min(numbers.mostPower, (numbers.perMissingHp * (maxHp - hp)) / maxHp));
    applyBlastSideEffects(fight, numbers);
  },

  psionicBlast(fight, numbers, kit) {
    const { hero } = fight;
    const share = numbers.backlash * numbers.perVictim ** blast(fight, kit, 'psionicBlast', 1);
    fight.damageByMagic(hero, Math.round(share * hero.maxHp), kit.sources.psionicBlast, null);
    applyBlastSideEffects(fight, numbers);
  },

  upgrade(fight, _numbers, kit) {
    const before = kit.previousStatSet.wandLevels;
    for (let wand: ChargedItem = ChargedItem.Staff; wand < ChargedItem.Cloak; wand++) {
      const level = kit.intactStatSet.wandLevels[wand];
      const hasSameCapacity = kit.charges.capacityOf(wand, level) === kit.charges.capacityOf(wand, before[wand]);
      if (level > before[wand] && hasSameCapacity) kit.charges.restoreOne(wand);
    }
    fight.effects.cure(fight.hero, STATUSES.degrade);
    kit.applyGearStats();
  },
};

const SCROLL_NAMES = Object.keys(SCROLLS) as (keyof typeof SCROLLS)[];

/** Runs on each tick of the hero's burning. The longer the hero has burnt, the likelier a scroll is to be lost. */
export function rollScrollLoss(fight: ShatteredFight, kit: Kit): void {
  const { state } = kit;
  const { dice, picker } = fight;
  state.burningTicks = fight.now - state.burntAt > 1 ? 1 : state.burningTicks + 1;
  state.burntAt = fight.now;
  if (state.burningTicks <= SAFE_BURNING_TICKS || !dice.chance(state.burningTicks / SAFE_BURNING_TICKS - 1)) return;
  state.burningTicks = 0;
  // A scroll of upgrade does not burn.
  for (let at = 0; at < SCROLL_NAMES.length; at++)
    if (SCROLL_NAMES[at] !== 'upgrade' && fight.pack.left(fight, SCROLL_NAMES[at]) > 0) picker.add(at);
  const burnt = picker.draw(dice);
  if (burnt === Cells.None) return;
  fight.pack.spend(fight, SCROLL_NAMES[burnt]);
  fight.count(kit.counts.scrollsBurnt);
  fight.log?.note(fight.hero, 'loses a scroll to the flames');
}
