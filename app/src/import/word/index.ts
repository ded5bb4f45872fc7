/** A .docx, with its tracked changes accepted. */
import { type Line, withMargins } from "@casewright/engine/import";
import type { Album } from "../album";
import { refusal } from "../refusals";
import { Numbering } from "./numbering";
import { Package } from "./parts";
import { type Document, noteLines, Story } from "./story";
import { Styles } from "./styles";
import { attribute, child, childrenOf, nameOf } from "./xml";

export function readWord(bytes: Uint8Array, album: Album): Line[] {
  const files = new Package(bytes);
  const [main = files.part("word/document.xml")] = files.related(files.part(""), "officeDocument");
  const body = child(main.root, "body");
  if (!body) throw refusal(!main.root && files.bytes("word/styles.xml") ? "damaged" : "otherKind");
  const document: Document = {
    files,
    album,
    styles: new Styles(files.related(main, "styles")[0]?.root),
    numbering: new Numbering(files.related(main, "numbering")[0]?.root),
    notes: new Map(),
    footnotes: 0,
  };
  for (const part of files.related(main, "footnotes", "endnotes", "comments")) {
    for (const element of childrenOf(part.root))
      document.notes.set(`${nameOf(element)} ${attribute(element, "id")}`, { element, part });
  }

  const lines = new Story(document, main, body).lines();
  // A reply to a comment may have no reference of its own.
  const replies = [...document.notes.keys()]
    .filter((key) => key.startsWith("comment"))
    .flatMap((key) => noteLines(document, key));
  const margins = files
    .related(main, "header", "footer")
    .flatMap((part) => new Story(document, part, part.root).lines());
  return withMargins(lines.concat(replies), margins);
}
