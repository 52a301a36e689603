// Writes how a unit's attributes follow from its statuses and its kind.
import { FALSE } from '../../form/expr.js';
import type { ModifierGroup } from '../../form/rounds.js';
import { each, when } from '../writer.js';
import { type RoundWriter, switchOn } from './context.js';
import { effectsCode } from './effects.js';

/** Writes `refresh(u)`, which must follow every change to what a unit's attributes read. */
export function refreshFunctions(context: RoundWriter): string {
  const { writer, rounds, anyone } = context;
  const { attributes, planners, statuses, resources } = rounds;
  const cell = (id: number): string => `attribute[u * ${attributes.length} + ${id}]`;
  const modify = ({ attribute: id, value }: ModifierGroup['modifiers'][number]): string => {
    const [attribute, amount] = [attributes[id], context.code(value)];
    const pool = 'pool' in attribute ? attribute.pool : 'sum';
    return pool === 'max'
      ? `a${id} = Math.max(a${id}, ${amount});`
      : `a${id} ${pool === 'sum' ? '+' : '*'}= ${amount};`;
  };
  const pooled = (groups: readonly ModifierGroup[]): string =>
    each(groups, (group) => `if (${context.code(group.when)}) { ${each(group.modifiers, modify)} }`);
  const shed = each(statuses, ({ isImmune }, id) =>
    when(
      isImmune !== FALSE,
      `if (stacks[${context.status(id)}] !== 0 && ${context.code(isImmune)}) { erase(u, ${id}); refresh(u); }`,
    ),
  );
  const cut = each(resources, ({ id, most }) => {
    const resource = writer.resourceAt(anyone, id);
    return `${resource} = Math.min(${resource}, ${context.code(most)});`;
  });
  return `function gather(u) {
      ${each(attributes, (attribute, id) => ('pool' in attribute ? `let a${id} = ${+(attribute.pool === 'product')};` : ''))}
      ${pooled(rounds.modifiers)}
      ${switchOn(
        'kind[u]',
        planners.map(({ modifiers }) => pooled(modifiers)),
      )}
      ${each(attributes, (attribute, id) => when('pool' in attribute, `${cell(id)} = a${id};`))}
      ${each(attributes, (attribute, id) => ('derived' in attribute ? `${cell(id)} = ${context.code(attribute.derived)};` : ''))}
      maxHp[u] = ${context.code(rounds.maxHp)};
    }
    function refresh(u) {
      gather(u);
      ${switchOn(
        'kind[u]',
        planners.map(({ upkeep }) => effectsCode(context, upkeep)),
      )}
      ${shed}
      ${cut}
      if (hp[u] > maxHp[u]) setHp(u, maxHp[u]);
      matchHp(u);
    }`;
}
