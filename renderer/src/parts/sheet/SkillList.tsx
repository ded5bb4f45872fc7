import { fieldsOf } from "@casewright/engine/draft";
import { STANDARD_SKILLS, skillKey, standardSkill } from "@casewright/engine/rules";
import { baseValue, MAX_SKILL } from "@casewright/engine/sheet";
import { Plus, RotateCcw, X } from "lucide-react";
import { type KeyboardEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button, IconButton, NumberInput, SearchInput, Section, Segmented } from "../../ui";
import { fieldProps } from "../../workbench";
import { useMatcher } from "../pickers";
import { useT } from "./messages";
import { type SheetProps, setSkill, sheetAddress, useSheetLanguage } from "./sheet-edits";

function spellings(name: string): string[] {
  const standard = standardSkill(name);
  return standard ? [name, standard.zh, standard.en, ...standard.aliases] : [name];
}

export function SkillList({ at, sheet }: SheetProps) {
  const t = useT();
  const language = useSheetLanguage();
  const [shown, setShown] = useState<"listed" | "all">("listed");
  const [query, setQuery] = useState("");
  // A row stays while its number is being retyped, though an empty one is not on the sheet.
  const [editing, setEditing] = useState<string[]>();
  const list = useRef<HTMLUListElement>(null);
  const wanted = query.trim();
  const score = useMatcher(wanted !== "")(wanted);

  const listed = Object.keys(fieldsOf(sheet.skills)).filter(
    (name) => !standardSkill(name)?.characteristic,
  );
  const byKey = new Map(listed.toReversed().map((name) => [skillKey(name), name]));
  const all = [
    ...STANDARD_SKILLS.filter(({ characteristic }) => !characteristic).map(
      (skill) => byKey.get(skill.zh) ?? skill[language],
    ),
    ...listed.filter((name) => !standardSkill(name)),
  ];
  const found = () =>
    all
      .map((name) => ({ name, fit: Math.max(...spellings(name).map((text) => score(text))) }))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit)
      .map(({ name }) => name);
  const names = editing ?? (wanted ? found() : shown === "all" ? all : listed);
  const isNew = wanted !== "" && !standardSkill(wanted) && !byKey.has(skillKey(wanted));

  const focusFirst = () => list.current?.querySelector("input")?.select();
  function addCustom() {
    flushSync(() => setSkill(at, wanted, 1));
    focusFirst();
  }
  function enterList({ key }: KeyboardEvent) {
    if (key !== "Enter") return;
    if (names.length > 0) focusFirst();
    else if (isNew) addCustom();
  }

  return (
    <Section
      title={t("skills")}
      count={listed.length}
      {...fieldProps(sheetAddress(at, "skills"))}
      actions={
        <Segmented
          label={t("shown")}
          value={shown}
          onChange={setShown}
          options={(["listed", "all"] as const).map((value) => ({ value, label: t(value) }))}
        />
      }
    >
      <SearchInput
        placeholder={t("search")}
        value={query}
        onChange={setQuery}
        onKeyDown={enterList}
      />
      {names.length > 0 && (
        <div className="sheet-headings sheet-figure" aria-hidden>
          <span>{t("baseHeading")}</span>
          <span>{t("valueHeading")}</span>
          <span>{t("columns")}</span>
        </div>
      )}
      <ul className="sheet-skills" ref={list}>
        {names.map((name) => (
          <SkillRow
            key={name}
            {...{ at, sheet, name }}
            onEditing={(active) => setEditing(active ? names : undefined)}
          />
        ))}
      </ul>
      {names.length === 0 && !wanted && (
        <p className="muted">{t(at.table === "npcs" ? "noPersonSkills" : "noSkills")}</p>
      )}
      {isNew && (
        <Button size="sm" icon={Plus} onClick={addCustom}>
          <span className="truncate">{t("addSkill", { name: wanted })}</span>
        </Button>
      )}
    </Section>
  );
}

interface SkillRowProps extends SheetProps {
  name: string;
  onEditing: (active: boolean) => void;
}

function SkillRow({ at, sheet, name, onEditing }: SkillRowProps) {
  const t = useT();
  const skills = fieldsOf(sheet.skills);
  const isListed = Object.hasOwn(skills, name);
  const value = isListed && typeof skills[name] === "number" ? skills[name] : undefined;
  const base = baseValue(sheet, name);
  const rolled = value ?? base;
  const isStandard = standardSkill(name) !== undefined;
  return (
    <li data-listed={isListed} {...fieldProps(sheetAddress(at, "skills", name))}>
      <span className="truncate">{name}</span>
      <span className="sheet-figure" data-tip={t("base", { value: base })}>
        {isStandard && `${base}%`}
      </span>
      <NumberInput
        aria-label={name}
        value={value}
        min={0}
        max={MAX_SKILL}
        placeholder={String(base)}
        onChange={(next) => setSkill(at, name, next)}
        onFocus={() => onEditing(true)}
        onBlur={() => onEditing(false)}
      />
      <span className="sheet-figure" data-tip={t("columnsTip")}>
        {Math.floor(rolled / 2)} / {Math.floor(rolled / 5)}
      </span>
      {isListed && (
        <IconButton
          size="sm"
          tabIndex={-1}
          icon={isStandard ? RotateCcw : X}
          label={t(isStandard ? "reset" : "remove", { name })}
          onClick={() => setSkill(at, name, undefined)}
        />
      )}
    </li>
  );
}
