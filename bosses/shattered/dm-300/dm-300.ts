import {
  Action,
  call,
  defineScript,
  type Fight,
  grantBarrier,
  Mode,
  ordinaryStep,
  startHunt,
  THREAT,
  TileFlag,
  TOXIC_GAS,
} from '#script/shattered';
import { canGetAtHero, ROCKS, useAbility } from './abilities.js';
import { drawCave } from './cave.js';
import { DM_300, type Dm300 } from './declarations.js';
import { openFight, placePylons } from './opening.js';
import { NEXT_ZAP } from './pylon.js';
import { chargesLeft, dig, endCharge, LIVE_FLOOR, nextChargeHp, supercharge } from './supercharge.js';

/** Keeps a shield that stacks within its 32 bits. */
const MOST_SHIELD = 2 ** 30;

function gainShield(fight: Fight, dm: Dm300): void {
  const { shield, perMissingHp, stacks } = dm.params.wires;
  const points = shield + Math.floor((dm.maxHp - dm.hp) * perMissingHp);
  if (points === 0 || (!stacks && (dm.mode !== Mode.Hunting || dm.state.isFloorLive))) return;
  fight.count(dm.counts.bossShieldGains);
  fight.log?.note(dm, 'draws a shield from a wire');
  if (stacks) dm.shield = Math.min(MOST_SHIELD, dm.shield + points);
  else grantBarrier(fight, dm, points);
}

/** Starts the count toward DM-300's first ability. */
function startAbilityCount({ state }: Dm300): void {
  state.sinceAbility = Math.max(0, state.sinceAbility);
}

export default defineScript(
  { ...DM_300, layers: [THREAT, TOXIC_GAS, NEXT_ZAP] },
  {
    timers: [ROCKS, LIVE_FLOOR],

    onSpawn(fight, dm) {
      if (fight.room.isDrawn) {
        drawCave(fight, dm);
        openFight(fight, dm);
      }
      placePylons(fight, dm);
      dm.state.cooldown = dm.params.pace.cooldown.draw(dm.dice);
    },

    act(fight, dm) {
      const { state } = dm;
      if (state.isCharged) {
        if (!fight.isHeroHidden) startHunt(fight, dm);
        return undefined;
      }
      // A hunting DM-300 has already noticed the hero, which starts the count.
      if (dm.mode === Mode.Hunting) startAbilityCount(dm);
      if (state.sinceAbility >= 0) state.sinceAbility++;
      if (dm.mode !== Mode.Hunting && !fight.isHeroHidden && canGetAtHero(fight, dm)) {
        call(fight, dm);
        startAbilityCount(dm);
      }
      return useAbility(fight, dm);
    },

    move(fight, dm, goal) {
      const cost = ordinaryStep(fight, dm);
      return cost === Action.Impossible && dm.state.isCharged && dm.params.charge.digs ? dig(fight, dm, goal) : cost;
    },

    onStep(fight, dm) {
      if (fight.grid.has(dm.cell, TileFlag.Wire)) gainShield(fight, dm);
    },

    hpFloor: nextChargeHp,
    lockDamage: (_fight, _dm, unshielded) => unshielded,

    onDamaged(fight, dm) {
      startAbilityCount(dm);
      if (dm.hp <= nextChargeHp(fight, dm)) supercharge(fight, dm);
    },

    onMinionDeath(fight, dm, minion) {
      if (minion.kind === fight.minionKinds[dm.minions.pylon]) endCharge(fight, dm);
    },

    facts: {
      supercharged: { about: 'a pylon is powering it', isPlain: true, holds: (_fight, dm) => dm.state.isCharged },
      floorLive: { about: 'water and wires hurt', isPlain: true, holds: (_fight, dm) => dm.state.isFloorLive },
      charges: { about: 'supercharges so far', count: (_fight, dm) => dm.state.charges },
      chargesLeft: { about: 'supercharges still to come', count: chargesLeft },
    },
  },
);
