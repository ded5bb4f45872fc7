import { recordAt } from "@casewright/engine/draft";
import { describeCondition, plainText } from "@casewright/engine/prose";
import { type Address, type Condition, type Path, tagCondition } from "@casewright/schemas";
import { Pencil, X } from "lucide-react";
import { createContext, type MouseEvent, use, useEffect, useRef } from "react";
import { Checkbox, IconButton, NumberInput, Select } from "../../../ui";
import { useDocument, useVoice } from "../../../workbench";
import {
  anchor,
  type Cursor,
  focusInside,
  type Opened,
  Problems,
  samePath,
  useEntryKeys,
} from "../../fields";
import { SentenceText } from "../../pickers";
import { Composer } from "../composer/Composer";
import type { FormSpec } from "../composer/recipe";
import { InlineEditor } from "../InlineEditor";
import { useT } from "../messages";
import { useOwningEvent } from "../owning-event";
import { CONDITION_FORMS, conditionRecipes } from "./forms";
import {
  GROUP_KINDS,
  type GroupKind,
  groupKind,
  isAlways,
  listKey,
  regrouped,
  throughNegations,
  withCondition,
} from "./groups";
import { typedCondition } from "./typed";

/** The one condition of a builder whose fields are open. */
export const OpenCondition = createContext<[Opened | undefined, (opened?: Opened) => void]>([
  undefined,
  () => {},
]);

interface AdderProps {
  of: Pick<Cursor<unknown>, "at">;
  placeholder?: string;
  /** Writes the condition, and returns its path. */
  add(condition: Condition): Path;
}

/** Words that are no condition yet cannot be saved, but wait in their line for the author's return. */
const unfinished = new Map<string, string>();

const useDraftKey = (at: Address) =>
  useDocument(({ scenario }) =>
    [scenario.id, at.table, recordAt(scenario, at)?.id ?? at.index, ...at.path].join("/"),
  );

function ConditionAdder({ of, placeholder, add }: AdderProps) {
  const t = useT();
  const [, setOpened] = use(OpenCondition);
  const draft = useDraftKey(of.at);
  return (
    <Composer
      initialText={unfinished.get(draft)}
      onLeave={(text) => void (text ? unfinished.set(draft, text) : unfinished.delete(draft))}
      label={t("addCondition")}
      placeholder={placeholder ?? `+ ${t("addCondition")}`}
      recipes={conditionRecipes(useOwningEvent(of.at))}
      onInsert={(condition, opens) => {
        const path = add(condition);
        setOpened(opens ? { path, takesFocus: true } : undefined);
      }}
      widen={(text, found) => [...typedCondition(text, add), ...found]}
    />
  );
}

interface NodeProps {
  of: Cursor<Condition>;
  onRemove(): void;
}

function ConditionNode({ of, onRemove }: NodeProps) {
  const negations = throughNegations(of.value);
  const inner = of.into<Condition>(negations);
  const negated = negations.length % 2 === 1;
  const negate = () =>
    of.update(() => (negations.length > 0 ? of.into(["not"]).value : { not: of.value }));
  const kind = groupKind(inner.value);
  const remove = ({ currentTarget }: MouseEvent) => {
    // The button goes with its row, and the focus would be lost with it.
    const builder = currentTarget.closest(".conditions");
    requestAnimationFrame(() => [...(builder?.querySelectorAll("textarea") ?? [])].at(-1)?.focus());
    onRemove();
  };
  const parts = { of, inner, negated, negate, onRemove: remove };
  if (tagCondition(inner.value)?.kind === "anyone") return <Anyone {...parts} />;
  return kind ? <Group {...parts} kind={kind} /> : <Leaf {...parts} />;
}

interface PartProps {
  of: Cursor<Condition>;
  onRemove(event: MouseEvent): void;
  /** What is left under any `not`s. */
  inner: Cursor<Condition>;
  negated: boolean;
  negate(): void;
}

function Leaf({ of, inner, negated, negate, onRemove }: PartProps) {
  const t = useT();
  const [opened, setOpened] = use(OpenCondition);
  const button = useRef<HTMLButtonElement>(null);
  const sentence = describeCondition(useVoice(), (of.value ?? null) as Condition);
  const name = plainText(sentence);
  const kind = tagCondition(inner.value)?.kind;
  const form = kind && (CONDITION_FORMS[kind] as FormSpec<Condition>);
  const isOpen = form && opened && samePath(opened.path, of.path);
  return (
    <div className="condition" {...(!isOpen && anchor(of))}>
      <div className="logic-line">
        <span className="logic-sentence">
          <SentenceText sentence={sentence} />
        </span>
        {form && (
          <IconButton
            ref={button}
            className="condition-edit"
            icon={Pencil}
            size="sm"
            label={t("editThis", { name })}
            data-tip={undefined}
            aria-expanded={Boolean(isOpen)}
            onClick={() => setOpened(isOpen ? undefined : { path: of.path, takesFocus: true })}
          />
        )}
        <IconButton
          icon={X}
          size="sm"
          label={t("remove", { name })}
          data-tip={t("delete")}
          onClick={onRemove}
        />
      </div>
      {isOpen ? (
        <div {...anchor(of)}>
          <InlineEditor
            label={t("condition")}
            takesFocus={opened.takesFocus}
            onClose={() => {
              button.current?.focus();
              setOpened();
            }}
          >
            <form.Fields of={inner} />
            <Checkbox label={t("negate")} checked={negated} onChange={negate} />
          </InlineEditor>
        </div>
      ) : (
        <Problems at={of.at} />
      )}
    </div>
  );
}

/** A box that has just been added is typed in at once. */
function useNewBox({ path }: Cursor<Condition>) {
  const [opened] = use(OpenCondition);
  const box = useRef<HTMLDivElement>(null);
  const isNew = opened?.takesFocus && samePath(opened.path, path);
  useEffect(() => {
    if (isNew) focusInside(box.current?.lastElementChild);
  }, [isNew]);
  return box;
}

function Anyone({ of, inner, negated, negate, onRemove }: PartProps) {
  const t = useT();
  return (
    <div className="condition-group" ref={useNewBox(of)} {...anchor(of)}>
      <div className="field-joined">
        <span className="spacer">{t("anyoneWho")}</span>
        <Checkbox label={t("negateGroup")} checked={negated} onChange={negate} />
        <IconButton icon={X} size="sm" label={t("removeGroup")} onClick={onRemove} />
      </div>
      <div className="condition-members">
        <Sole of={inner.into(["anyone"])} blank={{ all: [] }} />
      </div>
    </div>
  );
}

/** One condition. Adding a second makes them a group. `empty` says what having none means. */
export function Sole({
  of,
  blank,
  empty,
}: {
  of: Cursor<Condition>;
  blank: unknown;
  empty?: string;
}) {
  const t = useT();
  const none = isAlways(of.value);
  const isGroup = !none && groupKind(of.into(throughNegations(of.value)).value);
  return (
    <>
      {!none && <ConditionNode of={of} onRemove={() => of.update(() => blank)} />}
      {!isGroup && (
        <ConditionAdder
          of={of}
          placeholder={none && empty ? t("noCondition", { meaning: empty }) : undefined}
          add={(condition) => {
            const [whole, path] = withCondition(of.value, condition);
            of.update(() => whole);
            return [...of.path, ...path];
          }}
        />
      )}
    </>
  );
}

function Group({ of, inner, kind, negated, negate, onRemove }: PartProps & { kind: GroupKind }) {
  const t = useT();
  const box = useNewBox(of);
  const members = inner.into<Condition[]>([listKey(kind)]);
  const count = inner.into<number>(["at_least"]);
  return (
    <div className="condition-group" ref={box} {...anchor(of)}>
      <div className="field-joined">
        <GroupSelect value={kind} onChange={(to) => inner.update((now) => regrouped(now, to))} />
        {kind === "at_least" && (
          <NumberInput
            className="field-narrow"
            aria-label={t("howMany")}
            min={0}
            required
            value={count.number}
            onChange={(value) => value !== undefined && count.type(value)}
          />
        )}
        <Checkbox label={t("negateGroup")} checked={negated} onChange={negate} />
        <IconButton icon={X} size="sm" label={t("removeGroup")} onClick={onRemove} />
      </div>
      <Problems at={inner.at} except={(rest) => rest.length > 1} />
      <div className="condition-members">
        <Members of={members} remove={(index) => members.into([index]).set(undefined)} />
      </div>
    </div>
  );
}

export function GroupSelect(props: { value: GroupKind; onChange(kind: GroupKind): void }) {
  const t = useT();
  const options = GROUP_KINDS.map((value) => ({ value, label: t(value) }));
  return (
    <Select className="condition-mode" aria-label={t("groupRule")} {...props} options={options} />
  );
}

interface MembersProps {
  of: Cursor<Condition[]>;
  placeholder?: string;
  remove(index: number): void;
}

export function Members({ of, placeholder, remove }: MembersProps) {
  const [, setOpened] = use(OpenCondition);
  const keys = useEntryKeys(of.list);
  return (
    <>
      {[...of.entries().entries()].map(([index, member]) => (
        <ConditionNode
          key={keys[index]}
          of={member}
          onRemove={() => {
            setOpened();
            remove(index);
          }}
        />
      ))}
      <ConditionAdder
        of={of}
        placeholder={placeholder}
        add={(condition) => {
          of.append(condition);
          return [...of.path, of.list.length];
        }}
      />
    </>
  );
}
