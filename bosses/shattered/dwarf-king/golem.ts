import {
  Action,
  CellFlag,
  Cells,
  defineScript,
  type Fight,
  field,
  Mode,
  ordinaryStep,
  type Self,
  type Time,
} from '#script/shattered';

const TURN = 1;

const GOLEM = {
  params: {
    pull: field.group({
      enabled: field.flag('it can pull the hero to its side', true),
      odds: field.whole('its chance to pull is about the distance in this many', { min: 1 }),
      cooldown: field.whole('its actions until it can pull again'),
    }),
  },
  state: { cooldown: 0 },
  counts: ['pulls'],
} as const;

type Golem = Self<typeof GOLEM>;

/** Pulls the hero to the golem's far side. The golem needs a nearly straight path to the hero. */
function pull(fight: Fight, golem: Golem): Time | Action.Impossible {
  const { grid, hero } = fight;
  const steps = fight.paths.plan(golem.cell, hero.cell, CellFlag.Solid);
  const landing = grid.farthestNeighbour(golem.cell, hero.cell, CellFlag.NotFree);
  if (steps === 0 || steps > golem.range + 1 || landing === Cells.None) return Action.Impossible;
  golem.state.cooldown = golem.params.pull.cooldown;
  fight.count(golem.counts.pulls);
  fight.log?.note(golem, 'pulls the hero');
  fight.place(hero, landing);
  return TURN;
}

export default defineScript(GOLEM, {
  upkeep(_fight, golem) {
    golem.state.cooldown--;
  },

  move(fight, golem) {
    const { enabled, odds } = golem.params.pull;
    if (!enabled || golem.mode !== Mode.Hunting || !golem.seesTarget || golem.state.cooldown > 0) return undefined;
    const isEager = golem.dice.below(Math.floor(odds / golem.range)) === 0;
    const first = isEager ? pull(fight, golem) : ordinaryStep(fight, golem);
    if (first !== Action.Impossible) return first;
    return isEager ? ordinaryStep(fight, golem) : pull(fight, golem);
  },
});
