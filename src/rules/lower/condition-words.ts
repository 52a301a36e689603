// The words that the conditions of rules and phases can read.
import { THREAT } from '../../engine/grid/layer.js';
import { CROWD_RANGE } from '../../engine/grid/positioning.js';
import { type CellKinds, cellKindsWith } from '../../policy/places.js';
import { all, any, apply, choose, type Expr, FALSE, type Role, read, sum, TRUE, ZERO } from '../form/expr.js';
import { Side } from '../form/form.js';
import type { Lowering } from './context.js';
import type { ValueLowerer } from './values.js';
import { groupsAmong, healthWords, parameterWords, sideWords, statusWords, type WordEntry, word } from './words.js';

/** Whose condition it is, and whom it calls its target. */
export interface Viewpoint {
  readonly self: Role;
  readonly target: Role;
}

export function cellKindsIn({ scripts }: Lowering): CellKinds {
  return cellKindsWith(scripts.flatMap((script) => script?.layers ?? []).filter(({ hidden }) => !hidden));
}

/** Makes a word that reads the map an error in a fight that has none. */
function cellWord({ hasPositions }: Lowering, name: string, about: string, lower: () => Expr): WordEntry {
  return word(name, about, (refuse) => {
    if (hasPositions) return lower();
    throw refuse(`"${name}" needs cells, and a fight with no "arena" has none. Remove it, or add an arena.`);
  });
}

function statusAndCellWords(lowering: Lowering, of: Role, prefix: string, who: string): WordEntry[] {
  return [
    ...statusWords(lowering, of, prefix, who),
    ...[...cellKindsIn(lowering)].map(([name, { mask, wanted }]) =>
      cellWord(lowering, `${prefix}on.${name}`, `${who} is on such a cell`, () => read('isOn', [of], [mask, wanted])),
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

/** Returns the words for the phases of some kinds of boss. */
export function phaseWords(lowering: Lowering, bosses: readonly number[], prefix = ''): WordEntry[] {
  const lead = lowering.lead(Side.Enemies);
  const phases = bosses.flatMap((kind) => lowering.cast[kind].phases.map(({ name }, bit) => ({ kind, name, bit })));
  const holds = (wanted: string): Expr =>
    any(
      ...phases
        .filter(({ name }) => name === wanted)
        .map(({ kind, bit }) => all(read('isKind', [lead], [kind]), read('inPhase', [], [bit]))),
    );
  return phases.map(({ name }) => word(`${prefix}phase.${name}`, 'the boss is in that phase', () => holds(name)));
}

/** Makes words give no or 0 unless a test holds. */
function onlyIf(test: Expr, entries: readonly WordEntry[]): WordEntry[] {
  return entries.map(([name, { about, lower }]) =>
    word(name, about, (refuse) => {
      const value = lower(refuse);
      return value.type === 'boolean' ? all(test, value) : choose(test, value, ZERO);
    }),
  );
}

/** Only a member's usual target can be missing. */
function hasTarget(lowering: Lowering, { self, target }: Viewpoint): Expr {
  return target.variable === 'target' && lowering.sideOf(self) === Side.Party ? read('exists', [target]) : TRUE;
}

function sharedWords(lowering: Lowering, values: ValueLowerer, view: Viewpoint): WordEntry[] {
  const { self, target } = view;
  const scene = { attacker: self, defender: target };
  const minions = lowering.kindsBySide[Side.Enemies].filter((kind) => lowering.cast[kind].isSummoned);
  const living = (kinds: readonly number[]) => (): Expr => sum(...kinds.map((kind) => read('living', [], [kind])));
  return [
    ...parameterWords(lowering, lowering.settings.params),
    ...values.numberWords(self, '', values.sceneOf(self), 'its own'),
    ...sideWords(lowering, self),
    ...onlyIf(hasTarget(lowering, view), [
      ...values.numberWords(target, 'target.', scene, "the target's"),
      ...healthWords(target, 'target.', "the target's"),
      ...statusAndCellWords(lowering, target, 'target.', 'the target'),
      word('target.invulnerable', 'nothing can hurt the target now', () =>
        apply('not', read('isVulnerable', [target])),
      ),
    ]),
    word(
      'turn',
      lowering.isDuel ? "the number of the hero's latest turn" : 'the number of the round in this fight',
      () => read('turn'),
    ),
    word('minions', 'minions alive', living(minions)),
    ...[...groupsAmong(lowering, minions)].map(([name, kinds]) =>
      word(`minions.${name}`, 'those alive', living(kinds)),
    ),
  ];
}

/** Returns the words of a monster's rules, and of the conditions of a boss's phases. */
export function monsterWords(lowering: Lowering, values: ValueLowerer, view: Viewpoint): WordEntry[] {
  const { self, target } = view;
  return [
    ...sharedWords(lowering, values, view),
    ...healthWords(self, '', 'its'),
    ...statusAndCellWords(lowering, self, '', 'it'),
    ...factWords(lowering, self, '', true),
    ...factWords(lowering, self, '', false),
    ...healthWords(target, 'hero.', "the hero's"),
    ...statusAndCellWords(lowering, target, 'hero.', 'the hero'),
    word('hero.visible', 'it can see the hero', () => read('sees', [self, target])),
    word('distance', 'to the hero', () => read('distance', [self, target])),
    ...parameterWords(lowering, lowering.cast[self.kinds[0]].params),
  ];
}

/** Returns the words of a member's rules, which are what a player could see. */
export function memberWords(lowering: Lowering, values: ValueLowerer, view: Viewpoint, canErr: boolean): WordEntry[] {
  const { self, target } = view;
  const exists = hasTarget(lowering, view);
  const onMap = (expr: Expr) => (): Expr => {
    lowering.needsGrid = true;
    return expr;
  };
  const who = lowering.isDuel ? 'the hero' : 'the member';
  return [
    // This default lets the general policies compile in games whose potions heal at once.
    word('status.healing', `${who} has it`, () => FALSE),
    ...sharedWords(lowering, values, view),
    ...healthWords(self, '', `${who}'s`),
    ...statusAndCellWords(lowering, self, '', who),
    word('threatened', `a telegraphed attack covers ${who}'s cell`, () =>
      read('isOn', [self], [THREAT.flag, THREAT.flag]),
    ),
    cellWord(lowering, 'safeStep', `a free cell next to ${who} is not threatened`, onMap(read('hasSafeStep', [self]))),
    word('potions', 'healing potions left', () => read('potions', [self])),
    word('adjacent', `enemies next to ${who}`, () => read('adjacent', [self])),
    word('inView', `enemies that ${who} knows of`, () => read('inView')),
    word('crowd', `other enemies that it knows of within ${CROWD_RANGE} of the target`, () =>
      choose(exists, read('crowd', [target]), ZERO),
    ),
    ...[...cellKindsIn(lowering)]
      .filter(([, { wanted }]) => wanted !== 0)
      .map(([name, { mask }]) =>
        cellWord(
          lowering,
          `near.${name}`,
          `${who} is on or next to such a cell`,
          onMap(read('isNear', [self], [mask])),
        ),
      ),
    word('hasTarget', `${who} knows of a target that can be hurt`, () => exists),
    word('distance', 'to the target, or to where the boss was last seen', () =>
      choose(exists, read('distance', [self, target]), read('searchDistance', [self])),
    ),
    ...bossWords(lowering, canErr),
    ...parameterWords(lowering, lowering.cast[self.kinds[0]].params),
  ];
}

/** In a fight with no boss, these words read the first enemy. */
function bossWords(lowering: Lowering, canErr: boolean): WordEntry[] {
  const boss = lowering.lead(Side.Enemies);
  const isSeen = read('knows', [boss]);
  const isGuarded = apply('not', read('isVulnerable', [boss]));
  const isBoss = any(
    ...boss.kinds.filter((kind) => lowering.cast[kind].isBoss).map((kind) => read('isKind', [boss], [kind])),
  );
  return [
    ...healthWords(boss, 'boss.', "the boss's"),
    ...phaseWords(lowering, boss.kinds, 'boss.'),
    ...factWords(lowering, boss, 'boss.', true, canErr),
    word('boss.invulnerable', 'nothing can hurt the boss now', () => all(isGuarded, isBoss)),
    word('boss.visible', `${lowering.isDuel ? 'the hero' : 'the party'} can see the boss`, () => isSeen),
    ...onlyIf(isSeen, [
      ...statusAndCellWords(lowering, boss, 'boss.', 'the boss'),
      ...factWords(lowering, boss, 'boss.', false, canErr),
    ]),
  ];
}
