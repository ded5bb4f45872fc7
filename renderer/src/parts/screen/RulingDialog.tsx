import { slotName, valueText } from "@casewright/engine/debug";
import { readTimeOfDay } from "@casewright/engine/format";
import type { Ruling } from "@casewright/engine/play";
import type { SlotKind } from "@casewright/engine/program";
import { describeDuration, nameOf, plainText } from "@casewright/engine/prose";
import { parseDice, parseSanity } from "@casewright/engine/rules";
import { type Deed, parseCheck, ruleMet, ruleThat, ruleValue } from "@casewright/engine/screen";
import { type Effect, PLAYER, type TableName } from "@casewright/schemas";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button";
import { useGame } from "./context";
import { Dialog } from "./Dialog";
import { Entered, NumberSetter, Pick, wholeNumber } from "./fields";
import { useT } from "./messages";
import { Lacks } from "./Words";

interface Row {
  key: string | number;
  name: string;
  tools: ReactNode;
}

const MOST_ROWS = 60;

/** A list that is narrowed by typing, once it is long enough to need that. */
function Rows({ rows }: { rows: Row[] }) {
  const t = useT();
  const [query, setQuery] = useState("");
  const found = rows.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
  return (
    <>
      {rows.length > 8 && (
        <input
          type="search"
          className="screen-input"
          data-native-undo
          aria-label={t("filter")}
          placeholder={t("filter")}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      {found.length === 0 && <p className="muted">{t("nothingFound")}</p>}
      <ul className="screen-rows">
        {found.slice(0, MOST_ROWS).map(({ key, name, tools }) => (
          <li key={key}>
            <span>{name}</span>
            {tools}
          </li>
        ))}
      </ul>
      {found.length > MOST_ROWS && (
        <p className="muted">{t("more", { count: found.length - MOST_ROWS })}</p>
      )}
    </>
  );
}

function Rule({ deed, label, name }: { deed: Deed; label: string; name?: string }) {
  const { press } = useGame();
  return (
    <Button aria-label={name && `${label} ${name}`} onClick={() => press(deed)}>
      {label}
    </Button>
  );
}

function useRecords(table: TableName) {
  const { scenario } = useGame().program;
  return (scenario[table] ?? []).map(({ id = "" }) => ({ id, name: nameOf(scenario, id) }));
}

function ClueRulings() {
  const t = useT();
  const { missing, program } = useGame();
  const rows = missing.map(({ id }) => {
    const name = nameOf(program.scenario, id);
    return { key: id, name, tools: <Rule deed={ruleThat(id)} label={t("giveClue")} name={name} /> };
  });
  return <Rows rows={rows} />;
}

function ItemRulings() {
  const t = useT();
  const { carried } = useGame().scene;
  const rows = useRecords("items").map(({ id, name }) => ({
    key: id,
    name,
    tools: carried.some((thing) => thing.id === id) ? (
      <Rule deed={ruleThat({ move: { who: id, to: null } })} label={t("takeItem")} name={name} />
    ) : (
      <Rule deed={ruleThat(`${id}:held`)} label={t("giveItem")} name={name} />
    ),
  }));
  return <Rows rows={rows} />;
}

function WayRulings() {
  const t = useT();
  const { scene, program } = useGame();
  const shut = scene.location.tries.flatMap(({ move: { command }, label, standing, lacks }) =>
    command.do === "go" && standing !== "allowed" ? { command, label, lacks } : [],
  );
  if (shut.length === 0) return <p className="muted">{t("noneShut")}</p>;
  const rows = [...shut.entries()].map(([key, { command, label, lacks }]) => {
    const name = `${label} → ${nameOf(program.scenario, command.to)}`;
    const grants = lacks.map((lack) => ruleMet(program, lack)?.then);
    const opens = lacks.length > 0 && grants.every(Boolean);
    const tools = (
      <>
        <Rule deed={{ do: "rule", allow: command }} label={t("letThrough")} name={name} />
        {opens && (
          <Rule
            deed={ruleThat(...grants.flatMap((then) => then ?? []))}
            label={t("keepOpen")}
            name={name}
          />
        )}
        <Lacks lacks={lacks} />
      </>
    );
    return { key, name, tools };
  });
  return <Rows rows={rows} />;
}

function MoveRulings() {
  const t = useT();
  const { view } = useGame();
  const [who, setWho] = useState<string>(PLAYER);
  const movers = [
    { id: PLAYER, name: t("theParty") },
    ...useRecords("npcs"),
    ...useRecords("items"),
  ];
  const places = useRecords("locations").filter(({ id }) => id !== view.location.id);
  const others = [
    { id: view.location.id, name: `${view.location.name}${t("hereAside")}` },
    { id: null, name: t("offStage") },
  ];
  const rows = [...(who === PLAYER ? [] : others), ...places].map(({ id, name }) => ({
    key: String(id),
    name,
    tools: <Rule deed={ruleThat({ move: { who, to: id } })} label={t("moveTo")} name={name} />,
  }));
  return (
    <>
      <Pick label={t("whoMoves")} value={who} options={movers} onChange={setWho} />
      <Rows rows={rows} />
    </>
  );
}

function SlotRulings({ kinds }: { kinds: SlotKind[] }) {
  const { game, program, voice } = useGame();
  const { language } = voice;
  const rows = program.slots.info.flatMap(({ kind, id, max }, slot): Row[] => {
    if (!kinds.includes(kind) || id === program.scenario.clock) return [];
    const name = slotName(program, slot, language);
    const now = game.state.get(slot);
    const toggle = (value: number) => (
      <Rule
        key={value}
        name={name}
        label={`→ ${valueText(program, slot, value, language)}`}
        deed={ruleValue(game.state, slot, value)}
      />
    );
    const others = () =>
      Array.from({ length: max + 1 }, (_, value) => value).filter((value) => value !== now);
    const tools = kinds.includes("variable") ? <NumberSetter slot={slot} /> : others().map(toggle);
    return [{ key: slot, name, tools }];
  });
  return <Rows rows={rows} />;
}

const SPANS = [10, 30, 60, 120, 240, 480];

function TimeRulings() {
  const t = useT();
  const { program, voice } = useGame();
  const pass = (add: number) => ruleThat({ variable: { id: program.scenario.clock ?? "", add } });
  const until = (text: string): Ruling | undefined => {
    const wait = readTimeOfDay(text);
    return wait === undefined ? undefined : ruleThat({ wait });
  };
  return (
    <>
      <div className="play-offers">
        {SPANS.map((span) => (
          <Rule
            key={span}
            deed={pass(span)}
            label={`+ ${plainText(describeDuration(voice, span))}`}
          />
        ))}
      </div>
      <Entered
        label={t("minutesPass")}
        example="45"
        read={(text) => {
          const minutes = wholeNumber(text);
          return minutes && minutes > 0 ? pass(minutes) : undefined;
        }}
      />
      <Entered label={t("waitUntil")} example="08:00" read={until} />
    </>
  );
}

function RollRulings() {
  const t = useT();
  const { view, actor, program } = useGame();
  const standing = view.party.filter(({ out }) => !out);
  const [who, setWho] = useState(actor);
  const everyone = standing.length > 1 ? [{ id: "", name: t("everyone") }] : [];
  const rule = (effect: Effect): Ruling =>
    who ? { ...ruleThat(effect), who } : ruleThat({ each: [effect] });
  return (
    <>
      <Pick
        label={t("whoRolls")}
        value={who}
        options={[...standing, ...everyone]}
        onChange={setWho}
      />
      <Entered
        label={t("anyCheck")}
        example={t("checkExample")}
        read={(text) => {
          const check = parseCheck(program, text);
          return check && rule({ check });
        }}
      />
      <Entered
        label={t("anySanity")}
        example="1/1d6"
        read={(text) => {
          const sanity = text.replace(/^\s*[.。]?sc/i, "").trim();
          return parseSanity(sanity) && rule({ sanity });
        }}
      />
      <Entered
        label={t("anyDamage")}
        example="1d6"
        read={(text) =>
          parseDice(text) ? rule({ resource: { hp: `-(${text.trim()})` } }) : undefined
        }
      />
    </>
  );
}

export function RulingDialog() {
  const t = useT();
  const { program } = useGame();
  const forms = {
    ruleClue: <ClueRulings />,
    ruleItem: <ItemRulings />,
    ruleWay: <WayRulings />,
    ruleMove: <MoveRulings />,
    ruleNumber: <SlotRulings kinds={["hp", "san", "mp", "npc_hp", "variable"]} />,
    ...(program.scenario.clock !== undefined && { ruleTime: <TimeRulings /> }),
    ruleRoll: <RollRulings />,
    ruleState: <SlotRulings kinds={["switch", "state", "self_switch", "beat"]} />,
  };
  const [chosen, choose] = useState<keyof typeof forms>("ruleClue");
  return (
    <Dialog title={t("ruling")}>
      <div className="screen-tabs">
        {(Object.keys(forms) as (keyof typeof forms)[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === chosen}
            onClick={() => choose(name)}
          >
            {t(name)}
          </button>
        ))}
      </div>
      <div key={chosen} className="screen-form">
        {forms[chosen]}
      </div>
      <p className="muted">{t("rulingHint")}</p>
    </Dialog>
  );
}
