import type { Address } from "@casewright/schemas";
import {
  BookOpen,
  BookText,
  FileText,
  Flag,
  Hash,
  LandPlot,
  Lightbulb,
  type LucideIcon,
  MapPin,
  Milestone,
  Package,
  Repeat,
  Scale,
  ToggleLeft,
  UserRound,
  UserRoundSearch,
  Zap,
} from "lucide-react";
import { memo } from "react";

export const TABLE_ICONS: Record<Address["table"], LucideIcon> = {
  head: BookOpen,
  investigators: UserRoundSearch,
  locations: MapPin,
  regions: LandPlot,
  items: Package,
  npcs: UserRound,
  facts: Lightbulb,
  switches: ToggleLeft,
  variables: Hash,
  events: Zap,
  pages: FileText,
  procedures: Repeat,
  rules: Scale,
  beats: Milestone,
  endings: Flag,
  chapters: BookText,
};

export const TableIcon = memo(
  ({ table, size = 14 }: { table: Address["table"]; size?: number }) => {
    const Icon = TABLE_ICONS[table];
    return <Icon size={size} style={{ color: `var(--table-${table})` }} />;
  },
);
