import { THREAT } from '../../engine/grid/layer.js';
import type { RuleDefinition } from '../../model/definition.js';
import { InputError, readOrStandIn } from '../../model/errors.js';
import type { SourceText } from '../../model/origin.js';
import { foldName } from '../../model/suggest.js';
import { actionOfRule, heroActions, NO_SHOOTING } from '../../policy/hero-actions.js';
import { noteNames } from '../../policy/notes.js';
import { cellNamed, destinationNamed, flagsNamed, type MapSize, vicinityNamed } from '../../policy/places.js';
import { registerRules } from '../../policy/policy.js';
import { parseTarget } from '../../policy/targets.js';
import { type Role, read, TRUE } from '../form/expr.js';
import {
  type EffectForm,
  type HeroMove,
  Lead,
  type MoveGoal,
  type PolicyForm,
  type TargetChoice,
} from '../form/form.js';
import { cellKindsIn, heroWords, minionGroups } from './condition-words.js';
import type { Lowering } from './context.js';
import type { Scope } from './formula.js';
import { sceneOf, type ValueLowerer } from './values.js';
import { word } from './words.js';

export function mapSizeOf({ rooms }: Lowering['definition']): MapSize {
  return {
    width: Math.max(...rooms.map(({ rows }) => rows[0].length)),
    height: Math.max(...rooms.map(({ rows }) => rows.length)),
  };
}

export function lowerPolicy(lowering: Lowering, values: ValueLowerer): { policy: PolicyForm; words: Scope } {
  const { definition, parameters, enemyKinds, scripts } = lowering;
  const { policy, hero } = definition;
  const hasWarnings = lowering.abilities.length > 0 || scripts.some((script) => script?.layers?.includes(THREAT));
  const canErr = policy.mistakeRate > 0 && hasWarnings;
  const notes = noteNames(policy.rules);
  const words = new Map([
    ...heroWords(lowering, canErr),
    ...notes.map((name, id) => word(`note.${name}`, 'the policy has set it', () => read('note', [], [id]))),
  ]);
  const groups = new Map([
    ['boss', [Lead.Boss]],
    ['minion', enemyKinds.slice(1)],
    ['enemy', enemyKinds],
    ...minionGroups(lowering),
  ]);
  const choiceOf = (source: SourceText): TargetChoice => {
    const { members, isAdjacent } = parseTarget(source, groups);
    return { kinds: members, isAdjacent };
  };
  const potion = lowerPotion(lowering, values);
  const rules = policy.rules.map((rule) => ({
    ...readOrStandIn(
      () => ({ move: lowerMove(lowering, rule, notes, potion), target: rule.target && choiceOf(rule.target) }),
      { move: { op: 'wait' }, target: undefined },
    ),
    when: rule.when === undefined ? TRUE : lowering.formula(rule.when, words, 'rule', 'boolean'),
  }));
  return {
    words,
    policy: {
      targets: policy.targets.map(choiceOf),
      rules,
      firstSlot: registerRules(policy, lowering.index),
      noteCount: notes.length,
      potions: parameters.number(hero.values.potions as number),
      isOmniscient: policy.omniscient,
      canErr,
    },
  };
}

function lowerPotion({ settings: { potion }, parameters }: Lowering, values: ValueLowerer): EffectForm[] | undefined {
  if (potion.heals === undefined) return undefined;
  const to: Role = { variable: 'self', kinds: [Lead.Hero] };
  const heal: EffectForm = {
    op: 'heal',
    to,
    amount: values.points(potion.heals, to, sceneOf(to)),
    cause: parameters.text('potion'),
  };
  return potion.cures ? [heal, { op: 'cure', to }] : [heal];
}

function lowerMove(
  lowering: Lowering,
  rule: RuleDefinition,
  notes: readonly string[],
  potion?: EffectForm[],
): HeroMove {
  const name = actionOfRule(heroActions({}), rule);
  if (name === 'shoot') throw new InputError(rule.use.origin, NO_SHOOTING);
  if (name === 'attack' || name === 'wait') return { op: name };
  if (name === 'drink healing') return { op: 'drink', effects: potion };
  if (name === 'remember' || name === 'forget')
    return { op: 'note', id: notes.map(foldName).indexOf(foldName(rule.note?.text ?? '')), isSet: name === 'remember' };
  const kinds = cellKindsIn(lowering);
  const flags = { avoided: flagsNamed(rule.avoid, kinds), shunned: flagsNamed(rule.shortOf, kinds) };
  if (name === 'kite' || name === 'move') lowering.needsGrid = true;
  if (name !== 'move') return { op: name as 'approach' | 'dodge' | 'kite', ...flags };
  return { op: name, ...flags, to: destinationOf(lowering, rule.to as SourceText) };
}

function destinationOf(lowering: Lowering, to: SourceText): MoveGoal {
  const cell = cellNamed(to, mapSizeOf(lowering.definition));
  if (cell !== undefined) return { op: 'cell', cell };
  const vicinity = vicinityNamed(to, cellKindsIn(lowering));
  return vicinity === undefined
    ? { op: 'kind', ...destinationNamed(to, cellKindsIn(lowering)) }
    : { op: 'vicinity', ...vicinity };
}
