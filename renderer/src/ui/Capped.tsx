import { type ReactNode, useState } from "react";
import { Button } from ".";
import { useT } from "./messages";

const FIRST = 25;
const MORE = 100;

/** Renders the first few of a list that may run to thousands, and more on request. */
export function Capped<Item>({
  items,
  children,
}: {
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}) {
  const t = useT();
  const [shown, setShown] = useState(FIRST);
  return (
    <>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <Button size="sm" variant="ghost" onClick={() => setShown(shown + MORE)}>
          {t("showMore", { count: items.length - shown })}
        </Button>
      )}
    </>
  );
}
