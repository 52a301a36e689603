// The sections of a wiki page, among which `--only` chooses.
import { readChoiceOption } from '../../session/options.js';

export const SECTIONS = ['roster', 'stats', 'abilities', 'drops', 'forms', 'armor', 'outcomes', 'tips'] as const;

export type WikiSection = (typeof SECTIONS)[number];

/** Returns the sections that `only` names, or else all of them, in the order of the page. */
export function readSections(only: string | readonly string[] | undefined): WikiSection[] {
  const named = [only ?? []]
    .flat()
    .flatMap((names) => names.split(',').map((name) => readChoiceOption('only', name, SECTIONS)));
  return SECTIONS.filter((section) => named.length === 0 || named.includes(section));
}
