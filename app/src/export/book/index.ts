/** The keeper's book, the handouts and the map, as export formats. */
import {
  type Book,
  bookHtml,
  bookMarkdown,
  mapSvg,
  type PictureSources,
  writeBook,
} from "@casewright/engine/book";
import type { FileFormat } from "../formats";
import { signed } from "../signature";
import { dataAddress, loadPictures } from "./pictures";

const textBook =
  (render: (book: Book, sources: PictureSources) => string): FileFormat["make"] =>
  async (contents, { audience }) => {
    const book = writeBook(contents.scenario, audience);
    const pictures = [...(await loadPictures(book, contents))];
    const sources = new Map(pictures.map(([block, picture]) => [block, dataAddress(picture)]));
    return signed(render(book, sources));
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
      return bookDocx(book, await loadPictures(book, contents));
    },
  },
  svg: {
    extension: ".svg",
    purposes: { keeper: "keeperMap", player: "playerMap" },
    refusesErrors: false,
    make: ({ scenario }, { audience }) => signed(mapSvg(scenario, audience)),
  },
} satisfies Record<string, FileFormat>;
