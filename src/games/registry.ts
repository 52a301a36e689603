import type { GameSpec } from '../model/definition.js';
import type { DeclaredGame, Game } from './game.js';

/** Each game is loaded on demand, so that a run does not wait for games that it does not play. */
const CODED = {
  shattered: async (): Promise<Game> => (await import('./shattered/game.js')).shattered,
  remixed: async (): Promise<Game> => (await import('./remixed/game.js')).remixed,
  omega: async (): Promise<Game> => (await import('./omega/game.js')).omega,
};

/** The games whose rules are code. */
export const CODED_GAMES = Object.keys(CODED);
export const ENGINES = [...CODED_GAMES, 'plain'];

export async function loadCodedGames(): Promise<void> {
  for (const load of Object.values(CODED)) await load();
}

export function loadCodedGame(engine: string): Promise<Game> {
  return CODED[engine as keyof typeof CODED]();
}

export async function loadGame({ engine, rulebook }: GameSpec): Promise<DeclaredGame> {
  return rulebook === undefined ? loadCodedGame(engine) : (await import('./plain/game.js')).plainGame(rulebook);
}
