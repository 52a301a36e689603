// V8 reads a typed array again at each mention, but keeps a local variable in a register. So a loop that is the only
// user of some cells runs about twice as fast on copies of them.

const CELL = /\b(hp|maxHp|due|order|control|meters|ledger|numbers|turnsLeft)\[([^\]]*)\]/g;
/** Only `tune` writes this array, so a copy of a cell cannot go stale. */
const CONSTANT = 'numbers';

/** Rewrites a loop to work on local copies of the cells that no code in `others` mentions, and to store them after. */
export function keepInLocals(loop: string, others: string): string {
  const isFixed = (index: string): boolean => /^\d+$/.test(index);
  const shared = new Set([...others.matchAll(CELL)].map(([cell]) => cell));
  const indexed = new Set(
    [...`${loop} ${others}`.matchAll(CELL)].filter(([, , index]) => !isFixed(index)).map(([, array]) => array),
  );
  const locals = new Map<string, string>();
  const body = loop.replace(CELL, (cell, array: string, index: string) => {
    if (!isFixed(index) || (array !== CONSTANT && (shared.has(cell) || indexed.has(array)))) return cell;
    locals.set(cell, `${array}_${index}`);
    return `${array}_${index}`;
  });
  const loads = [...locals].map(([cell, name]) => `let ${name} = ${cell};`);
  const stores = [...locals].filter(([cell]) => !cell.startsWith(CONSTANT)).map(([cell, name]) => `${cell} = ${name};`);
  return [...loads, body, ...stores].join('\n');
}

/** The parts of a machine that hot code indexes or calls. Each also has a second name, which ends in `$`. */
const PART =
  /(?<![.\w])(hp|maxHp|shield|due|guardedUntil|order|kind|cell|x|y|turnsLeft|stacks|readyAt|uses|party|enemies|picks|resource|potions|down|living|spawned|control|meters|ledger|numbers|rolls|leasts|spans|readyAt|flags|tableAt|slices|dealt|landed|tables|queue|arena|dice\d*|attribute|away|plans|planned\w+|lineup|speeds|targets|blame|moment|hashes|worldDice)(?=[[.])/g;

/**
 * Starts a function's body with local names for the machine's parts. Inside nested loops, V8 finds too late that a
 * closure's variable is a constant, and then looks up the array's address at each read.
 */
export function withOwnNames(body: string): string {
  const names = new Set([...body.matchAll(PART)].map(([name]) => name));
  return `${[...names].map((name) => `const ${name} = ${name}$;`).join(' ')} ${body}`;
}
