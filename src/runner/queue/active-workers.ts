import { SILENCE_MILLISECONDS, type WorkerAnswer } from './protocol.js';

/** The workers that a run has heard from lately. */
export class ActiveWorkers {
  private readonly latestAnswers = new Map<string, { readonly answer: WorkerAnswer; readonly at: number }>();

  get threads(): number {
    return this.present.reduce((total, [, { threads, refusal }]) => total + (refusal === undefined ? threads : 0), 0);
  }

  /** A message for each worker that will not join. */
  get refusals(): string[] {
    return this.present.flatMap(([name, { refusal }]) =>
      refusal === undefined ? [] : [`Worker ${name} refuses the run: ${refusal}`],
    );
  }

  /**
   * A message for each worker whose commands the server refuses. A worker may log in as another user than the run does.
   */
  get serverRefusals(): string[] {
    return this.present.flatMap(([name, { serverRefusal }]) =>
      serverRefusal === undefined ? [] : [`Worker ${name} cannot play: ${serverRefusal}`],
    );
  }

  update(answers: Readonly<Record<string, string>>): void {
    for (const [name, text] of Object.entries(answers)) {
      const answer: WorkerAnswer = JSON.parse(text);
      if (this.latestAnswers.get(name)?.answer.beat !== answer.beat)
        this.latestAnswers.set(name, { answer, at: performance.now() });
    }
  }

  private get present(): [name: string, answer: WorkerAnswer][] {
    const since = performance.now() - SILENCE_MILLISECONDS;
    return [...this.latestAnswers].flatMap(([name, { answer, at }]) =>
      at > since ? [[name, answer] as [string, WorkerAnswer]] : [],
    );
  }
}
