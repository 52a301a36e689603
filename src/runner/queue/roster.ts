import { SILENCE_MILLISECONDS, type WorkerAnswer } from './protocol.js';

/** The workers that a run has heard from lately. */
export class Roster {
  private readonly heard = new Map<string, { readonly answer: WorkerAnswer; readonly at: number }>();

  get threads(): number {
    return this.present.reduce((total, [, { threads, refusal }]) => total + (refusal === undefined ? threads : 0), 0);
  }

  /** A sentence for each worker that will not join. */
  get refusals(): string[] {
    return this.present.flatMap(([name, { refusal }]) =>
      refusal === undefined ? [] : [`Worker ${name} refuses the run: ${refusal}`],
    );
  }

  /** A sentence for each worker whose commands the server refuses. A worker may log in as another user than the run. */
  get serverRefusals(): string[] {
    return this.present.flatMap(([name, { serverRefusal }]) =>
      serverRefusal === undefined ? [] : [`Worker ${name} cannot play: ${serverRefusal}`],
    );
  }

  hear(answers: Readonly<Record<string, string>>): void {
    for (const [name, text] of Object.entries(answers)) {
      const answer: WorkerAnswer = JSON.parse(text);
      if (this.heard.get(name)?.answer.beat !== answer.beat) this.heard.set(name, { answer, at: performance.now() });
    }
  }

  private get present(): [name: string, answer: WorkerAnswer][] {
    const since = performance.now() - SILENCE_MILLISECONDS;
    return [...this.heard].flatMap(([name, { answer, at }]) =>
      at > since ? [[name, answer] as [string, WorkerAnswer]] : [],
    );
  }
}
