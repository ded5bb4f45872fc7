import { recordsByName } from "@casewright/engine/analysis";
import type { Keeper } from "@casewright/schemas";
import { KeeperOnly } from "../../ui/KeeperOnly";
import { Picture } from "../play/Media";
import { Copy } from "./Copy";
import { useGame } from "./context";
import { useT } from "./messages";
import { Prose } from "./Prose";

/** Words for the players, and the press that copies them. */
export function Aloud({ text, what, image }: { text?: string; what: string; image?: string }) {
  if (!text && !image) return null;
  return (
    <div className="screen-aloud">
      <div>
        {text && <p className="play-prose">{text}</p>}
        <Picture path={image} />
      </div>
      {text && <Copy text={text} what={what} />}
    </div>
  );
}

function Related({ name }: { name: string }) {
  const { program, show } = useGame();
  const [at] = recordsByName(program.scenario, new Set([name])).get(name) ?? [];
  if (!at) return <span>{name}</span>;
  return (
    <button type="button" className="screen-link" onClick={() => show({ name: "lookup", at })}>
      {name}
    </button>
  );
}

/** What no player gets. */
export function Notes({ blocks, reward }: { blocks: (Keeper | undefined)[]; reward?: string }) {
  const t = useT();
  const notes = blocks.flatMap((block) => block?.notes || []);
  if (reward) notes.push(`**${t("reward")}**\n\n${reward}`);
  const secrets = blocks.flatMap((block) => block?.secrets ?? []);
  const enables = blocks.flatMap((block) => block?.enables ?? []);
  const related = [...new Set(blocks.flatMap((block) => block?.related ?? []).map((r) => r.name))];
  if (notes.length + secrets.length + enables.length + related.length === 0) return null;
  const lines = (label: string, texts: string[]) =>
    [...texts.entries()].map(([position, text]) => (
      <p key={position} className="screen-secret">
        <b>{label}</b>
        {text}
      </p>
    ));
  return (
    <KeeperOnly>
      {notes.length > 0 && <Prose text={notes.join("\n\n")} />}
      {lines(t("secret"), secrets)}
      {lines(t("enables"), enables)}
      {related.length > 0 && (
        <p className="screen-secret">
          <b>{t("related")}</b>
          {related.map((name) => (
            <Related key={name} name={name} />
          ))}
        </p>
      )}
    </KeeperOnly>
  );
}
