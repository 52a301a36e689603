// Holds the source to the layout that docs/architecture.md describes.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from './support/cli.js';

const LAYERS = [
  'cli',
  'index.ts',
  'report',
  'commands',
  'session',
  'content',
  'runner',
  'simulation',
  'rules',
  'compile',
  'policy',
  'abilities',
  'script',
  'games',
  'language',
  'engine',
  'stats',
  'system',
  'model',
];
/** These layers know a fight only as a `Simulation`. */
const ABOVE_SIMULATION = /^(cli|index|report|commands|session|runner)\b/;
const MOST_FILES_IN_A_FOLDER = 20;

function sourcesIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => {
      const text = readFileSync(join(ROOT, folder, file), 'utf8');
      const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map((found) => found[1]);
      return { file: file.replaceAll('\\', '/'), text, imports };
    });
}

const SOURCES = sourcesIn('src');
/** Imports of types alone count too. */
const EDGES = SOURCES.flatMap(({ file, imports }) =>
  imports
    .filter((name) => name.startsWith('.'))
    .map((name) => [file, posix.join(posix.dirname(file), name).replace(/\.js$/, '.ts')]),
);

const layerOf = (file) => file.split('/')[0];
const filesThatSay = (files, words) =>
  SOURCES.filter(({ file, text }) => files.test(file) && words.test(text)).map(({ file }) => file);

it('has exactly the listed layers, and describes each in the same order', () => {
  expect(readdirSync(join(ROOT, 'src')).sort()).toEqual(LAYERS.toSorted());
  const page = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8');
  const described = [...page.matchAll(/^\| `(\w+|index\.ts)\/?` +\|/gm)].map(([, layer]) => layer);
  expect(described.filter((name) => LAYERS.includes(name))).toEqual(LAYERS);
});

it('imports only down the list of layers', () => {
  expect(EDGES.length).toBeGreaterThan(1000);
  expect(EDGES.filter(([from, to]) => LAYERS.indexOf(layerOf(to)) < LAYERS.indexOf(layerOf(from)))).toEqual([]);
});

it('keeps every folder small', () => {
  const folders = SOURCES.map(({ file }) => posix.dirname(file));
  const sizes = [...new Set(folders)].map((folder) => [folder, folders.filter((other) => other === folder).length]);
  expect(sizes.filter(([, size]) => size > MOST_FILES_IN_A_FOLDER)).toEqual([]);
});

it('shows the layers above the simulation nothing of an engine but that interface', () => {
  const engines = /^(simulation\/.+\/|compile|policy|abilities|games|engine)/;
  expect(EDGES.filter(([from, to]) => ABOVE_SIMULATION.test(from) && engines.test(to))).toEqual([]);
});

it('has no circle of imports above the engines', () => {
  let edges = EDGES.filter(([from]) => LAYERS.indexOf(layerOf(from)) <= LAYERS.indexOf('simulation'));
  // An import is on no circle if nothing imports its file, or if what it imports has no imports left.
  for (let before = Infinity; edges.length < before; ) {
    before = edges.length;
    const [importers, imported] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
    edges = edges.filter(([from, to]) => imported.has(from) && importers.has(to));
  }
  expect(edges).toEqual([]);
});

it('plays a compiled game with nothing from Node or a package, even indirectly', () => {
  const reached = new Set(SOURCES.map(({ file }) => file).filter((file) => file.startsWith('rules/play/')));
  for (const file of reached) for (const [from, to] of EDGES) if (from === file) reached.add(to);
  const outside = SOURCES.filter(({ file }) => reached.has(file)).flatMap(({ file, imports }) =>
    imports.filter((name) => !name.startsWith('.')).map((name) => `${file}: ${name}`),
  );
  expect(reached).toContain('engine/dice/random.ts');
  expect(outside).toEqual([]);
});

it('keeps the games apart', () => {
  const gameOf = (file) => /^games\/(\w+)\//.exec(file)?.[1];
  expect(EDGES.filter(([from, to]) => gameOf(from) && gameOf(to) && gameOf(from) !== gameOf(to))).toEqual([]);
});

it('names a game only in its own folder and its script API, and as advice to the user', () => {
  const games = /shattered|remixed|omega/i;
  expect(filesThatSay(/^(?!games|script|cli|content)/, games)).toEqual([]);
  expect(filesThatSay(/^(cli|content)/, /'(shattered|remixed|omega)(\/[\w-]+)?'/)).toEqual([]);
});

it('names no boss in an engine or a game', () => {
  const engines = /^(simulation|compile|policy|abilities|games|language|engine)/;
  expect(filesThatSay(engines, /\b(goo|tengu|lich|ninja|yog|shadow lord)\b/i)).toEqual([]);
});

it('gives no two types one name, but for the counterparts in each game', () => {
  const types = SOURCES.flatMap(({ file, text }) =>
    [...text.matchAll(/^(?:export )?(?:abstract )?(?:const enum|class|interface|type) (\w+)/gm)].map(([, name]) => ({
      name,
      file,
    })),
  );
  const isPerGame = ({ file }) => /^(games\/\w+\/|script\/\w+\.ts)/.test(file);
  const clashes = types.filter((one) =>
    types.some((other) => other !== one && other.name === one.name && !(isPerGame(one) && isPerGame(other))),
  );
  expect(clashes).toEqual([]);
});

it('lets boss scripts import only the script API and their own files', () => {
  const imports = sourcesIn('bosses').flatMap((source) => source.imports);
  expect(imports.filter((name) => !/^(#script\/|\.\.?\/(?!\.\.))/.test(name))).toEqual([]);
});
