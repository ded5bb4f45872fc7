import { recordAt, valueAt } from "@casewright/engine/draft";
import { type Curve, type Link, pointOn, type Way } from "@casewright/engine/map";
import { recordName } from "@casewright/engine/prose";
import { ArrowLeftRight, ArrowRight, LockKeyhole, Zap } from "lucide-react";
import { memo } from "react";
import { useShallow } from "zustand/shallow";
import { useLanguage } from "../../i18n";
import { problemText, SeverityIcon } from "../../parts/problems";
import { nameOrId, reveal, select, textField, useDocument, useProblemsAt } from "../../workbench";
import { viaOf } from "./exit-commands";
import { useT } from "./messages";

interface LabelProps {
  link: Link;
  curve: Curve;
  /** The positions of its two ends in the table of locations. */
  from: number;
  to: number;
  /** The direction that is selected, if either is. */
  selected: Way | undefined;
  tabIndex: number;
}

/** At the middle of its line, and no wider than the gap that a level line crosses. */
function placement(curve: Curve) {
  const { x, y } = pointOn(curve, 0.5);
  const [across, down] = [Math.abs(curve[3].x - curve[0].x), Math.abs(curve[3].y - curve[0].y)];
  const maxWidth = down < 24 && across > 50 ? Math.min(150, Math.max(60, across - 22)) : 150;
  return { left: x, top: y, maxWidth };
}

/** One name for both directions if they share it, or else a line for each. */
export const ExitLabel = memo((props: LabelProps) => {
  const { link, curve, from, to, selected } = props;
  const { forth, back } = link;
  const t = useT();
  const apart = useDocument(
    ({ scenario }) => back && viaOf(scenario, forth) !== viaOf(scenario, back),
  );
  const heading = Math.atan2(curve[3].y - curve[0].y, curve[3].x - curve[0].x);
  return (
    <div className="map-label nopan" style={placement(curve)} data-control>
      {back && apart ? (
        <>
          <ExitButton {...props} way={forth} heading={heading} />
          <ExitButton {...props} way={back} heading={heading + Math.PI} from={to} to={from} />
        </>
      ) : (
        <ExitButton {...props} way={forth} back={back} />
      )}
      {selected && back && !apart && (
        <button
          type="button"
          className="map-label-swap"
          aria-label={t("otherWay")}
          data-tip={t("otherWay")}
          onClick={() => select((selected === forth ? back : forth).at)}
        >
          <ArrowLeftRight size={12} />
        </button>
      )}
    </div>
  );
});

interface ButtonProps extends Pick<LabelProps, "from" | "to" | "selected" | "tabIndex"> {
  way: Way;
  back?: Way;
  /** In radians, if it shows which way it leads. */
  heading?: number;
}

const ExitButton = memo(({ way, back, heading, from, to, selected, tabIndex }: ButtonProps) => {
  const t = useT();
  const names = useDocument(
    useShallow(({ scenario }) => ({
      via: viaOf(scenario, way),
      from: nameOrId(scenario.locations?.[from]),
      to: nameOrId(scenario.locations?.[to]),
    })),
  );
  const other = back ?? way;
  const language = useLanguage();
  const problems = [
    ...useProblemsAt("locations", way.at.index, way.at.path),
    ...useProblemsAt("locations", other.at.index, other.at.path),
  ];
  const finding = problems.find((problem) => "remark" in problem);
  const locked = [way, other].find(({ conditional }) => conditional);
  const label = t(back ? "twoWayLabel" : "exitLabel", names);
  const spoken = locked ? t("conditionalLabel", { label }) : label;
  const isSelected = selected === way || selected === other;
  // The direction with a trap or a condition is the one that there is something to say about.
  const choose = () => isSelected || select((finding ?? locked ?? way).at);

  return (
    <button
      type="button"
      tabIndex={tabIndex}
      aria-label={spoken}
      aria-pressed={isSelected}
      data-kind={locked ? "conditional" : "exit"}
      data-faulty={problems.some(({ severity }) => severity === "error") || undefined}
      data-trap={finding && ""}
      data-tip={finding ? problemText(finding, language) : spoken}
      onClick={choose}
      onFocus={choose}
      onContextMenu={choose}
    >
      {finding && <SeverityIcon severity="warning" />}
      {locked && <LockKeyhole size={12} />}
      <span className="truncate">{names.via || "…"}</span>
      {heading !== undefined && <ArrowRight size={12} style={{ rotate: `${heading}rad` }} />}
    </button>
  );
});

/** Names the action or record whose effect moves the player, and leads to that effect. */
export const JumpLabel = memo(({ link, curve, to, tabIndex }: LabelProps) => {
  const { at } = link.forth;
  const t = useT();
  const language = useLanguage();
  const names = useDocument(
    useShallow(({ scenario }) => ({
      owner: recordName({ scenario, language }, at.table, at.index),
      verb: textField(valueAt(recordAt(scenario, at), at.path.slice(0, 2)), "verb") ?? "",
      to: nameOrId(scenario.locations?.[to]),
    })),
  );
  const { x: left, y: top } = curve[0];
  return (
    <div
      className="map-label nopan"
      style={link.kind === "arrival" ? { left, top, maxWidth: 110 } : placement(curve)}
      data-control
    >
      <button
        type="button"
        tabIndex={tabIndex}
        aria-label={t("jumpLabel", names)}
        data-kind="jump"
        data-tip={t("jumpLabel", names)}
        onClick={() => reveal(at)}
      >
        <Zap size={11} />
        <span className="truncate">{names.verb || names.owner}</span>
      </button>
    </div>
  );
});
