import {
  Blow,
  CellFlag,
  Cells,
  cellOnLine,
  defineScript,
  type Fight,
  field,
  isLineClear,
  rollMagic,
  type Self,
  Tile,
  type Time,
} from '#script/shattered';

const STOPS_GAZE = CellFlag.Unwalkable | CellFlag.Solid;

const EYE = {
  params: {
    gaze: field.group({
      enabled: field.flag('it gazes', true),
      chargeTime: field.pace('turns that it charges for'),
      damage: field.roll('damage to each creature on the line, if a magic roll lands', 'triangular'),
      cooldown: field.roll('actions until it can charge again', 'uniform'),
      damageTaken: field.chance('share of damage that it takes while charged'),
    }),
  },
  state: { cooldown: 0, aim: Cells.None },
  counts: ['deathGazes'],
  sources: ['deathGaze'],
} as const;

type Eye = Self<typeof EYE>;

function canCharge({ params, state }: Eye): boolean {
  return params.gaze.enabled && state.cooldown <= 0;
}

function hasLine({ grid, hero }: Fight, eye: Eye): boolean {
  return isLineClear(grid, eye.cell, hero.cell, STOPS_GAZE);
}

/**
 * Fires the gaze, at the hero's present cell if the eye has a line to it. The gaze passes through creatures of either
 * side, and burns grass.
 */
function gaze(fight: Fight, eye: Eye): Time {
  const { grid, hero } = fight;
  const { damage, cooldown } = eye.params.gaze;
  const seesHero = fight.seesHero(eye);
  const aim = seesHero && hasLine(fight, eye) ? hero.cell : eye.state.aim;
  eye.recordView(seesHero ? hero.cell : Cells.None);
  eye.state.aim = Cells.None;
  eye.state.cooldown = cooldown.draw(eye.dice);
  fight.count(eye.counts.deathGazes);
  fight.log?.note(eye, 'looses its gaze');
  for (let steps = 1; ; steps++) {
    const cell = cellOnLine(grid, eye.cell, aim, steps);
    if (grid.has(cell, STOPS_GAZE)) return eye.stats.delay;
    if (grid.has(cell, CellFlag.Flammable)) grid.setTerrain(cell, Tile.Floor);
    const victim = fight.population.occupantOf(cell);
    const dealt = victim === null ? Blow.Miss : rollMagic(fight, eye, victim, damage);
    if (victim !== null && dealt !== Blow.Miss)
      fight.damageByMagic(victim, Math.round(dealt * victim.exposure.beam), eye.sources.deathGaze, eye);
  }
}

export default defineScript(EYE, {
  upkeep(_fight, eye) {
    if (eye.state.cooldown > 0) eye.state.cooldown--;
  },

  act: (fight, eye) => (eye.state.aim === Cells.None ? undefined : gaze(fight, eye)),
  canAttack: (fight, eye) => (canCharge(eye) ? hasLine(fight, eye) : undefined),

  attack(fight, eye, hero) {
    if (!canCharge(eye)) return undefined;
    eye.state.aim = hero.cell;
    fight.log?.note(eye, 'charges its gaze');
    return eye.params.gaze.chargeTime;
  },

  adjustDamage: (_fight, eye, amount) =>
    eye.state.aim === Cells.None ? amount : Math.floor(amount * eye.params.gaze.damageTaken),
});
