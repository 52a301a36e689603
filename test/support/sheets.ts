import { join } from 'node:path';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { folderWith } from './cli.js';

/** Loads a sheet of bosses. Gives each as its label and the values of `paths`, and the notes without the file's name. */
export async function readSheet(name, content, options = {}, paths = ['hp', 'damage'], game = 'plain') {
  const sheet = join(folderWith({ [name]: content }), name);
  const { matchups } = await loadScenario({ scenario: { game, boss: { sheet, ...options } } });
  return {
    bosses: matchups.map(({ boss, settings }) =>
      [boss, ...paths.map((key) => settings.find(({ path }) => path === `boss.${key}`).value)].join(' '),
    ),
    notes: matchups[0].sources.boss.notes.map((note) => note.slice(note.indexOf(': ') + 2)),
  };
}

export async function bossesIn(...parameters) {
  return (await readSheet(...parameters)).bosses;
}
