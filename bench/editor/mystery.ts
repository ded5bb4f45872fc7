import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Scenario, Step } from "@casewright/schemas";
import { withoutAssets } from "../../app/src/store/contents";
import { writeProjectFolder } from "../../app/src/store/write-folder";
import { makeMystery } from "../make-mystery.mjs";

export interface Mystery {
  size: number;
  scenario: Scenario;
  /** A way through the whole of it. The project holds it, so the editor replays it after edits. */
  steps: Step[];
  /** Writes it afresh as a project folder, and gives the path. */
  write(changes?: Partial<Scenario>): Promise<string>;
}

export function mysteryOf(size: number, scratch: string): Mystery {
  const scenario = makeMystery(size) as Scenario;
  const wings = scenario.npcs?.length ?? 0;
  const steps = Array.from({ length: wings }, (_, wing) => throughWing(wing, wings)).flat();
  const walkthroughs = { whole: { name: "通关", steps } };
  const write = async (changes = {}) => {
    const path = join(scratch, "project");
    await rm(path, { recursive: true, force: true });
    await writeProjectFolder(
      path,
      withoutAssets({ scenario: { ...scenario, ...changes }, walkthroughs }),
    );
    return path;
  };
  return { size, scenario, steps, write };
}

function throughWing(wing: number, wings: number): Step[] {
  const go = (room: number): Step => ({ do: "go", to: `loc.w${wing}.r${room}` });
  const take = (target: string): Step => ({ do: "act", target, action: "take" });
  return [
    { do: "act", target: `ev.w${wing}` },
    { do: "act", target: `ev.w${wing}`, choose: ["问路"] },
    go(1),
    ...(wing === 0 ? [take("item.lamp")] : []),
    go(3),
    { do: "act", target: `item.w${wing}.box`, action: "打开" },
    take(`item.w${wing}.key`),
    go(4),
    go(5),
    { do: "go", to: wing + 1 < wings ? `loc.w${wing + 1}.r0` : "loc.outside" },
  ];
}
