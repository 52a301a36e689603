// Finds the events that can change a battle. An event that only shows something is no obstacle.
import type { RpgEnemy, RpgUsable } from '../../model/rpgmaker.js';
import { CONDITION, EFFECT } from './codes.js';
import type { DataRow, EventCommand } from './data/shapes.js';
import type { RpgDatabase } from './database.js';

const BRANCH = 111;
const COMMON_EVENT = 117;
const SET_SWITCHES = 121;
const SET_VARIABLES = 122;
/** The kind of a branch's condition, and of a variable's operand, that runs a script. */
const SCRIPT_CONDITION = 12;
const SCRIPT_OPERAND = 4;

/** The commands that cannot change a battle. Any other is taken to change it. */
const HARMLESS = new Set(
  Object.values({
    messages: [101, 401, 102, 402, 403, 404, 105, 405],
    flow: [0, 108, 408, 109, 409, 411, 412, 112, 413, 113, 115, 118, 119, 230],
    pictures: [231, 232, 233, 234, 235, 261, 283, 337],
    screen: [211, 212, 213, 221, 222, 223, 224, 225, 236],
    sound: [132, 133, 139, 140, 241, 242, 243, 244, 245, 246, 249, 250, 251],
    looks: [138, 320, 322, 323, 324, 325],
    outsideBattle: [123, 125, 134, 135, 136, 137],
  }).flat(),
);

const DEEDS: Readonly<Record<number, string>> = {
  [BRANCH]: 'runs a script',
  [SET_SWITCHES]: "sets a switch that an enemy's action tests",
  [SET_VARIABLES]: 'sets a variable that the battle can read',
  124: 'starts or stops the timer',
  126: "changes the party's items",
  127: "changes the party's weapons",
  128: "changes the party's armors",
  129: 'changes the party',
  311: "changes an actor's HP",
  312: "changes an actor's MP",
  313: "changes an actor's states",
  314: 'restores an actor',
  315: "changes an actor's EXP",
  316: "changes an actor's level",
  317: "changes an actor's params",
  318: "changes an actor's skills",
  319: "changes an actor's gear",
  321: "changes an actor's class",
  326: "changes an actor's TP",
  331: "changes an enemy's HP",
  332: "changes an enemy's MP",
  333: "changes an enemy's states",
  334: 'restores an enemy',
  335: 'makes an enemy appear',
  336: 'transforms an enemy',
  339: 'forces an action',
  340: 'ends the battle',
  342: "changes an enemy's TP",
  353: 'ends the game',
  355: 'runs a script',
  356: 'runs a plugin command',
  357: 'runs a plugin command',
};

/** Returns a sentence for each event page, skill and item whose events can change the battle. */
export function eventObstacles(
  database: RpgDatabase,
  { pages }: DataRow<'troops'>,
  enemies: readonly RpgEnemy[],
  usables: readonly RpgUsable[],
): string[] {
  const { commonEvents } = database.project;
  const actions = enemies.flatMap((enemy) => enemy.actions);
  const tested = actions.flatMap((action) => (action.conditionType === CONDITION.switch ? action.conditionParam1 : []));
  const setRanges: (readonly unknown[])[] = [];
  const isIn = ([from, to]: readonly unknown[], id: number): boolean => id >= Number(from) && id <= Number(to);

  function deedOfCall(id: number, called: Set<number>): string | undefined {
    if (commonEvents === undefined) return `runs common event ${id}, but the project has no CommonEvents.json`;
    const event = called.has(id) ? undefined : commonEvents.get(id);
    const deed = event && deedOf(event.list, called.add(id));
    return deed && `runs common event ${id}${event.name && ` (${event.name})`}, which ${deed}`;
  }

  function deedOf(list: readonly EventCommand[], called: Set<number>): string | undefined {
    for (const command of list) {
      const { code, parameters } = command;
      if (code === SET_SWITCHES) setRanges.push(parameters);
      const deed =
        code === COMMON_EVENT
          ? deedOfCall(Number(parameters[0]), called)
          : changesBattle(command) && (DEEDS[code] ?? `has a command that bossrush does not know (code ${code})`);
      if (deed) return deed;
    }
    return undefined;
  }

  function changesBattle({ code, parameters }: EventCommand): boolean {
    if (code === BRANCH) return parameters[0] === SCRIPT_CONDITION;
    if (code === SET_SWITCHES) return tested.some((id) => isIn(parameters, id));
    if (code !== SET_VARIABLES) return !HARMLESS.has(code);
    // A formula can read only the variables that the scenario sets.
    return parameters[3] === SCRIPT_OPERAND || Object.keys(database.variables).some((id) => isIn(parameters, +id));
  }

  const obstacles = usables.flatMap(({ name, effects }) =>
    effects.flatMap(({ code, dataId }) => {
      const deed = code === EFFECT.commonEvent && deedOfCall(dataId, new Set());
      return deed ? `"${name}" ${deed}.` : [];
    }),
  );
  // A page with no condition never runs. One that waits for a switch can run once any event sets that switch.
  const canRun = ({ conditions: { switchId, ...valid } }: (typeof pages)[number]): boolean =>
    valid.switchValid
      ? database.switches.includes(switchId) || setRanges.some((range) => isIn(range, switchId))
      : Object.values(valid).includes(true);
  const waiting = new Set(pages);
  for (let page = pages.find(canRun); page !== undefined; page = [...waiting].find(canRun)) {
    waiting.delete(page);
    const deed = deedOf(page.list, new Set());
    if (deed) obstacles.push(`Event page ${pages.indexOf(page) + 1} ${deed}.`);
  }
  return obstacles;
}
