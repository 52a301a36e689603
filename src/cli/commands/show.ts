import { show } from '../../commands/show.js';
import { showDocument, showTable } from '../../report/pages/catalogue.js';
import { type Command, SCENARIO_FLAGS, scenarioOptions, textOf, valueFlag } from '../flags.js';
import { formatFlag, formatOf, print } from '../output.js';

export const showCommand: Command = {
  about: 'Print every path that --set can reach, with its value',
  operand: { name: 'subject', about: 'The id or file of a scenario or a boss, or the id of a hero or a policy' },
  flags: { ...SCENARIO_FLAGS, cell: valueFlag('Which result of a matrix, from 1'), ...formatFlag() },
  examples: [
    ['$0 shattered/goo', 'Goo and its typical hero'],
    ['$0 scenarios/duel.yaml --set boss.damage=-10%', 'What a change comes to'],
  ],
  async execute(values): Promise<void> {
    const format = formatOf(values);
    const report = await show({
      ...scenarioOptions(values),
      subject: textOf(values, 'subject'),
      cell: textOf(values, 'cell'),
    });
    await print(format, { report, document: () => showDocument(report), tables: { show: () => showTable(report) } });
  },
};
