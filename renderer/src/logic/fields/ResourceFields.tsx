import type { ResourceChange } from "@casewright/schemas";
import type { Cursor } from "../cursor";
import { useT } from "../messages";
import { AmountInput } from "./AmountInput";
import { BoundField } from "./basic";

export function ResourceFields({ of }: { of: Cursor<ResourceChange> }) {
  const t = useT();
  return (["hp", "san"] as const).map((id) => (
    <BoundField key={id} of={of.key(id)} label={t(`${id}Change`)} inline>
      <AmountInput of={of.key(id)} label={t(`${id}Change`)} dice />
    </BoundField>
  ));
}
