import { chatText } from "@casewright/engine/screen";
import { Check, Copy as CopyIcon } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "../../ui/Button";
import { useTable } from "./context";
import { useT } from "./messages";

const CONFIRMED_MS = 1500;

function useCopying(text: string) {
  const { show } = useTable();
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(setCopied, CONFIRMED_MS, false) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  const onClick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      show({ name: "copy", text });
    }
  };
  return { icon: copied ? Check : CopyIcon, "data-copied": copied, onClick };
}

/** Copies words that are meant for the players. */
export function Copy({ text, what, spelt }: { text: string; what: string; spelt?: boolean }) {
  const label = useT()("copy", { what });
  return (
    <Button
      className="screen-copy"
      variant={spelt ? "default" : "ghost"}
      aria-label={label}
      data-tip={spelt ? undefined : label}
      {...useCopying(chatText(text))}
    >
      {spelt && label}
    </Button>
  );
}

/** A dice bot's command, which a press copies. */
export function BotLine({ line, label }: { line: string; label?: string }) {
  const t = useT();
  return (
    <Button
      className="screen-bot"
      variant="ghost"
      size="sm"
      aria-label={t("copy", { what: label ?? line })}
      {...useCopying(line)}
    >
      {label ?? line}
    </Button>
  );
}
