// What each potion and elixir does when it is drunk.
import type { Status } from '../../../engine/fight/status.js';
import { grantBarrier } from '../combat/apply-status.js';
import { STATUSES } from '../combat/statuses.js';
import type { ShatteredFight } from '../fight.js';
import type { Items } from './derived-fields.js';
import type { Kit } from './kit.js';
import { KIT_STATUSES } from './statuses.js';

/** A table of items' effects. Each effect gets the numbers of the item that the hero carries. */
export type ItemEffects<Name extends keyof Items> = {
  readonly [N in Name]: (fight: ShatteredFight, numbers: NonNullable<Items[N]>, kit: Kit) => void;
};

/** Adds to the time that a status lasts, and sets its amount. */
export function extendWith({ effects, hero }: ShatteredFight, status: Status, turns: number, amount: number): void {
  effects.extend(hero, status, turns);
  hero.setAmount(status, amount);
}

/** Gives earthen or arcane armor. A second potion starts the status afresh, and does not stack. */
function grantDecayingArmor(
  fight: ShatteredFight,
  status: Status,
  numbers: NonNullable<Items['earthenArmor']>,
  kit: Kit,
): void {
  const { effects, hero } = fight;
  const points = numbers.base + Math.floor(kit.carried.level / numbers.levelsPerPoint);
  effects.cure(hero, status);
  if (points > 0) effects.afflict(hero, status, points, numbers.turnsPerPoint);
}

export const POTIONS: ItemEffects<
  | 'invisibility'
  | 'haste'
  | 'stamina'
  | 'dragonsBlood'
  | 'toxicEssence'
  | 'earthenArmor'
  | 'arcaneArmor'
  | 'mindVision'
  | 'shielding'
> = {
  invisibility: (fight, { turns }) => extendWith(fight, KIT_STATUSES.invisibility, turns, 0),
  haste({ effects, hero }, { turns, speed }) {
    effects.prolong(hero, KIT_STATUSES.haste, turns);
    hero.setAmount(KIT_STATUSES.haste, speed);
  },
  stamina: (fight, { turns, speed }) => extendWith(fight, KIT_STATUSES.stamina, turns, speed),
  dragonsBlood({ effects, hero }, { turns }) {
    effects.cure(hero, STATUSES.burning);
    effects.afflict(hero, KIT_STATUSES.dragonsBlood, turns);
  },
  toxicEssence({ effects, hero }, { turns, lingers }) {
    effects.cure(hero, STATUSES.poison);
    effects.afflict(hero, KIT_STATUSES.toxicEssence, turns + lingers);
  },
  earthenArmor: (fight, numbers, kit) => grantDecayingArmor(fight, KIT_STATUSES.earthenArmor, numbers, kit),
  arcaneArmor: (fight, numbers, kit) => grantDecayingArmor(fight, KIT_STATUSES.arcaneArmor, numbers, kit),
  mindVision: (fight, { turns, radius }) => extendWith(fight, KIT_STATUSES.mindVision, turns, radius),
  shielding: (fight, { share, bonus }) => grantBarrier(fight, fight.hero, Math.floor(share * fight.hero.maxHp + bonus)),
};

/** Heals from the waterskin, using no more drops than needed. Returns false if it used none. */
export function drinkWater(fight: ShatteredFight, kit: Kit): boolean {
  const { hero } = fight;
  const perDrop = (kit.items.waterskin?.heal ?? 0) * hero.maxHp;
  // The 1e-9 keeps a rounding error from costing one drop more.
  const drops =
    perDrop === 0
      ? 0
      : Math.min(fight.pack.left(fight, 'waterskin'), Math.ceil((hero.maxHp - hero.hp) / perDrop - 1e-9));
  if (drops <= 0) return false;
  fight.pack.spend(fight, 'waterskin', drops);
  fight.heal(hero, Math.round(perDrop * drops), 'waterskin');
  return true;
}
