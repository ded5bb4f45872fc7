import {
  aloudField,
  hasActions,
  prosePath,
  rollsAt,
  type Section,
} from "@casewright/engine/manuscript";
import { describeCondition, plainText } from "@casewright/engine/prose";
import type { Condition, Ending, Head, Item, Location } from "@casewright/schemas";
import { EyeOff, Megaphone } from "lucide-react";
import { memo, useMemo } from "react";
import { anchor, type Cursor, useEntryKeys, useRecordCursor } from "../../../parts/fields";
import { Actions, Exits } from "../../../parts/forms";
import { TextInput } from "../../../ui";
import {
  assetUrl,
  getSelection,
  reveal,
  sameRecord,
  select,
  useSteadyVoice,
} from "../../../workbench";
import { useT } from "../messages";
import { Prose } from "../prose/Prose";
import { Figures } from "./Figures";
import { Heading, stopProps } from "./Heading";
import { Margin } from "./Margin";
import { Ways } from "./Ways";

type Any = Cursor<Location & Item & Ending & Head>;

function Secrets({ of }: { of: Cursor<string[]> }) {
  const t = useT();
  const keys = useEntryKeys(of.list);
  return [...of.entries().entries()].map(([position, secret]) => (
    <div key={keys[position]} className="page-secret">
      <EyeOff size={14} data-tip={t("secretHint")} />
      <Prose of={secret} label={`${t("secret")} ${position + 1}`} />
    </div>
  ));
}

/** A description that depends on the state of play. Its conditions are edited in the inspector. */
function Variants({ of }: { of: Cursor<{ when?: Condition; text: string }[]> }) {
  const t = useT();
  const voice = useSteadyVoice();
  const keys = useEntryKeys(of.list);
  return [...of.entries().entries()].map(([position, variant]) => {
    const when = variant.key("when");
    return (
      <div key={keys[position]} className="page-aloud">
        <Megaphone size={14} data-tip={t("aloudMeans")} />
        {when.isSet && (
          <button type="button" className="ui-link" onClick={() => reveal(when.at)}>
            {t("reachedWhen") + plainText(describeCondition(voice, when.value as Condition))}
          </button>
        )}
        <Prose required of={variant.key("text")} label={`${t("aloud")} ${position + 1}`} />
      </div>
    );
  });
}

function Aloud({ of, table }: { of: Cursor<string>; table: Section["table"] }) {
  const t = useT();
  if (Array.isArray(of.value)) return <Variants of={of.as()} />;
  const hint =
    table === "head"
      ? "introHint"
      : table === "facts"
        ? "factHint"
        : table === "endings"
          ? "endingHint"
          : "aloudHint";
  return (
    <div className="page-aloud" data-empty={!of.text}>
      <Megaphone size={14} data-tip={t("aloudMeans")} />
      <Prose of={of} label={t("aloud")} placeholder={t(hint)} />
    </div>
  );
}

/** Drawn again only when the lists change, and not for each key typed in the prose above. */
const Mechanics = memo(
  ({ of, table }: { of: Any; table: Section["table"] }) => (
    <div className="page-mechanics">
      <Actions owner={of.as()} />
      {table === "locations" && <Exits of={of.as()} />}
    </div>
  ),
  (old, { of }) =>
    old.of.at.index === of.at.index &&
    (["id", "actions", "exits", "takeable", "contains"] as const).every(
      (key) => old.of.key(key).value === of.key(key).value,
    ),
);

export const SectionView = memo(({ table, index, depth, near }: Section) => {
  const t = useT();
  const of: Any = useRecordCursor(table, index);
  const { scenario } = useSteadyVoice();
  const rolls = useMemo(() => {
    if (!hasActions(table) && table !== "chapters") return undefined;
    const ofScene =
      table === "locations" || near === undefined
        ? []
        : rollsAt(scenario, { table: "locations", index: near });
    return [...rollsAt(scenario, { table, index }), ...ofScene].map(({ key }) => key).join("\n");
  }, [scenario, table, index, near]);
  const image = of.key(table === "head" ? "cover" : "image").text;
  const author = of.key("author");
  const at = { table, index, path: [] };

  return (
    <section
      className="page-section"
      data-table={table}
      data-depth={Math.min(depth, 3)}
      aria-label={of.key("title").text || of.key("name").text}
      onFocus={() => sameRecord(getSelection(), at) || select(at)}
    >
      <div className="page-text">
        <Heading
          {...{ table, index }}
          text={of.key("title").text ?? of.key("name").text}
          isHandout={of.into(["handout"]).flag}
        />
        {table === "head" && (
          <TextInput
            className="page-author"
            aria-label={t("author")}
            placeholder={t("author")}
            value={author.text}
            onChange={(text) => author.type(text || undefined)}
            {...anchor(author)}
            {...stopProps}
          />
        )}
        {image && (
          <img
            className="page-image"
            src={assetUrl(image)}
            alt={t("shownPicture")}
            data-tip={t("shownPicture")}
          />
        )}
        {table !== "chapters" && <Aloud of={of.into([aloudField(table)])} table={table} />}
        <Prose
          rich
          of={of.into(prosePath(table))}
          label={t("notes")}
          placeholder={t(rolls === undefined ? "notesHint" : "proseHint")}
          rolls={rolls}
        />
        <Secrets of={of.into(["keeper", "secrets"])} />
        {table === "npcs" && <Figures of={of.as()} />}
        <Ways {...{ table, index }} />
        {hasActions(table) && <Mechanics of={of} table={table} />}
      </div>
      <Margin {...{ table, index }} />
    </section>
  );
});
