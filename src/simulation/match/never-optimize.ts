/** Keeps V8 from compiling a loop over turns, which would take in a whole fight and cost more than a short run saves. */
export function neverOptimize(loop: (...values: never[]) => unknown): void {
  try {
    new Function('loop', '%NeverOptimizeFunction(loop)')(loop);
  } catch {
    // The syntax exists only in V8's `tuned` mode, and with V8's usual flags such a loop is cheap to compile.
  }
}
