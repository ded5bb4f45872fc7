import type { OfferView } from "@casewright/engine/play";
import type { Command } from "@casewright/schemas";
import { Dices } from "lucide-react";
import { usePlay } from "./context";

type Offered = Pick<OfferView, "command" | "skill" | "members" | "by"> & { label?: string };

/** For a check that one member makes: all who could, the best first. */
const rollersOf = ({ skill, members = [], by }: Offered) => (skill && !by ? members : []);

/** A check goes to whoever is best at it, and anything else to the chosen member, if they may do it. */
export function commandFor(offer: Offered, actor: string | undefined): Command {
  const isTheirs = offer.members?.some(({ id }) => id === actor) && rollersOf(offer).length === 0;
  return isTheirs && actor ? { ...offer.command, who: actor } : offer.command;
}

/** In an offer's button: its skill, and who would roll it. */
export function RollTag({ offer }: { offer: Offered }) {
  const { t } = usePlay();
  const { skill, by } = offer;
  const [best] = rollersOf(offer);
  if (!skill) return null;
  const name = best?.skill ?? skill;
  // An imported check is named for its skill.
  const parts = [
    name !== offer.label && name,
    best && `${best.name} ${best.value ?? ""}`,
    by && t(by),
  ];
  return (
    <small>
      <Dices size={12} />
      {parts.filter(Boolean).join(" · ")}
    </small>
  );
}

/** Beside an offer's button: one press for each other member. */
export function OtherRollers({ offer, name }: { offer: Offered; name: string }) {
  const { t, onCommand } = usePlay();
  return rollersOf(offer)
    .slice(1)
    .map((member) => (
      <button
        key={member.id}
        type="button"
        className="play-button play-roller"
        aria-label={t("doneBy", { name: member.name, what: name })}
        onClick={() => onCommand({ ...offer.command, who: member.id })}
      >
        {member.name} <b>{member.value}</b>
      </button>
    ));
}
