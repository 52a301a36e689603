// Names what may make a project's battles differ from the default rules: its plugins and its note tags.
import { existsSync } from 'node:fs';
import { type Expression, parse, type SpreadElement } from 'acorn';
import { distinct } from '../../../model/collections.js';
import { InputError } from '../../../model/errors.js';
import { LIMITS } from '../../../model/limits.js';
import { readTextFile, shownPath } from '../../read/files.js';
import { aName } from './data-file.js';

const MOST_NAMED_TAGS = 100;
/** A tag's name ends at a colon or a number. A closing tag, or a `<` with a space after it, is not a name. */
const TAG = /<([^\s<>:/=\d][^<>:\n]*?)(?:\s+[+-]?\d[^<>\n]*|:[^<>]*)?>/g;

export function defaultRulesNote(engine: string, pluginFile: string, notes: readonly string[]): string {
  const plugins = existsSync(pluginFile) ? enabledPlugins(pluginFile) : [];
  const tags = distinct(notes.flatMap((note) => [...note.matchAll(TAG)].map(([, name]) => `<${aName(name)}>`)));
  const more = tags.length > MOST_NAMED_TAGS ? ` and ${tags.length - MOST_NAMED_TAGS} more` : '';
  return [
    `These results are of RPG Maker ${engine}'s default rules.`,
    plugins.length > 0 && `They leave out the enabled plugins: ${plugins.join(', ')}.`,
    tags.length > 0 && `They leave out the note tags: ${tags.slice(0, MOST_NAMED_TAGS).join(', ')}${more}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The file is a script, which is parsed and never run. */
function enabledPlugins(file: string): string[] {
  const refuse = (cause: string): InputError =>
    new InputError({ source: shownPath(file) }, `${cause}. Save the project again in RPG Maker, or restore the file.`);
  const text = readTextFile(file, undefined, LIMITS.sheetBytes);
  let body: ReturnType<typeof parse>['body'];
  try {
    body = parse(text, { ecmaVersion: 'latest' }).body;
  } catch (error) {
    throw refuse(`this is not valid JavaScript: ${aName((error as Error).message)}`);
  }
  const list = body
    .flatMap((statement) => (statement.type === 'VariableDeclaration' ? statement.declarations : []))
    .find(({ id }) => id.type === 'Identifier' && id.name === '$plugins')?.init;
  if (list?.type !== 'ArrayExpression') throw refuse('it has no list "$plugins"');
  const enabled = list.elements.filter((plugin) => literalAt(plugin, 'status') !== false);
  // Designers divide their list with entries that are only a row of dashes.
  return enabled.map((plugin) => aName(String(literalAt(plugin, 'name') ?? ''))).filter((name) => /\p{L}/u.test(name));
}

function literalAt(object: Expression | SpreadElement | null, name: string): unknown {
  for (const property of object?.type === 'ObjectExpression' ? object.properties : []) {
    if (property.type !== 'Property' || property.value.type !== 'Literal') continue;
    const { key } = property;
    if ((key.type === 'Identifier' ? key.name : key.type === 'Literal' && key.value) === name)
      return property.value.value;
  }
  return undefined;
}
