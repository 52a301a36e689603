import {
  Cells,
  defineScript,
  drawTriangularReal,
  type Fight,
  Mode,
  STATUSES,
  THREAT,
  type Time,
} from '#script/shattered';
import { aimBeams, fireBeams } from './beams.js';
import { YOG, type Yog, YogStage } from './declarations.js';
import { drawHalls } from './halls.js';
import { COVER, markShrine, NEAR_SHRINE, SHRINE } from './shrine.js';
import { countFists, drawFists, raiseFists, shuffleMinions, summonMinion } from './summons.js';

const TURN = 1;

/** Draws the actions until the next volley or minion. Each phase shortens the wait. */
function drawWait(yog: Yog, { shortest, longest }: Yog['params']['beams' | 'summons']): number {
  return drawTriangularReal(yog.dice, shortest, longest) - phaseSpeedUp(yog);
}

function phaseSpeedUp(yog: Yog): number {
  return (yog.state.stage - YogStage.First) * yog.params.timers.perPhase;
}

function wake(fight: Fight, yog: Yog): void {
  yog.state.stage = YogStage.First;
  yog.state.beamTimer = drawWait(yog, yog.params.beams);
  yog.state.summonTimer = drawWait(yog, yog.params.summons);
  yog.mode = Mode.Hunting;
  yog.isRevealed = true;
  fight.lockFloor();
}

/** Returns the HP at which the present phase ends. */
function phaseFloor(yog: Yog): number {
  const { every, mostShare } = yog.params.fists;
  const step = Math.min(every, Math.floor(yog.maxHp * mostShare));
  return yog.state.stage < YogStage.LastFist ? Math.max(1, yog.maxHp - yog.state.stage * step) : 0;
}

function startNextPhase(fight: Fight, yog: Yog): void {
  const { state } = yog;
  fight.darken(state.stage * yog.params.darkening);
  state.stage++;
  state.phaseBegan = fight.now;
  raiseFists(fight, yog);
  state.beamTimer = Math.max(state.beamTimer, yog.params.timers.afterFist);
  state.summonTimer = Math.max(state.summonTimer, yog.params.timers.afterFist);
  checkForFinale(fight, yog);
}

function checkForFinale(fight: Fight, yog: Yog): void {
  if (yog.state.stage === YogStage.LastFist && countFists(fight) === 0) {
    yog.state.stage = YogStage.Finale;
    if (yog.params.finale.enabled) yog.state.summonTimer = yog.params.finale.summonTimer;
  }
  fight.reviewPhases(yog);
}

function act(fight: Fight, yog: Yog): Time {
  const { state, params } = yog;
  // While the hero is rooted, marked beams wait.
  if (!fight.hero.has(STATUSES.roots)) fireBeams(fight, yog);
  const aims = state.beamTimer <= 0 && params.beams.most > 0;
  if (aims) {
    aimBeams(fight, yog);
    state.beamTimer += drawWait(yog, params.beams);
  }
  while (state.summonTimer <= 0 && summonMinion(fight, yog)) {
    const fistDelay = countFists(fight) > 0 ? params.summons.fistDelay - phaseSpeedUp(yog) : 0;
    state.summonTimer += drawWait(yog, params.summons) + fistDelay;
  }
  if (state.beamTimer > 0) state.beamTimer--;
  if (state.summonTimer > 0) state.summonTimer--;
  if (state.stage === YogStage.Finale && params.finale.enabled) {
    state.beamTimer = Math.min(state.beamTimer, params.finale.mostBeamTimer);
    state.summonTimer = Math.min(state.summonTimer, params.finale.mostSummonTimer);
  }
  return aims ? fight.warningTime(TURN, params.beams.longestWarning) : TURN;
}

export default defineScript(
  { ...YOG, layers: [THREAT, SHRINE, NEAR_SHRINE, COVER] },
  {
    onSpawn(fight, yog) {
      if (fight.room.isDrawn) drawHalls(fight, yog);
      markShrine(fight, yog);
      drawFists(fight, yog);
      shuffleMinions(fight, yog);
      if (yog.mode === Mode.Hunting) wake(fight, yog);
    },

    /** Yog lies dormant until the hero has it in view. */
    act(fight, yog) {
      yog.recordView(fight.seesHero(yog) ? fight.hero.cell : Cells.None);
      if (yog.state.stage === YogStage.Dormant && fight.heroSees(yog)) wake(fight, yog);
      return yog.state.stage === YogStage.Dormant ? TURN : act(fight, yog);
    },

    isInvulnerable: (_fight, yog) => yog.state.stage === YogStage.Dormant,
    hpFloor: (_fight, yog) => phaseFloor(yog),
    lockDamage: (_fight, yog, _unshielded, lost) => (yog.hp > phaseFloor(yog) ? lost : 0),

    onDamaged(fight, yog, lost) {
      yog.state.beamTimer -= lost * yog.params.timers.perDamage;
      yog.state.summonTimer -= lost * yog.params.timers.perDamage;
      if (yog.hp <= phaseFloor(yog)) startNextPhase(fight, yog);
    },

    onMinionDeath: checkForFinale,

    facts: {
      stage: {
        about: '0 while dormant, then 1 to 5. Each of 2 to 4 opens with a fist',
        count: (_fight, yog) => yog.state.stage,
      },
      fistAge: {
        about: 'turns since the living fists appeared',
        count: (fight, yog) => (countFists(fight) > 0 ? Math.floor(fight.now - yog.state.phaseBegan) : 0),
      },
      fistsInShrine: {
        about: 'a fist lives, and every fist is in the shrine',
        holds: (fight) => countFists(fight) > 0 && countFists(fight, SHRINE.flag) === 0,
      },
    },
  },
);
