import { valuesByPhases } from '../../compile/kinds.js';
import type { LedgerIndex } from '../../engine/fight/ledger.js';
import type { FightDefinition } from '../../model/definition.js';
import type { Script } from '../../script/script.js';
import { Lead } from '../form/form.js';
import type { KindView } from './creature.js';

/** Builds what each kind shows its script. `scripts` is indexed by kind. */
export function kindViews(
  { hero, boss }: FightDefinition,
  scripts: readonly (Script | undefined)[],
  index: LedgerIndex,
): KindView[] {
  const keys = boss.minions.map(({ key }) => key);
  return [{ ...hero, name: 'Hero' }, boss, ...boss.minions].map(({ name, values }, kind) => {
    const script = scripts[kind];
    return {
      name,
      script,
      facts: Object.values(script?.facts ?? {}),
      counts: index.slotsOf('count', script?.counts ?? []),
      sources: index.slotsOf('source', script?.sources ?? []),
      minions: Object.fromEntries((script?.minions ?? []).map((key) => [key, keys.indexOf(key)])),
      params: valuesByPhases(script?.params ?? {}, values, kind === Lead.Boss ? boss.phases : []),
    };
  });
}
