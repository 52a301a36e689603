/**
 * A script reached its time limit only because the whole process was suspended. The work can be redone on a fresh copy.
 */
export class SuspendedError extends Error {}
