/** WordprocessingML by local names, since programs differ in their prefixes. */
import { parseXml, XmlElement } from "@rgrove/parse-xml";

export type Element = XmlElement;

const local = (name: string) => name.slice(name.indexOf(":") + 1);

export const nameOf = (element: Element) => local(element.name);

export const childrenOf = (element: Element | undefined, name?: string): Element[] =>
  element?.children.filter(
    (node): node is Element => node instanceof XmlElement && (!name || nameOf(node) === name),
  ) ?? [];

/** The first element down this path of names. */
export const child = (element: Element | undefined, ...path: string[]) =>
  path.reduce<Element | undefined>((parent, name) => childrenOf(parent, name)[0], element);

export function attribute(element: Element | undefined, name: string): string | undefined {
  for (const key in element?.attributes) if (local(key) === name) return element.attributes[key];
  return undefined;
}

export const setting = (element: Element | undefined, ...path: string[]) =>
  attribute(child(element, ...path), "val");

export const descendants = (element: Element | undefined, name: string): Element[] =>
  childrenOf(element).flatMap((one) => (nameOf(one) === name ? one : descendants(one, name)));

/** Some programs write control characters, which XML forbids. */
export const rootOf = (bytes: Uint8Array) =>
  parseXml(
    new TextDecoder().decode(bytes).replace(/[^\P{Cc}\t\r\n]|&#(?:x[1]?[0-8bcef]|[0-8]);/giu, ""),
    {
      ignoreUndefinedEntities: true,
    },
  ).root ?? undefined;
