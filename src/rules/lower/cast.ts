// Lists the kinds of unit in a fight. A duel is the smallest case: a party of one against a boss.
import { isFormula, isTable } from '../../model/amount.js';
import type {
  BossDefinition,
  CreatureDefinition,
  FightDefinition,
  PhaseDefinition,
  PolicyDefinition,
  RuleDefinition,
} from '../../model/definition.js';
import { Side } from '../form/form.js';

export interface CastKind {
  readonly creature: CreatureDefinition;
  readonly key: string;
  /** What replays call it. */
  readonly name: string;
  readonly tags: readonly string[];
  readonly side: Side;
  readonly isBoss: boolean;
  readonly isSummoned: boolean;
  /** What comes before the names of its abilities in results. A duel's boss has nothing. */
  readonly prefix: string | undefined;
  readonly phases: readonly PhaseDefinition[];
  /** The parameters that its rules and formulas read. */
  readonly params: Readonly<Record<string, number>>;
  readonly rules: readonly RuleDefinition[];
  /** A member's policy. */
  readonly policy?: PolicyDefinition;
  /** The kind under whose `minions` it is written, or else its own. */
  readonly master: number;
  readonly limit?: number | undefined;
}

/** A kind with any of these keys has code of its own. */
const OWN_CODE = ['abilities', 'triggers', 'resources', 'cycle', 'pick'];

export function castOf({ hero, boss, policy, encounter }: FightDefinition): CastKind[] {
  const members = encounter?.party ?? [{ ...hero, name: 'Hero', key: 'hero', tags: [], policy }];
  const enemies: readonly (BossDefinition & Pick<CastKind, 'key' | 'tags' | 'isBoss'>)[] = encounter?.enemies ?? [
    { ...boss, key: 'boss', tags: [], isBoss: true },
  ];
  const kindOf = (creature: CreatureDefinition & Pick<CastKind, 'key' | 'tags'>, side: Side, master: number) => {
    const { key, name, tags } = creature;
    return { creature, key, name, tags, side, master, prefix: key, isBoss: false, isSummoned: false, phases: [] };
  };
  const taken = new Set([...members, ...enemies].map(({ key }) => key));
  /** A minion whose key is in use gets a number and its master's name, and keeps the plain key as a tag. */
  const apart = ({ key, name, tags }: Pick<CastKind, 'key' | 'name' | 'tags'>, master: string) => {
    let free = key;
    for (let number = 2; encounter && taken.has(free); number++) free = `${key}${number}`;
    taken.add(free);
    return free === key ? {} : { key: free, prefix: free, name: `${master}'s ${name}`, tags: [...tags, key] };
  };
  return [
    ...members.map((member, at) => ({ ...kindOf(member, Side.Party, at), ...member.policy, policy: member.policy })),
    ...enemies.map((enemy, at) => {
      const { isBoss, phases, params, rules, key } = enemy;
      return {
        ...kindOf(enemy, Side.Enemies, members.length + at),
        isBoss,
        phases,
        params,
        rules,
        prefix: encounter && key,
      };
    }),
    ...enemies.flatMap(({ minions, params, name }, at) =>
      minions.map((minion) => {
        const { rules, limit } = minion;
        return {
          ...kindOf(minion, Side.Enemies, members.length + at),
          ...apart(minion, name),
          isSummoned: true,
          params,
          rules,
          limit,
        };
      }),
    ),
  ];
}

/**
 * Returns, for each kind, all the kinds that can share its code. These are plain enemies that differ only in numbers, of
 * which a sheet can bring hundreds.
 */
export function lookalikesIn(cast: readonly CastKind[]): (readonly number[])[] {
  const groups = new Map<string, number[]>();
  return cast.map(({ creature, side, isBoss, isSummoned, rules, params }, kind) => {
    const { values, hpRoll, hpFormula } = creature;
    const isPlain =
      OWN_CODE.every((key) => Object.keys(values[key] ?? {}).length === 0) && Object.keys(params).length === 0;
    if (
      side === Side.Party ||
      isBoss ||
      isSummoned ||
      !isPlain ||
      isTable(hpFormula) ||
      typeof values.speed !== 'number'
    )
      return [kind];
    const ruleTexts = rules.map(({ use, when, target }) => [use.text, when?.text, target?.text]);
    const shape = JSON.stringify([
      ruleTexts,
      values.damageType,
      values.inflicts,
      values.speed === 1,
      hpRoll === undefined,
      isFormula(hpFormula) && hpFormula.text,
    ]);
    const group = groups.get(shape) ?? [];
    groups.set(shape, group);
    group.push(kind);
    return group;
  });
}
