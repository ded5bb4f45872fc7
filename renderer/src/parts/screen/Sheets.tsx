/** The numbers of a person, and of an investigator. */
import { RESOURCE_NAMES } from "@casewright/engine/player";
import { nameOf } from "@casewright/engine/prose";
import { checkLine, sanityLine } from "@casewright/engine/screen";
import { derivedFigures, formatSt } from "@casewright/engine/sheet";
import type { Investigator, Npc } from "@casewright/schemas";
import { KeeperOnly } from "../../ui/KeeperOnly";
import { SkillList } from "../play";
import { BotLine } from "./Copy";
import { useGame } from "./context";
import { NumberSetter } from "./fields";
import { useT } from "./messages";
import { Aloud } from "./Notes";

/** A person's hit points, such as `9/13`. */
export function useHealth() {
  const { program, health } = useGame();
  return (id: string) => {
    const most = (program.things.get(id)?.record as Npc | undefined)?.hp;
    return most && `${health.get(id)}/${most}`;
  };
}

export function StatBlock({ id, open }: { id: string; open?: boolean }) {
  const t = useT();
  const { program, voice } = useGame();
  const { language } = voice;
  const npc = program.things.get(id)?.record as Npc;
  const { armor, skills, sanity, attacks = [] } = npc;
  const health = useHealth()(id);
  if (!health && !skills && !sanity && attacks.length === 0) return null;
  const figures = [
    health && `${RESOURCE_NAMES.hp[language]} ${health}`,
    armor && `${t("armor")} ${armor}`,
    sanity && `${t("firstSight")} ${sanity}`,
  ];
  return (
    <details className="screen-stats" open={open}>
      <summary>{[t("statBlock"), ...figures].filter(Boolean).join(" · ")}</summary>
      {skills && <SkillList skills={skills} />}
      <p className="muted">
        {derivedFigures(npc)
          .map(({ name, value }) => `${name[language]} ${value}`)
          .join(" · ")}
      </p>
      {[...attacks.entries()].map(([position, { name, skill, damage }]) => (
        <div key={position} className="play-offers">
          <b>{name}</b> {skill}% ·{" "}
          {typeof damage === "object" ? nameOf(program.scenario, damage.variable) : damage}
          <BotLine line={checkLine({ skill: name, value: skill })} />
        </div>
      ))}
      {sanity && (
        <div>
          <BotLine line={sanityLine(sanity)} />
        </div>
      )}
    </details>
  );
}

export function MemberSheet({ investigator }: { investigator: Investigator }) {
  const t = useT();
  const { program, view, voice, language } = useGame();
  const { id, name, background, handout } = investigator;
  const member = program.members.find(({ record }) => record.id === id);
  const now = view.party.find((each) => each.id === id);
  const { hp, san, skills = {} } = now ?? investigator;
  return (
    <>
      {member && (
        <ul className="screen-rows">
          {(["hp", "san", "mp"] as const).map((resource) => (
            <li key={resource}>
              <span>{RESOURCE_NAMES[resource][voice.language]}</span>
              <NumberSetter slot={member[resource]} />
            </li>
          ))}
        </ul>
      )}
      <SkillList skills={skills} />
      <div>
        <BotLine
          line={formatSt({ id, name, hp, san, skills }, language).text}
          label={t("sheetLine")}
        />
      </div>
      <Aloud text={background} what={t("background")} />
      {handout && (
        <KeeperOnly title={t("privateHandout", { name })}>
          <Aloud text={handout} what={t("handoutOf", { name })} />
        </KeeperOnly>
      )}
    </>
  );
}
