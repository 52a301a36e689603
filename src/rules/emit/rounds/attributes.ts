// Writes how a unit's attributes follow from its statuses and its kind.
import { contains, type Expr, FALSE } from '../../form/expr.js';
import type { ModifierGroup, RoundsForm } from '../../form/rounds.js';
import { each, when } from '../writer.js';
import { type RoundWriter, switchOn } from './context.js';
import { effectsCode } from './effects.js';

/**
 * Writes `refresh(u)`, which must follow every change to a unit's statuses. It works out only the few attributes that
 * statuses can change, so after any other change `gatherAll(u)` must come first.
 */
export function refreshFunctions(context: RoundWriter): string {
  const { writer, rounds, anyone } = context;
  const { attributes, planners, statuses, resources } = rounds;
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
  const upkeep = planners.map((planner) => effectsCode(context, planner.upkeep));
  return `function gatherAll(u) { ${gathering(context, [...attributes.keys()])} }
    function gather(u) { ${gathering(context, changedByStatuses(rounds))} }
    function refresh(u) {
      gather(u);
      ${switchOn('kind[u]', upkeep)}
      ${shed}
      ${cut}
      if (hp[u] > maxHp[u]) setHp(u, maxHp[u]);
      matchHp(u);
    }`;
}

function changedByStatuses({ attributes, modifiers }: RoundsForm): number[] {
  const pooled = new Set(modifiers.flatMap((group) => group.modifiers.map(({ attribute }) => attribute)));
  const isChanging = (part: Expr): boolean =>
    part.op === 'read' && (part.name === 'stacks' || (part.name === 'attribute' && pooled.has(part.ids[0])));
  return attributes.flatMap((attribute, id) =>
    ('derived' in attribute ? contains(attribute.derived, isChanging) : pooled.has(id)) ? [id] : [],
  );
}

/** Works out some of the attributes, and the max HP. */
function gathering(context: RoundWriter, ids: readonly number[]): string {
  const { attributes, planners, modifiers, maxHp } = context.rounds;
  const cell = (id: number): string => `attribute[u * ${attributes.length} + ${id}]`;
  const pools = new Map(ids.flatMap((id) => ('pool' in attributes[id] ? [[id, attributes[id].pool] as const] : [])));
  const modify = ({ attribute: id, value }: ModifierGroup['modifiers'][number]): string => {
    const amount = context.code(value);
    const steps = { sum: `a${id} + ${amount}`, product: `a${id} * ${amount}`, max: `Math.max(a${id}, ${amount})` };
    const pool = pools.get(id);
    return pool === undefined ? '' : `a${id} = ${steps[pool]};`;
  };
  const pooled = (groups: readonly ModifierGroup[]): string =>
    each(groups, (group) => {
      const steps = group.modifiers.map(modify).join('');
      return when(steps, `if (${context.code(group.when)}) { ${steps} }`);
    });
  const derive = (id: number): string =>
    'derived' in attributes[id] ? `${cell(id)} = ${context.code(attributes[id].derived)};` : '';
  const ofKinds = planners.map((planner) => pooled(planner.modifiers));
  return `${each([...pools], ([id, pool]) => `let a${id} = ${+(pool === 'product')};`)}
    ${pooled(modifiers)}
    ${switchOn('kind[u]', ofKinds)}
    ${each([...pools], ([id]) => `${cell(id)} = a${id};`)}
    ${each(ids, derive)}
    maxHp[u] = ${context.code(maxHp)};`;
}
