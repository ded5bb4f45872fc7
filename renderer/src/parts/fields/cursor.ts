import { valueAt } from "@casewright/engine/draft";
import type { Address, Path } from "@casewright/schemas";
import { listAt } from "./paths";

/** What a cursor looks into. */
interface Source {
  /** Where a field stands by now. Its `index` is −1 if it is gone. */
  locate(path: Path): Address;
  /** With `merge`, a run of changes at one path is one undo step. */
  change(path: Path, next: (current: unknown) => unknown, merge?: boolean): void;
}

/**
 * One field that a control reads and writes. `Value` is the shape that it should have; as a draft
 * may hold anything, it is read through getters that treat a wrong shape as empty.
 */
export class Cursor<Value> {
  constructor(
    readonly value: unknown,
    private readonly source: Source,
    readonly path: Path = [],
    /** The whole, from which `path` counts. */
    readonly record: unknown = value,
  ) {}

  get at(): Address {
    return this.source.locate(this.path);
  }

  get isSet(): boolean {
    return this.value !== undefined;
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  get number(): number | undefined {
    return typeof this.value === "number" ? this.value : undefined;
  }

  get flag(): boolean | undefined {
    return typeof this.value === "boolean" ? this.value : undefined;
  }

  get list(): readonly unknown[] {
    return listAt(this.value, []);
  }

  key<Key extends keyof Value & string>(key: Key): Cursor<Exclude<Value[Key], undefined>> {
    return this.into([key]);
  }

  entries<Entry>(this: Cursor<Entry[]>): Cursor<Entry>[] {
    return this.list.map((_, index) => this.into([index]));
  }

  into<Inner>(path: Path): Cursor<Inner> {
    return new Cursor(valueAt(this.value, path), this.source, [...this.path, ...path], this.record);
  }

  /** Another field of the same record. */
  fromRecord<Inner>(path: Path): Cursor<Inner> {
    return new Cursor(valueAt(this.record, path), this.source, path, this.record);
  }

  /** The same field, as the one of its several forms that it is known to have. */
  as<Form>(): Cursor<Form> {
    return this.into([]);
  }

  /** Undefined removes the field. */
  set(value: Value | undefined): void {
    this.update(() => value);
  }

  /** As `set`, for each keystroke of a run that is undone as one. */
  type(value: Value | undefined): void {
    this.source.change(this.path, () => value, true);
  }

  update(next: (current: unknown) => unknown): void {
    this.source.change(this.path, next);
  }

  append<Entry>(this: Cursor<Entry[]>, entry: Entry): void {
    this.update((current) => [...listAt(current, []), entry]);
  }
}
