import type { ResourceChange } from "@casewright/schemas";
import { BoundField, type Cursor } from "../../fields";
import { useT } from "../messages";
import { AmountInput } from "./AmountInput";

export function ResourceFields({ of }: { of: Cursor<ResourceChange> }) {
  const t = useT();
  return (["hp", "san"] as const).map((id) => (
    <BoundField key={id} of={of.key(id)} label={t(`${id}Change`)} inline>
      <AmountInput of={of.key(id)} label={t(`${id}Change`)} dice />
    </BoundField>
  ));
}
