import type { PurposeName } from "@casewright/engine/publish";
import type { Audience } from "@casewright/schemas";
import {
  BookOpen,
  FileJson,
  Folder,
  Gamepad2,
  type LucideIcon,
  MapIcon,
  Package,
  ScrollText,
} from "lucide-react";
import type { FileFormat } from "../../workbench";
import { exportFile, exportFolder, exportMapPng, printBook } from "./run-export";

export const FORM_NAMES = {
  html: "HTML",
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
  /** Returns the name of what it wrote, if it wrote anything. */
  run(): Promise<string | undefined>;
}

export interface Choice {
  icon: LucideIcon;
  forms: [Form, ...Form[]];
  refusesErrors?: boolean;
  /** Whose map to show beforehand. */
  map?: Audience;
}

const file = (id: FileFormat, audience: Audience = "keeper"): Form => ({
  id,
  run: () => exportFile(id, audience),
});

const book = (icon: LucideIcon, audience: Audience): Choice => ({
  icon,
  refusesErrors: true,
  map: audience === "player" ? audience : undefined,
  forms: [
    file("docx", audience),
    { id: "pdf", run: () => printBook(audience) },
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
  playerMap: map("player"),
  book: book(BookOpen, "keeper"),
  keeperMap: map("keeper"),
  bundle: { icon: Package, refusesErrors: true, forms: [file("bundle")] },
  folder: { icon: Folder, forms: [{ id: "folder", run: exportFolder }] },
  json: { icon: FileJson, forms: [file("json")] },
};
