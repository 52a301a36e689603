import { planCheck } from '../analysis/check.js';
import { presentCheck } from '../report/check-document.js';
import { ExitCode } from './exit-codes.js';
import { type Command, listOf, SCENARIO_FLAGS, textOf, valueFlag } from './flags.js';
import { type Format, TEXT_FORMATS } from './output.js';
import { playAndPrint, playFlags } from './play.js';

const FORMATS: readonly Format[] = [...TEXT_FORMATS, 'junit'];

export const checkCommand: Command = {
  about: "Fail when a fight's difficulty leaves its band, or moves from a baseline",
  rest: { name: 'scenarios', about: 'Ids, files or folders' },
  flags: {
    baseline: valueFlag('The file of figures to hold the fights to'),
    update: { type: 'boolean', describe: 'Measure the baseline anew, and save it' },
    'warn-only': { type: 'boolean', describe: 'Report failures, but exit 0' },
    set: SCENARIO_FLAGS.set,
    ...playFlags('The most fights for one result (default: as many as its verdict needs)', FORMATS),
  },
  examples: [
    ['$0 scenarios', 'The bands and orderings that they expect'],
    ['$0 scenarios --baseline baseline.json --update', 'Save a baseline'],
    ['$0 scenarios --baseline baseline.json --out balance', 'Guard it, and keep Markdown and JUnit XML'],
  ],
  async execute(values): Promise<void> {
    const [baseline, fights, seed] = ['baseline', 'fights', 'seed'].map((name) => textOf(values, name));
    const flags = { update: values.update === true, warnOnly: values['warn-only'] === true };
    const options = {
      scenarios: listOf(values, 'scenarios') ?? [],
      set: listOf(values, 'set'),
      baseline,
      fights,
      seed,
      ...flags,
    };
    const report = await playAndPrint(values, options, planCheck, (checked) => presentCheck(checked, options), FORMATS);
    if (report?.passed === false) process.exitCode ??= ExitCode.NotMet;
  },
};
