import type { PurposeName } from "@casewright/engine/publish";
import type { Audience } from "@casewright/schemas";
import {
  BookOpen,
  FileJson,
  Folder,
  Gamepad2,
  Gavel,
  type LucideIcon,
  Mail,
  MapIcon,
  Package,
  ScrollText,
} from "lucide-react";
import type { FileFormat } from "../../workbench";
import { exportFile, exportFolder, exportForEach, exportMapPng, printBook } from "./run-export";

export const FORM_NAMES = {
  html: "HTML",
  screen: "HTML",
  docx: "Word",
  pdf: "PDF",
  markdown: "Markdown",
  print: "HTML",
  png: "PNG",
  svg: "SVG",
  bundle: "ZIP",
  folder: "",
  json: "JSON",
};

export interface Form {
  id: keyof typeof FORM_NAMES;
  /** `investigators` are those whose players each get a file of their own. Returns the name of what it wrote, if it wrote anything. */
  run(investigators: string[]): Promise<string | undefined>;
}

export interface Choice {
  icon: LucideIcon;
  forms: [Form, ...Form[]];
  refusesErrors?: boolean;
  /** Whose map to show beforehand. */
  map?: Audience;
  /** Whose book to show beforehand. */
  pages?: Audience;
}

const file = (id: FileFormat, audience: Audience = "keeper"): Form => ({
  id,
  run: (investigators) =>
    investigators.length > 1
      ? exportForEach(id, investigators)
      : exportFile(id, audience, investigators[0]),
});

const book = (icon: LucideIcon, audience: Audience): Choice => ({
  icon,
  refusesErrors: true,
  pages: audience,
  forms: [
    file("docx", audience),
    { id: "pdf", run: ([investigator]) => printBook(audience, investigator) },
    file("markdown", audience),
    file("print", audience),
  ],
});

const map = (audience: Audience): Choice => ({
  icon: MapIcon,
  map: audience,
  refusesErrors: audience === "player",
  forms: [{ id: "png", run: () => exportMapPng(audience) }, file("svg", audience)],
});

export const CHOICES: Record<PurposeName, Choice> = {
  game: { icon: Gamepad2, refusesErrors: true, forms: [file("html", "player")] },
  handouts: book(ScrollText, "player"),
  secrets: book(Mail, "player"),
  playerMap: map("player"),
  book: book(BookOpen, "keeper"),
  screen: { icon: Gavel, refusesErrors: true, forms: [file("screen")] },
  keeperMap: map("keeper"),
  bundle: { icon: Package, refusesErrors: true, forms: [file("bundle")] },
  folder: { icon: Folder, forms: [{ id: "folder", run: exportFolder }] },
  json: { icon: FileJson, forms: [file("json")] },
};
