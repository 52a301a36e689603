import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../model/errors.js';
import { writeWholeFile } from '../model/whole-file.js';
import { restoreTally, type StoredTally, storeTally } from '../stats/stored-tally.js';
import { Account, type Span } from './account.js';
import type { Batch } from './chunk.js';
import { fingerprintOf } from './fingerprint.js';
import { isIntact, seal } from './sealed.js';

const LEAST_PAUSE_MILLISECONDS = 250;
/** A large sweep's journal is slow to write, and must not take more than this share of the time. */
const MOST_SHARE = 0.05;

/** What a run depends on. Each key names a part, as in "the seed", and its value changes when that does. */
export type Inputs = Readonly<Record<string, string>>;

interface Entry {
  readonly played: readonly Span[];
  readonly tallies: readonly StoredTally[];
}

interface Saved {
  readonly inputs: Inputs;
  /** By the fingerprint of their batch. */
  readonly batches: Readonly<Record<string, Entry>>;
}

export function partsThatDiffer(before: Inputs, after: Inputs): string[] {
  return Object.keys({ ...before, ...after }).filter((part) => before[part] !== after[part]);
}

/** Keeps a run's finished chunks in its folder. They are merged as they come, so the file does not grow with the fights. */
export class Journal {
  private readonly file: string;
  private readonly inputs: Inputs;
  private readonly notify: (notice: string) => void;
  private readonly saved: Saved['batches'];
  private readonly accounts = new Map<string, Account>();
  private nextWriteAt = 0;
  private isFailing = false;

  /** It writes at once, so that a full disk shows before the fights. */
  constructor(file: string, inputs: Inputs, resumes: boolean, notify: (notice: string) => void) {
    const folder = dirname(file);
    this.file = file;
    this.inputs = inputs;
    this.notify = notify;
    this.saved = resumes ? this.read(folder) : {};
    try {
      this.write();
    } catch (error) {
      throw new Error(`cannot write to "${folder}" (${(error as Error).message}). No fight was played.`);
    }
  }

  /** The batch's account, with whatever an earlier run finished of it. */
  open(batch: Batch): Account {
    const fingerprint = fingerprintOf(batch);
    // A command can ask for the same fights twice.
    let key = fingerprint;
    for (let repeat = 2; this.accounts.has(key); repeat++) key = `${fingerprint}-${repeat}`;
    const account = new Account(batch);
    const { played = [], tallies = [] } = this.saved[key] ?? {};
    account.credit(played, tallies.map(restoreTally));
    this.accounts.set(key, account);
    return account;
  }

  saveIfDue(): void {
    if (performance.now() >= this.nextWriteAt) this.save();
  }

  /** A failure costs only the chance to resume, which is no reason to lose the run. */
  save(): void {
    const started = performance.now();
    try {
      this.write();
    } catch (error) {
      if (!this.isFailing)
        this.notify(`Cannot keep the finished chunks (${(error as Error).message}). The run goes on.`);
      this.isFailing = true;
    }
    const now = performance.now();
    this.nextWriteAt = now + Math.max(LEAST_PAUSE_MILLISECONDS, (now - started) / MOST_SHARE);
  }

  private write(): void {
    const open = [...this.accounts].map(([key, { played, tallies }]) => [
      key,
      { played, tallies: tallies.map(storeTally) },
    ]);
    const batches = { ...this.saved, ...Object.fromEntries(open) };
    writeWholeFile(this.file, JSON.stringify(seal({ inputs: this.inputs, batches })));
  }

  private read(folder: string): Saved['batches'] {
    if (!existsSync(this.file)) {
      this.notify(`"${folder}" holds no chunks to resume, so the run starts from the beginning.`);
      return {};
    }
    const refusal = (cause: string): InputError =>
      new InputError({ source: '--resume' }, `${cause} To start afresh, leave --resume out.`);
    const saved = parseOrNull(readFileSync(this.file, 'utf8'));
    if (saved === null || !isIntact(saved)) throw refusal(`${this.file} is damaged.`);
    const changed = partsThatDiffer(saved.inputs, this.inputs);
    if (changed.length > 0)
      throw refusal(`the inputs have changed since the run in "${folder}": ${changed.join(', ')}.`);
    return saved.batches;
  }
}

function parseOrNull(text: string): (Saved & { readonly checksum?: unknown }) | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
