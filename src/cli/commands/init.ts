import { init } from '../../commands/init/init.js';
import { presentInit } from '../../report/pages/project.js';
import { type Command, textOf } from '../flags.js';
import { formatFlag, formatOf, print } from '../output.js';

export const initCommand: Command = {
  about: 'Start a project with a boss, a hero, a policy and a scenario of your own, and a GitHub workflow',
  operand: { name: 'folder', about: 'Where to put it (default: here). Your files of the same names are kept' },
  flags: formatFlag(),
  examples: [['$0 my-game', 'A new folder that works at once']],
  async execute(values): Promise<void> {
    const format = formatOf(values);
    await print(format, presentInit(await init({ folder: textOf(values, 'folder') })));
  },
};
