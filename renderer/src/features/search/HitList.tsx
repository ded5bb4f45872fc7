import { describeAddress } from "@casewright/engine/prose";
import { useVirtualizer } from "@tanstack/react-virtual";
import { EyeOff } from "lucide-react";
import { useRef } from "react";
import { useLanguage } from "../../i18n";
import { Checkbox, TableIcon } from "../../ui";
import { fieldKey, getProject } from "../../workbench";
import { Excerpt } from "./Excerpt";
import type { Hit } from "./find";
import { useT } from "./messages";

interface HitListProps {
  hits: readonly Hit[];
  /** Undefined while the author is only finding. */
  replacement: string | undefined;
  /** By field key. */
  skipped: ReadonlySet<string>;
  onToggle: (key: string) => void;
  onOpen: (hit: Hit) => void;
}

const rowHeight = () => 48;

export function HitList({ hits, replacement, skipped, onToggle, onOpen }: HitListProps) {
  const t = useT();
  const voice = { scenario: getProject().scenario, language: useLanguage() };
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: hits.length,
    getScrollElement: () => scroller.current,
    estimateSize: rowHeight,
    overscan: 4,
  });
  return (
    <div className="hits" ref={scroller}>
      <ul aria-label={t("matches")} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start, size }) => {
          const hit = hits[index] as Hit;
          const key = fieldKey(hit.at);
          const place = describeAddress(voice, hit.at);
          const included = !skipped.has(key);
          return (
            <li key={key} style={{ top: start, height: size }}>
              <Checkbox
                aria-label={t("include", { place })}
                checked={included}
                onChange={() => onToggle(key)}
              />
              <button type="button" onClick={() => onOpen(hit)}>
                <span className="row muted">
                  <TableIcon table={hit.at.table} size={13} />
                  <span className="truncate">{place}</span>
                  {hit.audience === "keeper" && <EyeOff size={13} color="var(--keeper)" />}
                </span>
                <span className="truncate">
                  <Excerpt parts={hit.parts} replacement={included ? replacement : undefined} />
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
