/** The modules' bodies that `ScriptSource` has made for one script. */
export type Bodies = Map<string, string>;

/** By the script's URL. A pool hands these to its workers, which then need not load Babel. */
export const transpiled = new Map<string, Bodies>();
