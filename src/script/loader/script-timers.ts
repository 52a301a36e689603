import timers from 'node:timers';

type Start = (...values: unknown[]) => Disposable;

/**
 * Stands in for Node's timers, which run only while a script loads. A later one could not act on a fight, but would
 * keep the process alive, once for each copy of the script.
 */
export class ScriptTimers {
  readonly functions = {
    setTimeout: this.tracking(timers.setTimeout as Start),
    setInterval: this.tracking(timers.setInterval as Start),
    setImmediate: this.tracking(timers.setImmediate as Start),
  };
  private readonly started: Disposable[] = [];
  private hasEnded = false;

  /** Cancels every timer, and any that is started later. */
  end(): void {
    this.hasEnded = true;
    for (const timer of this.started.splice(0)) timer[Symbol.dispose]();
  }

  private tracking(start: Start): Start {
    // The proxy keeps what `util.promisify` reads from the function.
    return new Proxy(start, {
      apply: (_start, _self, values) => {
        const timer = start(...values);
        this.started.push(timer);
        if (this.hasEnded) this.end();
        return timer;
      },
    });
  }
}
