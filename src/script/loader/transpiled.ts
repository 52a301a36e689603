/** The transpiled modules of one script, as `ScriptSource` caches them. */
export type ModuleBodies = Map<string, string>;

/** The transpiled scripts by URL. A pool hands them to its workers, which then need not load Babel. */
export const transpiled = new Map<string, ModuleBodies>();
