import {
  ARMED_TRAP,
  type Cell,
  CellFlag,
  Cells,
  defineScript,
  type Fight,
  field,
  healAndCure,
  MOST_CELLS,
  type Self,
  stepTime,
  Tile,
  type Time,
} from '#script/remixed';

const TENGU = {
  params: {
    appearsAnywhere: field.flag('arrives on a random free cell, and not on his own'),
    jump: field.group({
      every: field.whole('he jumps in place of this chance to attack', { min: 1 }),
      needsAdjacent: field.flag('the jump waits until the hero is adjacent'),
      onSight: field.flag('he also jumps as soon as the hero comes into view'),
      heal: field.chance('share of max HP that he heals when there is nowhere to land'),
    }),
    traps: field.group({
      count: field.whole('draws per jump', { max: 1000 }),
      anywhere: field.flag('each draw makes a new trap on a free cell, and does not arm one of the old'),
    }),
  },
  state: { attacksSinceJump: 0, sawHero: false },
  counts: ['jumps'],
  layers: [ARMED_TRAP],
} as const;

type Tengu = Self<typeof TENGU>;

/** The cells of the arena's traps. The list is filled and used within one jump, so it serves every fight. */
const traps = new Int16Array(MOST_CELLS);

/** Arms random traps. The draws are independent, so one may pick a trap that is already armed. */
function armTraps({ grid, effects }: Fight, tengu: Tengu): void {
  let found = 0;
  for (let cell = 0, { size } = grid; cell < size; cell++)
    if (grid.terrainAt(cell) === Tile.Trap) traps[found++] = cell;
  const armed = effects.layer(ARMED_TRAP);
  for (let draw = 0; found > 0 && draw < tengu.params.traps.count; draw++) armed.set(traps[tengu.dice.below(found)], 1);
}

function layNewTraps({ picker, effects }: Fight, tengu: Tengu): void {
  for (let draw = 0; draw < tengu.params.traps.count; draw++) {
    picker.addWhere(CellFlag.NotFree | ARMED_TRAP.flag, 0);
    const trap = picker.draw(tengu.dice);
    if (trap !== Cells.None) effects.layer(ARMED_TRAP).set(trap, 1);
  }
}

/** Draws a free cell in Tengu's view that is not next to the hero. A cell with an armed trap is allowed. */
function drawLanding(fight: Fight, tengu: Tengu): Cell {
  const { flags, block } = fight.grid;
  const { cell } = fight.hero;
  for (let at = 0; at < block.length; at++) flags[cell + block[at]] |= CellFlag.Marked;
  fight.listView(tengu, CellFlag.NotFree | CellFlag.Marked);
  for (let at = 0; at < block.length; at++) flags[cell + block[at]] &= ~CellFlag.Marked;
  return fight.picker.draw(tengu.dice);
}

function jump(fight: Fight, tengu: Tengu): Time {
  tengu.state.attacksSinceJump = 0;
  fight.count(tengu.counts.jumps);
  fight.log?.note(tengu, 'throws a smoke bomb');
  if (tengu.params.traps.anywhere) layNewTraps(fight, tengu);
  else armTraps(fight, tengu);
  const landing = drawLanding(fight, tengu);
  if (landing === Cells.None) healAndCure(fight, tengu, Math.floor(tengu.maxHp * tengu.params.jump.heal), 'smoke');
  else fight.place(tengu, landing);
  return stepTime(tengu);
}

export default defineScript(TENGU, {
  onSpawn(fight, tengu) {
    if (fight.opening.state !== 'arriving' || !tengu.params.appearsAnywhere) return;
    const { grid, picker, hero } = fight;
    for (let cell = 0; cell < grid.size; cell++)
      if (!grid.has(cell, CellFlag.Unwalkable) && cell !== hero.cell) picker.add(cell);
    fight.place(tengu, picker.draw(fight.dice));
  },

  upkeep(_fight, tengu) {
    if (!tengu.aware) tengu.state.sawHero = false;
  },

  attack(fight, tengu) {
    const { every, needsAdjacent, onSight } = tengu.params.jump;
    const isFirstSight = !tengu.state.sawHero;
    tengu.state.sawHero = true;
    const isDue = ++tengu.state.attacksSinceJump >= every && (tengu.range === 1 || !needsAdjacent);
    return isDue || (onSight && isFirstSight) ? jump(fight, tengu) : undefined;
  },

  /** Tengu never walks toward a cell that he can see. */
  move: (fight, tengu, goal) => (fight.sees(tengu, goal) ? stepTime(tengu) + jump(fight, tengu) : undefined),
});
