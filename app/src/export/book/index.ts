/** The keeper's book, the handouts and the map, as export formats. */
import {
  type Book,
  bookHtml,
  bookMarkdown,
  mapSvg,
  type PictureSources,
  writeBook,
} from "@casewright/engine/book";
import type { ProjectContents } from "../../store/contents";
import type { ExportOptions, FileFormat } from "../file-format";
import { dataAddress } from "../picture";
import { loadPictures } from "./pictures";

const bookOf = ({ scenario }: ProjectContents, { audience, investigator }: ExportOptions) =>
  writeBook(
    scenario,
    audience,
    scenario.investigators?.find(({ id }) => id === investigator),
  );

const textBook =
  (render: (book: Book, sources: PictureSources) => string): FileFormat["make"] =>
  async (contents, options) => {
    const book = bookOf(contents, options);
    const pictures = await loadPictures(book, contents);
    const sources = new Map(
      [...new Set(pictures.values())].map((picture) => [
        picture,
        { address: dataAddress(picture) },
      ]),
    );
    return render(
      book,
      new Map(
        [...pictures].map(([block, picture]) => [
          block,
          sources.get(picture) as { address: string },
        ]),
      ),
    );
  };

const BOOKS = { keeper: "book", player: "handouts", investigator: "secrets" } as const;

export const BOOK_FORMATS = {
  markdown: {
    extension: ".md",
    purposes: BOOKS,
    refusesErrors: true,
    make: textBook(bookMarkdown),
  },
  print: { extension: ".html", purposes: BOOKS, refusesErrors: true, make: textBook(bookHtml) },
  docx: {
    extension: ".docx",
    purposes: BOOKS,
    refusesErrors: true,
    async make(contents, options) {
      const book = bookOf(contents, options);
      const { bookDocx, forWord } = await import("./word");
      return bookDocx(book, await loadPictures(book, contents, forWord));
    },
  },
  svg: {
    extension: ".svg",
    purposes: { keeper: "keeperMap", player: "playerMap" },
    refusesErrors: false,
    make: ({ scenario }, { audience }) => mapSvg(scenario, audience),
  },
} satisfies Record<string, FileFormat>;
