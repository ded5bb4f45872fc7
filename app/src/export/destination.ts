/** What an export may be written over. */
import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { Fault } from "@casewright/engine/files";
import type { PurposeName } from "@casewright/engine/publish";
import { ifMissing, sha256 } from "../store/paths";
import { readBundleBytes } from "../store/read-project";
import { replaceFile } from "../store/write-file";

/**
 * Knows earlier exports by a receipt in user data, an empty file named for their bytes and their
 * purpose. So a file that was edited since, or made for another reader, is not one.
 */
export class Destination {
  readonly #kind: string;

  constructor(
    readonly path: string,
    readonly userDataFolder: string,
    purpose: PurposeName,
    scenarioId: string,
  ) {
    // A book can be made again, but a bundle or a JSON file may be its scenario's only copy.
    this.#kind = purpose === "bundle" || purpose === "json" ? `${purpose} ${scenarioId}` : purpose;
  }

  async write(data: Uint8Array | string, force = false): Promise<void> {
    const receipt = this.#receiptOf(data);
    if (!force) await this.#refuseOtherFile(receipt);
    await replaceFile(this.path, data);
    // Without a receipt, the next export only has to be forced.
    await replaceFile(receipt, "").catch(() => {});
  }

  #receiptOf(data: Uint8Array | string): string {
    return join(this.userDataFolder, "exports", sha256(this.#kind + sha256(data)));
  }

  async #refuseOtherFile(newReceipt: string): Promise<void> {
    const existing = await stat(this.path).catch(ifMissing);
    if (!existing?.isFile() || existing.size === 0) return;
    const receipt = this.#receiptOf(await readBundleBytes(this.path));
    if (receipt === newReceipt || existsSync(receipt)) return;
    throw new Fault(
      {
        zh: "这个文件已经存在，没有覆盖它：它在导出后被改动过，或是给另一种读者的，或不是在这台电脑上导出的。请换一个名称，或加上 --force",
        en: "this file exists, and was left as it is: it has been edited, is for another reader, or was not exported on this computer. Choose another name, or add --force",
      },
      { file: this.path },
    );
  }
}
