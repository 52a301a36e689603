// The words that the conditions of policies, monsters' rules and phases can read.
import { THREAT } from '../../engine/grid/layer.js';
import { CROWD_RANGE } from '../../engine/grid/positioning.js';
import { type CellKinds, cellKindsWith } from '../../policy/places.js';
import { all, apply, choose, type Expr, FALSE, type Role, read, ZERO } from '../form/expr.js';
import { Lead } from '../form/form.js';
import { BOSS, HERO, type Lowering } from './context.js';
import { healthWords, parameterWords, statusWords, type WordEntry, word } from './words.js';

export function cellKindsIn({ scripts }: Lowering): CellKinds {
  return cellKindsWith(scripts.flatMap((script) => script?.layers ?? []).filter(({ hidden }) => !hidden));
}

/** Returns the kinds that each minion's key and each tag stand for. */
export function minionGroups({ definition: { boss } }: Lowering): Map<string, number[]> {
  const names = [...boss.minions.map(({ key }) => key), ...boss.minions.flatMap(({ tags }) => tags)];
  const kindsOf = (name: string): number[] =>
    boss.minions.flatMap(({ key, tags }, at) => (key === name || tags.includes(name) ? [Lead.Count + at] : []));
  return new Map(names.map((name) => [name, kindsOf(name)]));
}

function statusAndCellWords(lowering: Lowering, of: Role, prefix: string, who: string): WordEntry[] {
  return [
    ...statusWords(lowering, of, prefix, who),
    ...[...cellKindsIn(lowering)].map(([name, { mask, wanted }]) =>
      word(`${prefix}on.${name}`, `${who} is on such a cell`, () => read('isOn', [of], [mask, wanted])),
    ),
  ];
}

/** Returns a script's facts that show even out of sight if `isPlain` is true, and its other facts if not. */
function factWords(lowering: Lowering, of: Role, prefix: string, isPlain: boolean, canErr = false): WordEntry[] {
  return Object.entries(lowering.scripts[of.kinds[0]]?.facts ?? {}).flatMap(([name, fact], id) => {
    const isCount = 'count' in fact;
    if ((isCount || fact.isPlain === true) !== isPlain) return [];
    const isMissed = canErr && fact.isWarning ? read('isMissingAny') : FALSE;
    const value = choose(isMissed, isCount ? ZERO : FALSE, read(isCount ? 'factCount' : 'factHolds', [of], [id]));
    return [word(prefix + name, fact.about, () => value)];
  });
}

export function phaseWords({ definition }: Lowering, prefix = ''): WordEntry[] {
  return definition.boss.phases.map(({ name }, bit) =>
    word(`${prefix}phase.${name}`, 'the boss is in that phase', () => read('inPhase', [], [bit])),
  );
}

function sharedWords(lowering: Lowering): WordEntry[] {
  return [
    word('turn', "the number of the hero's latest turn", () => read('turn')),
    word('minions', 'minions alive', () => read('living', [], lowering.enemyKinds.slice(1))),
    ...[...minionGroups(lowering)].map(([name, kinds]) =>
      word(`minions.${name}`, 'those alive', () => read('living', [], kinds)),
    ),
  ];
}

/** Returns the words of a monster's rules, and of the conditions of a boss's phases. */
export function monsterWords(lowering: Lowering, self: Role): WordEntry[] {
  return [
    ...healthWords(self, '', 'its'),
    ...statusAndCellWords(lowering, self, '', 'it'),
    ...factWords(lowering, self, '', true),
    ...factWords(lowering, self, '', false),
    ...healthWords(HERO, 'hero.', "the hero's"),
    ...statusAndCellWords(lowering, HERO, 'hero.', 'the hero'),
    word('hero.visible', 'it can see the hero', () => read('sees', [self, HERO])),
    word('distance', 'to the hero', () => read('distance', [self, HERO])),
    ...sharedWords(lowering),
    ...parameterWords(lowering, lowering.definition.boss.params),
  ];
}

/** Returns the words of a policy's conditions, which are what a player could see. */
export function heroWords(lowering: Lowering, canErr: boolean): WordEntry[] {
  const target: Role = { variable: 'target', kinds: lowering.enemyKinds };
  const ofTarget = (value: Expr, otherwise: Expr): Expr => choose(read('exists', [target]), value, otherwise);
  const onMap = (expr: Expr) => (): Expr => {
    lowering.needsGrid = true;
    return expr;
  };
  return [
    // This default lets the general policies compile in games whose potions heal at once.
    word('status.healing', 'the hero has it', () => FALSE),
    ...healthWords(HERO, '', "the hero's"),
    ...statusAndCellWords(lowering, HERO, '', 'the hero'),
    word('threatened', "a telegraphed attack covers the hero's cell", () =>
      read('isOn', [HERO], [THREAT.flag, THREAT.flag]),
    ),
    word('safeStep', 'a free cell next to the hero is not threatened', onMap(read('hasSafeStep', [HERO]))),
    word('potions', 'healing potions left', () => read('potions')),
    ...sharedWords(lowering),
    word('adjacent', 'enemies next to the hero', () => read('adjacent')),
    word('inView', 'enemies that the hero knows of', () => read('inView')),
    word('crowd', `other enemies that it knows of within ${CROWD_RANGE} of the target`, () =>
      ofTarget(read('crowd', [target]), ZERO),
    ),
    word('target.hp', "the target's HP, or 0 with none", () => ofTarget(read('hp', [target]), ZERO)),
    ...[...cellKindsIn(lowering)]
      .filter(([, { wanted }]) => wanted !== 0)
      .map(([name, { mask }]) =>
        word(`near.${name}`, 'the hero is on or next to such a cell', onMap(read('isNear', [HERO], [mask]))),
      ),
    word('hasTarget', 'the hero knows of a target that can be hurt', () => read('exists', [target])),
    word('distance', 'to the target, or to where the boss was last seen', () =>
      ofTarget(read('distance', [HERO, target]), read('searchDistance')),
    ),
    ...bossWords(lowering, canErr),
    ...parameterWords(lowering, lowering.definition.policy.params),
  ];
}

function bossWords(lowering: Lowering, canErr: boolean): WordEntry[] {
  const isSeen = read('knows', [BOSS]);
  const whileSeen = ([name, { about, lower }]: WordEntry): WordEntry =>
    word(name, about, (refuse) => {
      const value = lower(refuse);
      return value.type === 'boolean' ? all(value, isSeen) : choose(isSeen, value, ZERO);
    });
  return [
    ...healthWords(BOSS, 'boss.', "the boss's"),
    ...phaseWords(lowering, 'boss.'),
    ...factWords(lowering, BOSS, 'boss.', true, canErr),
    word('boss.invulnerable', 'nothing can hurt the boss now', () => apply('not', read('isVulnerable', [BOSS]))),
    word('boss.visible', 'the hero can see the boss', () => isSeen),
    ...statusAndCellWords(lowering, BOSS, 'boss.', 'the boss').map(whileSeen),
    ...factWords(lowering, BOSS, 'boss.', false, canErr).map(whileSeen),
  ];
}
