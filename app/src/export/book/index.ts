/** The keeper's book, the handouts and the map, as export formats. */
import {
  type Book,
  bookHtml,
  bookMarkdown,
  mapSvg,
  type PictureSources,
  writeBook,
} from "@casewright/engine/book";
import type { FileFormat } from "../file-format";
import { dataAddress } from "../picture";
import { loadPictures } from "./pictures";

const textBook =
  (render: (book: Book, sources: PictureSources) => string): FileFormat["make"] =>
  async (contents, { audience }) => {
    const book = writeBook(contents.scenario, audience);
    const pictures = [...(await loadPictures(book, contents))];
    const sources = new Map(pictures.map(([block, picture]) => [block, dataAddress(picture)]));
    return render(book, sources);
  };

const BOOKS = { keeper: "book", player: "handouts" } as const;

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
    async make(contents, { audience }) {
      const book = writeBook(contents.scenario, audience);
      const { bookDocx } = await import("./docx");
      const { forWord } = await import("./for-word");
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
