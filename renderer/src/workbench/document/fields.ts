import type { Address } from "@casewright/schemas";

export const fieldKey = ({ table, index, path }: Address) => [table, index, ...path].join("/");

/** Marks the element that edits an address, so that `reveal` can find it. */
export const fieldProps = (address: Address) => ({ "data-field": fieldKey(address) });
