// Lowers each kind of unit: its health, its pace, its attack, and a monster's rules.
import { HOOK_NAMES } from '../../engine/fight/hooks.js';
import type { Slot } from '../../engine/fight/ledger.js';
import type { MinionDefinition, RuleDefinition, ScriptedDefinition } from '../../model/definition.js';
import { Measure } from '../../model/measures.js';
import { capitalize } from '../../model/result-names.js';
import { apply, check, choose, type Expr, FALSE, ONE, type Role, TRUE, ZERO } from '../form/expr.js';
import { type KindForm, Lead, type MoveForm, type SingleMove } from '../form/form.js';
import { AbilityLowerer } from './abilities.js';
import { lowerAttack } from './blows.js';
import { monsterWords, phaseWords } from './condition-words.js';
import { HERO, type Lowering } from './context.js';
import { sceneOf, type ValueLowerer } from './values.js';
import { word } from './words.js';

const HOOKS = [...HOOK_NAMES, 'act'];
const ORDINARY_RULES: KindForm['rules'] = [
  { when: TRUE, move: { op: 'attack' } },
  { when: TRUE, move: { op: 'approach' } },
];

export function attackSourceOf({ index, creatures }: Lowering, kind: number): Slot {
  if (kind === Lead.Hero) return Measure.HeroAttacks;
  return index.slotOf('source', kind === Lead.Boss ? 'bossAttack' : (creatures[kind] as MinionDefinition).key);
}

export function countsOf({ index, creatures }: Lowering, kind: number): KindForm['counts'] {
  const unused = { spawned: 0, killed: 0 };
  if (kind === Lead.Hero) return { attacks: Measure.HeroAttacks, hits: Measure.HeroHits, ...unused };
  if (kind === Lead.Boss) return { attacks: Measure.BossAttacks, hits: Measure.BossHits, ...unused };
  const title = capitalize((creatures[kind] as MinionDefinition).key);
  const [spawned, killed] = ['spawned', 'killed'].map((event) => index.slotOf('count', event + title));
  return { attacks: Measure.MinionAttacks, hits: Measure.MinionHits, spawned, killed };
}

export function lowerKind(lowering: Lowering, values: ValueLowerer, kind: number): KindForm {
  const { parameters, creatures, scripts, enemyKinds } = lowering;
  const { hp, startHp, hpRoll } = creatures[kind];
  const self: Role = { variable: 'self', kinds: [kind] };
  const opponent: Role = kind === Lead.Hero ? { variable: 'other', kinds: enemyKinds } : HERO;
  const script: object = scripts[kind] ?? {};
  return {
    self,
    hp: hpRoll === undefined ? parameters.number(hp) : apply('max', ONE, parameters.roll(hpRoll)),
    startHp: hpRoll === undefined ? parameters.number(startHp) : undefined,
    ...lowerPace(lowering, values, self),
    attack: lowerAttack(lowering, values, self, opponent, attackSourceOf(lowering, kind)),
    rules: kind === Lead.Hero ? [] : lowerRules(lowering, values, self),
    counts: countsOf(lowering, kind),
    limit: (creatures[kind] as Partial<MinionDefinition>).limit,
    hooks: HOOKS.filter((name) => script[name as keyof typeof script] !== undefined),
  };
}

/** A unit with no speed left loses its turns, which then pass at the speed that it has without statuses. */
function lowerPace(lowering: Lowering, values: ValueLowerer, self: Role): Pick<KindForm, 'turnTicks' | 'isStopped'> {
  const { parameters, creatures } = lowering;
  const [kind] = self.kinds;
  const own = values.ownStat(self, ['speed'], sceneOf(self));
  const speed = values.underStatuses(self, ['speed'], own, sceneOf(self));
  const ticksAt = (fixed: number): Expr => parameters.number(Math.round(parameters.ticksPerTurn / fixed));
  if (speed === own) return { turnTicks: lowering.inPhases(kind, ['speed'], ticksAt), isStopped: FALSE };
  const site = parameters.site(undefined, `the speed that statuses give ${creatures[kind].name}`);
  const isStopped = apply('<=', speed, ZERO);
  const checked = check('speed', choose(isStopped, own, speed), site);
  return { turnTicks: apply('round', apply('/', parameters.number(parameters.ticksPerTurn), checked)), isStopped };
}

function lowerRules(lowering: Lowering, values: ValueLowerer, self: Role): KindForm['rules'] {
  const [kind] = self.kinds;
  const { abilities: names, rules } = lowering.creatures[kind] as ScriptedDefinition;
  if (rules.length === 0) return ORDINARY_RULES;
  const abilities = new Map(names.map((name, index) => [name, new AbilityLowerer(lowering, values, self, index)]));
  const scope = new Map([
    ...phaseWords(lowering),
    ...[...abilities].map(([name, ability]) => word(`ready.${name}`, 'it can be used', () => ability.isReady())),
    ...monsterWords(lowering, self),
  ]);
  const single = (name: string): SingleMove => {
    const id = abilities.get(name)?.id;
    return id === undefined ? { op: name as 'attack' | 'approach' | 'wait' } : { op: 'ability', id };
  };
  const moveOf = ({ use }: RuleDefinition): MoveForm => {
    if (use.text === 'cycle') {
      const moves = ({ cycle = [] }: { cycle?: string[] }): SingleMove[] => cycle.map(single);
      return { op: 'cycle', cycles: lowering.byPhases(kind, [], ['cycle'], moves) };
    }
    if (use.text !== 'pick') return single(use.text);
    const weightOf = (name: string): Expr =>
      lowering.inPhases<number | undefined>(kind, ['pick', name], (weight) => lowering.parameters.number(weight ?? 0));
    const weighted = [...names, 'attack', 'approach', 'wait'].filter((name) =>
      lowering.layersAt(kind, ['pick', name]).some(({ value }) => value !== undefined),
    );
    return { op: 'pick', options: weighted.map((name) => ({ move: single(name), weight: weightOf(name) })) };
  };
  return rules.map((rule) => ({
    when: rule.when === undefined ? TRUE : lowering.formula(rule.when, scope, 'rule', 'boolean'),
    move: moveOf(rule),
  }));
}
