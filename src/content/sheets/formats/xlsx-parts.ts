// An xlsx file is a zip of XML parts. The parts are streamed, since a large tab unpacks to hundreds of megabytes.
import { posix } from 'node:path';
import { decode, Parser } from 'saxen';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { LIMITS } from '../../../model/limits.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Receives the events of an XML part. Tags come without their namespace prefix. */
export interface XmlVisitor {
  open(tag: string, attributes: () => Attributes): void;
  close?(tag: string): void;
  text?(text: string): void;
  /** Called between chunks. Returning true stops the reading early. */
  isDone?(): boolean;
}

export interface Relation {
  readonly id: string;
  /** The last word of the relation's type, such as `worksheet` or `styles`. */
  readonly type: string;
  readonly part: string;
}

export class XlsxParts {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<XlsxParts> {
    const zip = await fromBufferPromise(bytes, { lazyEntries: true });
    const entries = new Map<string, Entry>();
    let unpacked = 0;
    for await (const entry of zip.eachEntry()) {
      entries.set(entry.fileName.toLowerCase(), entry);
      unpacked += entry.uncompressedSize;
    }
    if (unpacked > LIMITS.unpackedBytes)
      throw new Error(`it unpacks to more than the limit of ${LIMITS.unpackedBytes / 1e6} MB`);
    return new XlsxParts(zip, entries);
  }

  async *chunksOf(part: string): AsyncGenerator<string> {
    const entry = this.entries.get(part.toLowerCase());
    if (entry === undefined) throw new Error(`${part} is missing`);
    const decoder = new TextDecoder();
    for await (const bytes of await this.zip.openReadStreamPromise(entry))
      yield decoder.decode(bytes, { stream: true });
  }

  async read(part: string, visitor: XmlVisitor): Promise<void> {
    const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
    const parser = new Parser()
      .on('openTag', (name, attributes) => visitor.open(localName(name), attributes))
      .on('closeTag', (name) => visitor.close?.(localName(name)))
      .on('text', (text) => visitor.text?.(unescapeXml(text)))
      .on('cdata', (text) => visitor.text?.(text))
      .on('error', (error) => {
        throw error;
      });
    for await (const chunk of this.chunksOf(part)) {
      parser.write(chunk);
      if (visitor.isDone?.()) return;
    }
    parser.end();
  }

  /** Lists the parts that a part refers to. The name '' stands for the file as a whole. */
  async relationsOf(part: string): Promise<Relation[]> {
    const folder = posix.dirname(part);
    const relations: Relation[] = [];
    const list = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
    // Most tabs refer to nothing, and have no such list.
    if (!this.entries.has(list.toLowerCase())) return relations;
    await this.read(list, {
      open(tag, attributes) {
        if (tag !== 'Relationship') return;
        const { Id: id = '', Type: type = '', Target: target = '' } = attributes();
        relations.push({
          id,
          type: posix.basename(type),
          part: posix.resolve('/', folder, unescapeXml(target)).slice(1),
        });
      },
    });
    return relations;
  }
}

/** saxen cuts a numbered character to 16 bits, which would spoil an emoji, so those are decoded here. */
export function unescapeXml(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:#(x[\da-f]+|\d+)|\w+);/gi, (entity, code) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : decode(entity),
  );
}

export function isOn(flag: string | undefined): boolean {
  return flag === '1' || flag === 'true';
}
