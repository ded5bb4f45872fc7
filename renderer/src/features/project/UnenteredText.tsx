import { PencilLine } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "../../ui";
import { getProject, getSetting, setSetting, showError } from "../../workbench";
import { useT } from "./messages";
import "./project.css";

const HELD_BACK = "[data-uncommitted], textarea[data-editing], [data-needs-enter] textarea";
const LOOK_MS = 700;

const heldBackText = () =>
  [...document.querySelectorAll<HTMLTextAreaElement>(HELD_BACK)]
    .filter((field) => field.value.trim() && !field.closest("[role=dialog]"))
    .map(({ value }) => value);

function leftFromLastTime(key: string): string[] {
  const texts = getSetting<string[]>(key) ?? [];
  const written = texts.length > 0 ? JSON.stringify(getProject()) : "";
  return texts.filter((text) => !written.includes(JSON.stringify(text)));
}

/** A cell, a name or a command is no edit until Enter. This keeps its text through a crash, and offers it back. */
export function UnenteredText({ project }: { project: string }) {
  const t = useT();
  const key = `unentered.${project}`;
  const [left, setLeft] = useState(() => leftFromLastTime(key));
  useEffect(() => {
    const keep = () => {
      const texts = [...left, ...heldBackText()];
      if (JSON.stringify(texts) !== JSON.stringify(getSetting(key) ?? [])) setSetting(key, texts);
    };
    keep();
    const timer = setInterval(keep, LOOK_MS);
    return () => clearInterval(timer);
  }, [key, left]);

  if (left.length === 0) return null;
  const text = left.join("\n");
  return (
    <div className="project-trouble" data-mild role="alert">
      <PencilLine size={18} />
      <div>
        <strong>{t("unentered")}</strong>
        <p>{text}</p>
      </div>
      <Button onClick={() => navigator.clipboard.writeText(text).catch(showError)}>
        {t("copyText")}
      </Button>
      <Button onClick={() => setLeft([])}>{t("discardText")}</Button>
    </div>
  );
}
