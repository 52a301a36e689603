/** A script reached its time limit because the whole process stood still. The work can be done again on a fresh copy. */
export class SuspendedError extends Error {}
