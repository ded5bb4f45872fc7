import { type Node, type NodeSpec, Schema } from "prosemirror-model";
import { bulletList, listItem, orderedList } from "prosemirror-schema-list";
import { tableNodes } from "prosemirror-tables";

const element = (tag: string, spec: NodeSpec): NodeSpec => ({
  parseDOM: [{ tag }],
  toDOM: () => (spec.content ? [tag, 0] : [tag]),
  ...spec,
});

const paragraph = element("p", { group: "block", content: "inline*" });
const text = { group: "inline" };

/** Keeper's prose: what Markdown can hold, and what is taken from a paste. */
export const RICH = new Schema({
  nodes: {
    doc: { content: "block+" },
    paragraph,
    text,
    heading: {
      group: "block",
      content: "(text | link | picture)*",
      attrs: { level: { default: 3 } },
      defining: true,
      parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({ tag: `h${level}`, attrs: { level } })),
      toDOM: ({ attrs }) => [`h${attrs.level}`, 0],
    },
    quote: element("blockquote", { group: "block", content: "block+", defining: true }),
    listing: element("pre", {
      group: "block",
      content: "text*",
      marks: "",
      code: true,
      whitespace: "pre",
    }),
    rule: element("hr", { group: "block" }),
    bullets: { ...bulletList, group: "block", content: "item+" },
    numbers: { ...orderedList, group: "block", content: "item+" },
    item: { ...listItem, content: "paragraph block*" },
    ...tableNodes({ tableGroup: "block", cellContent: "paragraph+", cellAttributes: {} }),
    lineBreak: element("br", {
      group: "inline",
      inline: true,
      selectable: false,
      linebreakReplacement: true,
      leafText: () => "\n",
    }),
    link: {
      group: "inline",
      inline: true,
      attrs: { id: {}, label: {} },
      leafText: ({ attrs }) => attrs.label,
      parseDOM: [
        {
          tag: "span[data-record]",
          getAttrs: ({ dataset, textContent }) => ({ id: dataset.record, label: textContent }),
        },
      ],
      toDOM: ({ attrs }) => ["span", { "data-record": attrs.id }, attrs.label],
    },
    picture: {
      group: "inline",
      inline: true,
      draggable: true,
      attrs: { href: {}, label: { default: "" } },
      parseDOM: [
        {
          tag: "img[data-href]",
          getAttrs: (image) => ({
            href: image.dataset.href,
            label: image.getAttribute("alt") ?? "",
          }),
        },
      ],
      toDOM: ({ attrs }) => ["img", { "data-href": attrs.href, alt: attrs.label }],
    },
  },
  marks: {
    address: {
      attrs: { href: {} },
      inclusive: false,
      parseDOM: [
        { tag: "a[href^=http]", getAttrs: (link) => ({ href: link.getAttribute("href") }) },
      ],
      toDOM: ({ attrs }) => ["a", { href: attrs.href, title: attrs.href }, 0],
    },
    del: { parseDOM: [{ tag: "s" }, { tag: "strike" }], toDOM: () => ["s", 0] },
    strong: {
      parseDOM: [
        { tag: "strong" },
        { tag: "b", getAttrs: ({ style }) => style.fontWeight !== "normal" && null },
        { style: "font-weight", getAttrs: (weight) => /^(bold|[6-9]00)/.test(weight) && null },
      ],
      toDOM: () => ["strong", 0],
    },
    em: {
      parseDOM: [{ tag: "em" }, { tag: "i" }, { style: "font-style=italic" }],
      toDOM: () => ["em", 0],
    },
    code: { code: true, parseDOM: [{ tag: "code" }], toDOM: () => ["code", 0] },
  },
});

/** What players read: a paragraph a line. */
export const PLAIN = new Schema({ nodes: { doc: { content: "block+" }, paragraph, text } });

/** Stands for a link or a picture, so that a line has one character for each position. */
export const LEAF = "\ufffc";

export const lineOf = (block: Node) =>
  block.textBetween(0, block.content.size, "", ({ type }) =>
    type.name === "lineBreak" ? "\n" : LEAF,
  );
