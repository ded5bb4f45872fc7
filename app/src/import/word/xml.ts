/** WordprocessingML by local names, since programs differ in their prefixes. */
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { checkLimit } from "../refusals";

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

/** Before parsing, which takes thirty times the text's size. The exact count comes after. */
function checkLength(xml: string): void {
  let characters = 0;
  for (const [, text = ""] of xml.matchAll(/<(?:\w+:)?t(?: [^<>]*)?>([^<]+)/g)) {
    characters += text.includes("&") ? text.replace(/&#?\w+;/g, "&").length : text.length;
    checkLimit("characters", characters);
  }
}

export function rootOf(bytes: Uint8Array): Element | undefined {
  const xml = new TextDecoder().decode(bytes);
  checkLength(xml);
  // Some programs write control characters, which XML forbids.
  const allowed = xml.replace(/[^\P{Cc}\t\r\n]|&#(?:x[1]?[0-8bcef]|[0-8]);/giu, "");
  return parseXml(allowed, { ignoreUndefinedEntities: true }).root ?? undefined;
}
