import { printJson } from "@casewright/engine/files";
import type { z } from "zod";
import { createQueue } from "./queue";
import { readShapedFile } from "./read-file";
import { replaceFile } from "./write-file";

/** A small JSON file in user data, for this user's eyes only. If it is missing or damaged, it is `empty`. */
export class UserFile<Value> {
  readonly #inTurn = createQueue();

  constructor(
    readonly path: string,
    readonly schema: z.ZodType<Value>,
    readonly empty: Value,
  ) {}

  read(): Promise<Value> {
    return this.#inTurn(() => this.#read());
  }

  update(change: (value: Value) => Value): Promise<void> {
    return this.#inTurn(async () => {
      const text = printJson(change(await this.#read()));
      await replaceFile(this.path, text, 0o600);
    });
  }

  #read(): Promise<Value> {
    return readShapedFile(this.path, this.schema).catch(() => this.empty);
  }
}
