// A ghoul at 0 HP is only downed if another ghoul, its host, is near. It stands up again after a countdown.
import {
  type BossTimer,
  CellFlag,
  Cells,
  type Creature,
  defineLayer,
  defineScript,
  type Fight,
  field,
  Priority,
  type Self,
  Tick,
  type Timer,
} from '#script/shattered';

const TURN = 1;
/** Each cell counts the ghouls that lie on it. */
const DOWNED = defineLayer(1, { name: 'downedGhoul', glyph: '_' });

const GHOUL = {
  params: {
    revival: field.group({
      hp: field.chance('share of max HP with which it stands up'),
      turns: field.whole('turns that it lies, times how often it has been downed; at 0 it just dies', { max: 1000 }),
      hostRange: field.whole('it is only downed if another ghoul stands this near; otherwise it dies'),
      bySight: field.flag('any ghoul that sees it will do too'),
    }),
  },
  /** `host` is an index into `population.slots`. */
  state: { downings: 0, countdown: 0, host: 0 },
  counts: ['ghoulsDowned', 'ghoulsRevived'],
  layers: [DOWNED],
} as const;

type Ghoul = Self<typeof GHOUL>;

/** Counts down to a revival. The timer's value is the downed ghoul's index in `population.slots`. */
const COUNTDOWN: BossTimer<Creature> = {
  priority: Priority.Status,
  limit: 40,
  tick(fight, _king, timer) {
    const ghoul = ghoulOf(fight, timer);
    if (!canHost(fight, fight.population.slots[ghoul.state.host], ghoul) && !findHost(fight, ghoul)) {
      fight.slay(ghoul);
      return Tick.Last;
    }
    return --ghoul.state.countdown <= 0 && standUp(fight, ghoul) ? Tick.Last : TURN;
  },
};

function ghoulOf(fight: Fight, timer: Timer): Ghoul {
  return fight.population.slots[timer.value] as Ghoul;
}

function slotIndexOf({ hero }: Fight, creature: Creature): number {
  return creature.entry - hero.entry;
}

function canHost(fight: Fight, host: Creature, ghoul: Ghoul): boolean {
  const { hostRange, bySight } = ghoul.params.revival;
  if (host.kind !== ghoul.kind || host.hp === 0) return false;
  return fight.grid.distance(host.cell, ghoul.cell) <= hostRange || (bySight && fight.sees(host, ghoul.cell));
}

function findHost(fight: Fight, ghoul: Ghoul): boolean {
  const { population, picker } = fight;
  for (let age = 0; age < population.monsters; age++)
    if (canHost(fight, population.monsterAt(age), ghoul)) picker.add(population.monsterAt(age).cell);
  if (picker.size === 0) return false;
  ghoul.state.host = slotIndexOf(fight, population.occupantOf(picker.draw(fight.dice)) as Creature);
  return true;
}

/**
 * Revives a ghoul on its own cell or one beside it. With no free cell this returns false, and is tried again next turn.
 */
function standUp(fight: Fight, ghoul: Ghoul): boolean {
  const cell = fight.grid.isFree(ghoul.cell)
    ? ghoul.cell
    : fight.picker.drawNextTo(fight.dice, ghoul.cell, CellFlag.NotFree);
  if (cell === Cells.None) return false;
  fight.effects.seed(DOWNED, ghoul.cell, -1);
  ghoul.hp = Math.max(1, Math.round(ghoul.maxHp * ghoul.params.revival.hp));
  fight.count(ghoul.counts.ghoulsRevived);
  fight.reenter(ghoul, cell);
  return true;
}

/** Runs when a ghoul is downed or dies. Each ghoul that it hosted finds another host at once, or dies. */
function reassignDownedGhouls(fight: Fight, fallen: Ghoul): void {
  const { timers, schedule, population } = fight;
  const countdowns = timers.slotsOf(COUNTDOWN);
  for (let at = 0, end = timers.extentOf(COUNTDOWN); at < end; at++) {
    const timer = countdowns[at];
    if (!timers.isRunning(timer)) continue;
    const downed = ghoulOf(fight, timer);
    if (downed === fallen && !fallen.isAway) {
      schedule.cancel(timer.entry);
      fight.effects.seed(DOWNED, fallen.cell, -1);
    } else if (population.slots[downed.state.host] === fallen) {
      if (findHost(fight, downed)) schedule.rebook(timer.entry, 0);
      else fight.slay(downed);
    }
  }
}

export default defineScript(GHOUL, {
  timers: [COUNTDOWN],

  survives(fight, ghoul) {
    const { state } = ghoul;
    if (ghoul.params.revival.turns === 0 || !findHost(fight, ghoul)) return false;
    if (fight.timers.start(COUNTDOWN, 0, ghoul.cell, slotIndexOf(fight, ghoul)) === null) return false;
    state.countdown = ++state.downings * ghoul.params.revival.turns;
    fight.count(ghoul.counts.ghoulsDowned);
    fight.log?.note(ghoul, 'is downed');
    fight.withdraw(ghoul);
    fight.effects.seed(DOWNED, ghoul.cell, 1);
    reassignDownedGhouls(fight, ghoul);
    return true;
  },

  onDeath: reassignDownedGhouls,
});
