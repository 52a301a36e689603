// A reader declares the keys of its part of a file once, as `KeySpecs`. The reader takes the known keys from that
// declaration, and so do the schemas for editors. A `Field` is a spec. The other specs describe the values that a
// reader takes apart with code of its own.
import { type Field, text } from '../../model/fields.js';

/** The parts of the input that can stand in several places, or whose keys depend on the games. */
export type DefinitionName =
  | 'boss'
  | 'patch'
  | 'minion'
  | 'phase'
  | 'drop'
  | 'defaults'
  | 'hero'
  | 'member'
  | 'enemy'
  | 'policy'
  | 'game'
  | 'arena'
  | 'scenario'
  | 'projectScenario'
  | 'metrics';

export type ValueSpec =
  | Field
  | ({ readonly about: string } & (
      | { readonly kind: 'keys'; readonly keys: KeySpecs; readonly isUnlisted?: boolean }
      | { readonly kind: 'either'; readonly forms: readonly ValueSpec[] }
      | { readonly kind: 'items'; readonly of: ValueSpec; readonly isListOnly?: boolean }
      | { readonly kind: 'matching'; readonly pattern: RegExp; readonly of: ValueSpec }
      | { readonly kind: 'definition'; readonly name: DefinitionName }
      | { readonly kind: 'paths' }
      | { readonly kind: 'anything' }
    ));

export type KeySpecs = Readonly<Record<string, ValueSpec>>;

/** Stands for every name that an author may choose, as a key or as an option of a choice. */
export const ANY_NAME = '*';

export function keys(about: string, specs: KeySpecs): ValueSpec {
  return { kind: 'keys', about, keys: specs };
}

/** Describes keys that are accepted, but that an editor does not offer. */
export function unlistedKeys(specs: KeySpecs): ValueSpec {
  return { kind: 'keys', about: '', keys: specs, isUnlisted: true };
}

/** Describes a map whose keys the author chooses. */
export function named(about: string, each: ValueSpec): ValueSpec {
  return keys(about, { [ANY_NAME]: each });
}

/** Describes a map whose keys match a pattern, whatever their letter case. */
export function matching(pattern: RegExp, each: ValueSpec): ValueSpec {
  return { kind: 'matching', about: '', pattern, of: each };
}

export function either(about: string, ...forms: ValueSpec[]): ValueSpec {
  return { kind: 'either', about, forms };
}

export function oneOrMore(about: string, of: ValueSpec): ValueSpec {
  return { kind: 'items', about, of };
}

/** Describes a list for which a single item cannot stand. */
export function listOf(of: ValueSpec): ValueSpec {
  return { kind: 'items', about: '', of, isListOnly: true };
}

export function definition(name: DefinitionName, about = ''): ValueSpec {
  return { kind: 'definition', about, name };
}

/** Describes an id, a file's path or an inline definition. */
export function reference(name: DefinitionName, about = ''): ValueSpec {
  return either(about, text(''), definition(name));
}

/** Describes a map whose keys are paths such as `boss.hp`. */
export function byPath(about = ''): ValueSpec {
  return { kind: 'paths', about };
}

export function anything(about = ''): ValueSpec {
  return { kind: 'anything', about };
}
