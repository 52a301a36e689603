import { defineLayer, defineScript, type Fight, field, type Self } from '#script/shattered';

const DIRECTIONS = 8;
/** A mask that wraps a direction, since `%` is slow on a script's variables, which are floats. */
const LAST_DIRECTION = DIRECTIONS - 1;

/**
 * The cells that the next zap will hit, which a player can predict because the zaps turn steadily. The game does not
 * mark them, so they are not in the `THREAT` layer.
 */
export const NEXT_ZAP = defineLayer(0, { name: 'nextZap', glyph: '*' });

const PYLON = {
  params: {
    zaps: field.whole('neighbours that it zaps each turn, spread evenly around it', { max: DIRECTIONS }),
    softCap: field.whole('damage above this much from one hit shrinks to about its square root'),
  },
  state: { isActive: false, pointer: 0 },
  sources: ['pylonShock'],
} as const;

export type Pylon = Self<typeof PYLON>;

export function activate(fight: Fight, pylon: Pylon): void {
  pylon.state.isActive = true;
  pylon.isRevealed = true;
  fight.log?.note(pylon, 'comes alive');
  // In the game a pylon has been idling on whole turns all along, so it first acts on the next whole turn.
  fight.schedule.rebook(pylon.entry, Math.ceil(fight.now) - fight.now);
  aim(fight, pylon);
}

function aim(fight: Fight, pylon: Pylon): void {
  const { zaps } = pylon.params;
  const nextZap = fight.effects.layer(NEXT_ZAP);
  nextZap.clear();
  for (let zap = 0; zap < zaps; zap++) {
    const direction = (pylon.state.pointer + Math.round((zap * DIRECTIONS) / zaps)) & LAST_DIRECTION;
    nextZap.set(pylon.cell + fight.grid.compass[direction], 1);
  }
}

export default defineScript(PYLON, {
  onSpawn(fight, pylon) {
    pylon.state.pointer = pylon.dice.below(DIRECTIONS);
    fight.schedule.cancel(pylon.entry);
  },

  /** A pylon keeps watch all around, so no attack on it is a surprise. */
  act(fight, pylon) {
    const { grid, hero } = fight;
    pylon.recordView(hero.cell);
    if (grid.has(hero.cell, NEXT_ZAP.flag))
      fight.damage(hero, pylon.stats.damage.draw(pylon.dice), pylon.sources.pylonShock, pylon);
    pylon.state.pointer = (pylon.state.pointer + 1) & LAST_DIRECTION;
    aim(fight, pylon);
    return pylon.stats.delay;
  },

  onDeath(fight) {
    fight.effects.layer(NEXT_ZAP).clear();
  },

  isInvulnerable: (_fight, pylon) => !pylon.state.isActive,

  adjustDamage(_fight, pylon, amount) {
    const excess = amount - pylon.params.softCap;
    return excess <= 0 ? amount : pylon.params.softCap + Math.floor((Math.sqrt(8 * excess + 1) - 1) / 2);
  },
});
