/** A troop of an RPG Maker project whose battle can reach something that bossrush cannot play. */
export interface UnplayedTroop {
  /** The troop's id. */
  readonly troop: number;
  readonly boss: string;
  readonly hero: string;
  readonly policy: string;
  /** What stands in the way, and how to play on without it. */
  readonly reason: string;
  /** In a sweep that played the troop in other cells: the cells that it did not play, as in `level=20`. */
  readonly cells?: readonly string[];
}
