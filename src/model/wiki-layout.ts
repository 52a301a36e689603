/** How a game's own wiki lays out a creature's stats. The layout is plain data, so the reports need to know no game. */
export interface WikiLayout {
  /** A table of one row, a bullet list, or a two-column table under the creature's name. */
  readonly shape: 'row' | 'list' | 'infobox';
  /** The stats to show. The default is the HP, each of the game's stats and the experience. */
  readonly stats?: readonly WikiStat[];
  /** The labels, by path, of the stats that a table of a boss's variants always has. */
  readonly variantStats?: Readonly<Record<string, string>>;
}

export type WikiStat = { readonly label: string } & (
  | {
      /** Text in which `{hp}` stands for the value at that path below the creature. */
      readonly text: string;
    }
  | {
      /** The path of a list of names. */
      readonly namesAt: string;
    }
  | {
      /** `flags` are the creature's yes-or-no values that are yes. */
      readonly list: 'variants' | 'abilities' | 'immunities' | 'flags';
      /** The name to show if the list is empty. */
      readonly otherwise?: string;
    }
  | {
      /** The drops whose names have the word, or those whose names lack it. */
      readonly drops: 'with' | 'without';
      readonly word: string;
    }
);

export const PLAIN_WIKI_LAYOUT: WikiLayout = { shape: 'row' };
