import { STANDARD_SKILLS, skillKey } from "@casewright/engine/rules";
import { derivedFigures, MAX_SKILL, writtenSkills } from "@casewright/engine/sheet";
import { useLanguage } from "../../i18n";
import { Field, NumberInput } from "../../ui";
import { fieldProps } from "../../workbench";
import { type SheetProps, setSkill, sheetAddress, useSheetLanguage } from "./sheet-edits";

const CHARACTERISTICS = STANDARD_SKILLS.filter(({ characteristic }) => characteristic);

function DerivedFigures({ sheet }: Pick<SheetProps, "sheet">) {
  const language = useLanguage();
  // An investigator's MP has a field of its own.
  const derived = derivedFigures({ skills: Object.fromEntries(writtenSkills(sheet)) }).filter(
    ({ name }) => !("san" in sheet && name.en === "Magic points"),
  );
  if (derived.length === 0) return null;
  return (
    <p className="sheet-derived muted">
      {derived.map(({ name, value }) => (
        <span key={name.en}>
          {name[language]} <b>{value}</b>
        </span>
      ))}
    </p>
  );
}

export function Characteristics({ at, sheet }: SheetProps) {
  const language = useLanguage();
  const sheetLanguage = useSheetLanguage();
  const written = new Map(writtenSkills(sheet).map((entry) => [skillKey(entry[0]), entry]));
  return (
    <>
      <div className="sheet-grid">
        {CHARACTERISTICS.map((skill) => {
          const [name = skill[sheetLanguage], value] = written.get(skill.zh) ?? [];
          const field = fieldProps(sheetAddress(at, "skills", name));
          return (
            <Field key={skill.zh} label={skill[language]} inline {...field}>
              <NumberInput
                value={value}
                min={0}
                max={MAX_SKILL}
                placeholder="0"
                onChange={(next) => setSkill(at, name, next)}
              />
            </Field>
          );
        })}
      </div>
      <DerivedFigures sheet={sheet} />
    </>
  );
}
