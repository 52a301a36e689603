// The variables ("words" in the manual) that the conditions of policies, monsters' rules and phases can read.
import type { Actor } from '../engine/fight/actor.js';
import type { Fight } from '../engine/fight/fight.js';
import { THREAT } from '../engine/grid/layer.js';
import { CROWD_RANGE, hasSafeStep } from '../engine/grid/positioning.js';
import type { Game } from '../games/game.js';
import type { Variable } from '../language/condition.js';
import { Program } from '../language/program.js';
import { Measure } from '../model/measures.js';
import type { Script } from '../script/script.js';
import type { MistakeModel } from './mistakes.js';
import { cellKindsOf } from './places.js';
import type { TargetTracker } from './target-tracker.js';
import { minionGroups } from './targets.js';

export type Target = Actor | null;
/** `T` is what the variable is read from: a policy's target, or the monster that owns the rule. */
export type NamedVariable<T = Target> = readonly [name: string, variable: Variable<T>];

export interface VariableContext {
  readonly game: Game;
  readonly fight: Fight;
  /** The script of the boss, or of the minion that owns the rules. */
  readonly script: Script;
  /** Set only for a player who can miss telegraphs. */
  readonly mistakes?: MistakeModel | undefined;
}

type Params = Readonly<Record<string, number>>;

function numberVariable<T>(name: string, about: string, read: (subject: T) => number): NamedVariable<T> {
  return [name, { type: 'number', about, read }];
}

export function flagVariable<T>(name: string, about: string, read: (subject: T) => boolean): NamedVariable<T> {
  return [name, { type: 'boolean', about, read }];
}

/**
 * Generates a separate reader for each parameter, since V8 is slow where one line of code reads many property names.
 */
function parameterVariables<T>(params: Params): NamedVariable<T>[] {
  return Object.keys(params).map((name) => {
    const program = new Program();
    const read = `function parameter${Buffer.from(name).toString('hex')}() { return ${program.bind(params)}[${program.bind(name)}]; }`;
    return numberVariable(name, 'a parameter', program.link(read));
  });
}

function healthVariables(whose: string): NamedVariable<Actor>[] {
  return [
    numberVariable('hp', `${whose} HP`, (actor) => actor.hp),
    numberVariable('maxHp', `${whose} max HP`, (actor) => actor.maxHp),
    numberVariable('hpPct', `${whose} HP, as a percentage of the max`, (actor) => (100 * actor.hp) / actor.maxHp),
    numberVariable('shield', `${whose} shield`, (actor) => actor.shield),
  ];
}

function statusAndCellVariables(context: VariableContext, who: string): NamedVariable<Actor>[] {
  const { namedStatuses, grid } = context.fight;
  return [
    ...namedStatuses
      .filter((status) => !status.hidden)
      .map((status) => flagVariable<Actor>(`status.${status.name}`, `${who} has it`, (actor) => actor.has(status))),
    ...[...cellKindsOf(context)].map(([name, { mask, wanted }]) =>
      flagVariable<Actor>(
        `on.${name}`,
        `${who} is on such a cell`,
        (actor) => (grid.flags[actor.cell] & mask) === wanted,
      ),
    ),
  ];
}

/** Returns the script's facts that show even out of sight if `isPlain` is true, and its other facts if not. */
function factVariables({ fight, script, mistakes }: VariableContext, isPlain: boolean): NamedVariable<Actor>[] {
  return Object.entries(script.facts ?? {})
    .filter(([, fact]) => ('count' in fact || fact.isPlain === true) === isPlain)
    .map(([name, fact]) => {
      const missable = fact.isWarning ? mistakes : undefined;
      return 'count' in fact
        ? numberVariable(name, fact.about, (self) => (missable?.isMissingAny ? 0 : fact.count(fight, self)))
        : flagVariable(name, fact.about, (self) => !missable?.isMissingAny && fact.holds(fight, self));
    });
}

export function phaseVariables<T>({ boss }: Fight): NamedVariable<T>[] {
  return boss.kind.phaseNames.map((name, bit) =>
    flagVariable(`phase.${name}`, 'the boss is in that phase', () => ((boss.phases >> bit) & 1) === 1),
  );
}

/** Returns the variables that both the hero and the monsters can read. */
function sharedVariables<T>(fight: Fight): NamedVariable<T>[] {
  const { population, ledger } = fight;
  return [
    numberVariable('turn', "the number of the hero's latest turn", () => ledger[Measure.Turns]),
    numberVariable('minions', 'minions alive', () => population.monsters - (fight.boss.isAway ? 0 : 1)),
    ...[...minionGroups(fight)].map(([name, isMember]) =>
      numberVariable<T>(`minions.${name}`, 'those alive', () => countMembers(fight, isMember)),
    ),
  ];
}

function countMembers({ population }: Fight, isMember: Uint8Array): number {
  let count = 0;
  for (let age = 0; age < population.monsters; age++) count += isMember[population.monsterAt(age).entry];
  return count;
}

function countAdjacent({ population }: Fight): number {
  let count = 0;
  for (let age = 0; age < population.monsters; age++) if (population.monsterAt(age).range === 1) count++;
  return count;
}

function countKnown({ population, grid }: Fight, tracker: TargetTracker, around: Actor | null): number {
  let count = 0;
  for (let age = 0; age < population.monsters; age++) {
    const other = population.monsterAt(age);
    const isNear = around === null || (other !== around && grid.distance(other.cell, around.cell) <= CROWD_RANGE);
    if (isNear && tracker.knows(other)) count++;
  }
  return count;
}

/** Binds variables to one creature, and prefixes their names. */
function boundTo<T>(actor: Actor, prefix: string, entries: readonly NamedVariable<Actor>[]): NamedVariable<T>[] {
  return entries.map(([name, variable]) => [prefix + name, { ...variable, subject: actor }]) as NamedVariable<T>[];
}

/** Makes boolean variables false while the hero cannot see their subject. */
function whileSeen(tracker: TargetTracker, entries: readonly NamedVariable<Actor>[]): NamedVariable<Actor>[] {
  return entries.map(([name, variable]) =>
    variable.type === 'boolean'
      ? flagVariable(name, variable.about, (actor) => variable.read(actor) && tracker.knows(actor))
      : [name, variable],
  );
}

function gameVariables({ game, fight }: VariableContext): NamedVariable[] {
  return Object.entries(game.variables ?? {}).map(
    ([name, { about, type, read }]) => [name, { about, type, read: () => read(fight) }] as NamedVariable,
  );
}

/** Returns the variables that a monster's rules and the conditions of a boss's phases can read. */
export function monsterVariables(context: VariableContext, params: Params): NamedVariable<Actor>[] {
  const { fight } = context;
  return [
    ...healthVariables('its'),
    ...statusAndCellVariables(context, 'it'),
    ...factVariables(context, true),
    ...factVariables(context, false),
    ...boundTo<Actor>(fight.hero, 'hero.', [
      ...healthVariables("the hero's"),
      ...statusAndCellVariables(context, 'the hero'),
    ]),
    flagVariable('hero.visible', 'it can see the hero', (self) => fight.seesHero(self)),
    numberVariable('distance', 'to the hero', (self) => self.range),
    ...sharedVariables<Actor>(fight),
    ...parameterVariables<Actor>(params),
  ];
}

/** Returns the variables that a policy's conditions can read, which are what a player could see. */
export function heroVariables(context: VariableContext, tracker: TargetTracker, params: Params): NamedVariable[] {
  const { fight } = context;
  const { shooting } = context.game;
  const { boss, hero, grid } = fight;
  const ofBoss = [
    ...healthVariables("the boss's"),
    ...phaseVariables<Actor>(fight),
    ...factVariables(context, true),
    flagVariable<Actor>('invulnerable', 'nothing can hurt the boss now', (actor) => !fight.isVulnerable(actor)),
    flagVariable<Actor>('visible', 'the hero can see the boss', (actor) => tracker.knows(actor)),
    ...whileSeen(tracker, [...statusAndCellVariables(context, 'the boss'), ...factVariables(context, false)]),
  ];
  return [
    // This default lets the general policies compile in games whose potions heal at once. A game's own status replaces
    // it.
    flagVariable('status.healing', 'the hero has it', () => false),
    ...boundTo<Target>(hero, '', [...healthVariables("the hero's"), ...statusAndCellVariables(context, 'the hero')]),
    flagVariable('threatened', "a telegraphed attack covers the hero's cell", () => grid.has(hero.cell, THREAT.flag)),
    flagVariable('safeStep', 'a free cell next to the hero is not threatened', () => hasSafeStep(grid, hero.cell)),
    numberVariable('potions', 'healing potions left', () => fight.potions),
    ...(shooting ? [numberVariable<Target>('ammo', 'missiles left', () => shooting.ammo(fight))] : []),
    ...gameVariables(context),
    ...sharedVariables<Target>(fight),
    numberVariable('adjacent', 'enemies next to the hero', () => countAdjacent(fight)),
    numberVariable('inView', 'enemies that the hero knows of', () => countKnown(fight, tracker, null)),
    numberVariable('crowd', `other enemies that it knows of within ${CROWD_RANGE} of the target`, (target) =>
      target === null ? 0 : countKnown(fight, tracker, target),
    ),
    numberVariable('target.hp', "the target's HP, or 0 with none", (target) => target?.hp ?? 0),
    ...[...cellKindsOf(context)]
      .filter(([, { wanted }]) => wanted !== 0)
      .map(([name, { mask }]) =>
        flagVariable<Target>(`near.${name}`, 'the hero is on or next to such a cell', () =>
          grid.isNear(hero.cell, mask),
        ),
      ),
    flagVariable('hasTarget', 'the hero knows of a target that can be hurt', (target) => target !== null),
    numberVariable('distance', 'to the target, or to where the boss was last seen', (target) =>
      grid.distance(hero.cell, target === null ? tracker.lastKnown : target.cell),
    ),
    ...boundTo<Target>(boss, 'boss.', ofBoss),
    ...parameterVariables<Target>(params),
  ];
}
