import type { Audience } from "@casewright/schemas";
import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button, IconButton } from "../../ui";
import { errorText, useDocument } from "../../workbench";
import { useT } from "./messages";
import { layOut, SHEET } from "./print-page";
import { requestFile } from "./run-export";

/** A longer book takes a while to lay out, so it waits to be asked for. */
const MOST_LOCATIONS = 100;
const PAUSE_MS = 150;

/** The pages of the very file that would be printed. */
export function BookPreview({
  audience,
  investigator,
}: {
  audience: Audience;
  investigator?: string;
}) {
  const t = useT();
  const scenario = useDocument((project) => project.scenario);
  const frame = useRef<HTMLIFrameElement>(null);
  const [isWanted, setWanted] = useState((scenario.locations?.length ?? 0) <= MOST_LOCATIONS);
  const [shown, setShown] = useState<{ count?: number; error?: unknown }>({});
  const [asked, setAsked] = useState(1);
  const [isLarge, setLarge] = useState(false);
  const { count, error } = shown;
  const page = Math.min(asked, count ?? 1);

  useEffect(() => {
    if (!isWanted || !scenario) return undefined;
    const stale = new AbortController();
    const show = async () => {
      const { data } = await requestFile({ to: "print", audience, investigator }, stale.signal);
      const html = await data.text();
      const count = !stale.signal.aborted && frame.current && (await layOut(frame.current, html));
      if (!stale.signal.aborted && count) setShown({ count });
    };
    const timer = setTimeout(
      () => show().catch((error) => stale.signal.aborted || setShown({ error })),
      PAUSE_MS,
    );
    return () => {
      stale.abort();
      clearTimeout(timer);
    };
  }, [isWanted, scenario, audience, investigator]);

  useEffect(() => {
    const body = shown.count && frame.current?.contentDocument?.body;
    if (body) body.style.translate = `${(1 - page) * SHEET.width}px`;
  }, [shown, page]);

  return (
    <section className="export-pages" data-large={isLarge || undefined} aria-label={t("pages")}>
      <div className="export-sheet" tabIndex={isLarge ? 0 : undefined}>
        <div>
          <iframe
            ref={frame}
            title={t("pages")}
            inert
            scrolling="no"
            style={SHEET}
            data-ready={!!count || undefined}
          />
        </div>
        {!isWanted && <Button onClick={() => setWanted(true)}>{t("showPages")}</Button>}
        {isWanted && !count && <p role="status">{error ? errorText(error) : t("layingOut")}</p>}
      </div>
      <div className="row">
        <IconButton
          icon={ChevronLeft}
          label={t("previousPage")}
          disabled={page <= 1}
          onClick={() => setAsked(page - 1)}
        />
        <input
          type="range"
          aria-label={t("page")}
          min={1}
          max={count ?? 1}
          value={page}
          onChange={({ target }) => setAsked(target.valueAsNumber)}
        />
        <IconButton
          icon={ChevronRight}
          label={t("nextPage")}
          disabled={page >= (count ?? 1)}
          onClick={() => setAsked(page + 1)}
        />
        <output>{count && `${page} / ${count}`}</output>
        <IconButton
          icon={isLarge ? ZoomOut : ZoomIn}
          label={t(isLarge ? "smaller" : "larger")}
          onClick={() => setLarge(!isLarge)}
        />
      </div>
    </section>
  );
}
