// A percentage of 0 is 0. That is no mistake where the percentage also applies to other creatures or other values, as
// in a game's variant, a phase or `--set`, so those get a warning. Only a percentage that can never matter is refused.
import { reportError } from '../../model/errors.js';
import type { Source } from '../lookup/source.js';
import { entriesOf, type Node, withoutKeys } from '../read/node.js';
import type { Reader } from '../read/reader.js';
import { badValue } from '../read/scalars.js';

/** Refuses a percentage of an unwritten 0 in a creature that extends nothing, since no value can ever lie beneath it. */
export function refuseScalingOfNothing({ scaledZeros }: Reader, { layers }: Source): void {
  if (layers.length !== 1) return;
  const own = withoutKeys(layers[0], ['phases', 'variants', 'switches']);
  for (const [path, node] of scaledZeros)
    if (!path.startsWith('boss.phases.') && !node.isOverride && contains(own, node))
      reportError(
        badValue(node, path, 'is 0 by default, so a percentage of it would do nothing. Give the value itself.'),
      );
}

function contains(node: Node, part: Node): boolean {
  return node === part || entriesOf([node]).some(({ value }) => contains(value, part));
}
