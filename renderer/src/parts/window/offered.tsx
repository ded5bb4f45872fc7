/** A calm window has tabs only for what the scenario uses. The rest wait in a menu beside them. */
import type { Scenario } from "@casewright/schemas";
import { Ellipsis } from "lucide-react";
import { useState } from "react";
import { useShallow } from "zustand/shallow";
import { type Command, IconButton, Menu } from "../../ui";
import { useDocument } from "../../workbench";

/** Those that get a tab, and the others. One that has been open keeps its tab. */
export function useOffered<Tab>(
  tabs: readonly Tab[],
  open: Tab | undefined,
  isUsed: (tab: Tab, scenario: Scenario) => boolean,
) {
  const [opened, setOpened] = useState<Tab[]>([]);
  if (open !== undefined && !opened.includes(open)) setOpened([...opened, open]);
  const offered = useDocument(
    useShallow(({ scenario }) =>
      tabs.filter((tab) => tab === open || opened.includes(tab) || isUsed(tab, scenario)),
    ),
  );
  return [offered, tabs.filter((tab) => !offered.includes(tab))] as const;
}

export const MoreTabs = ({ label, items }: { label: string; items: Command[] }) =>
  items.length > 0 && (
    <Menu
      items={items}
      trigger={<IconButton className="more-tabs" size="sm" icon={Ellipsis} label={label} />}
    />
  );
