/** How a paragraph or a run looks, once its styles are applied. */
import { attribute, child, childrenOf, type Element, nameOf, setting } from "./xml";

export interface Look {
  /** The paragraph style's name, in lower case. */
  style?: string;
  /** From 1. Body text is 0. */
  level?: number;
  centred?: boolean;
  list?: string;
  depth?: number;
  size?: number;
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  /** In the face that Chinese headings have in place of bold. */
  heavy?: boolean;
  coloured?: boolean;
  highlighted?: boolean;
  underlined?: boolean;
}

const isOn = (value = "1") => !["0", "false", "off", "none"].includes(value);

/** What a `pPr` or an `rPr` says itself. */
function ownLook(properties: Element | undefined): Look {
  const look: Look = {};
  for (const one of childrenOf(properties)) {
    const [name, value] = [nameOf(one), attribute(one, "val")];
    if (name === "b") look.bold = isOn(value);
    else if (name === "i") look.italic = isOn(value);
    else if (name === "strike" || name === "dstrike") look.struck ||= isOn(value);
    else if (name === "u") look.underlined = isOn(value);
    else if (name === "highlight") look.highlighted = isOn(value);
    else if (name === "color") look.coloured = !/^(auto|([0-4].)\2\2)$/.test(value ?? "auto");
    else if (name === "rFonts" && attribute(one, "eastAsia"))
      look.heavy = /^(黑[体體]|simhei)$/i.test(attribute(one, "eastAsia") ?? "");
    else if (name === "sz" && Number(value) > 0) look.size = Number(value) / 2;
    else if (name === "jc") look.centred = value === "center";
    else if (name === "outlineLvl") look.level = (Number(value) + 1) % 10 || 0;
    else if (name === "numPr") {
      const [list, depth] = [setting(one, "numId"), Number(setting(one, "ilvl"))];
      Object.assign(look, list && { list }, depth >= 0 && depth < 9 && { depth });
    }
  }
  return look;
}

export class Styles {
  readonly #elements = new Map<string | undefined, Element>();
  readonly #looks = new Map<string | undefined, Look>();
  readonly #defaults: Look;
  readonly #normal: string | undefined;

  constructor(root: Element | undefined) {
    for (const style of childrenOf(root, "style")) {
      const id = attribute(style, "styleId") ?? "";
      this.#elements.set(id, style);
      if (attribute(style, "type") === "paragraph" && isOn(attribute(style, "default") ?? "0"))
        this.#normal = id;
    }
    this.#defaults = { size: 10, ...ownLook(child(root, "docDefaults", "rPrDefault", "rPr")) };
  }

  ofParagraph(properties: Element | undefined): Look {
    const style = this.#named(setting(properties, "pStyle") ?? this.#normal);
    return { ...this.#defaults, ...style, ...ownLook(properties) };
  }

  ofRun(properties: Element | undefined, paragraph: Look): Look {
    if (!properties) return paragraph;
    return { ...paragraph, ...this.#named(setting(properties, "rStyle")), ...ownLook(properties) };
  }

  #named(id: string | undefined): Look {
    const known = this.#looks.get(id);
    if (known || !id) return known ?? {};
    // A style may be based on itself.
    this.#looks.set(id, {});
    const element = this.#elements.get(id);
    const style = (setting(element, "name") ?? id).toLowerCase();
    const level = Number(/^(?:heading|标题|標題) ?([1-9])$/.exec(style)?.[1]);
    const look = {
      ...this.#named(setting(element, "basedOn")),
      ...(level > 0 && { level }),
      ...ownLook(child(element, "pPr")),
      ...ownLook(child(element, "rPr")),
      style,
    };
    this.#looks.set(id, look);
    return look;
  }
}
