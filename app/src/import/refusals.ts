/** Why a draft cannot be imported. Each names the cause and the way out. */
import { Fault } from "@casewright/engine/files";
import type { Localized } from "@casewright/schemas";

const DRAFT_LIMITS = {
  characters: 2_000_000,
  lines: 100_000,
  pages: 1000,
  /** Of one part of a Word file, unpacked. */
  xmlBytes: 64 * 2 ** 20,
};

const count = (number: number) => number.toLocaleString("en");
const tooLong = (zh: string, en: string) => ({
  zh: `稿件超过了 ${zh}的上限。请把它分成几份，分别导入`,
  en: `the draft is past the limit of ${en}. Divide it, and import each part`,
});

const REFUSALS = {
  oldWord: {
    zh: "这是旧的 .doc 或 .wps 格式。请用 Word 或 WPS 打开它，另存为 .docx，再导入",
    en: "this is the old .doc or .wps format. Open it in Word or WPS, save it as .docx, and import that",
  },
  otherKind: {
    zh: "读不了这种文件。请把它另存为 .docx、PDF、Markdown 或纯文本，再导入",
    en: "this kind of file cannot be read. Save it as .docx, PDF, Markdown or plain text, and import that",
  },
  encrypted: {
    zh: "文件加了密码。请用密码打开它，另存一份不加密的，再导入",
    en: "the file is encrypted. Open it with its password, save a copy without one, and import that",
  },
  damaged: {
    zh: "文件已损坏，或没有下载完整。请重新下载，或用写它的软件打开后另存一份",
    en: "the file is damaged, or was not downloaded whole. Get it again, or open it in the program that made it and save a copy",
  },
  ownerFile: {
    zh: "这是 Word 在编辑期间留下的临时文件。请导入名称不以 ~$ 开头的那一个",
    en: "this is the temporary file that Word keeps beside an open document. Import the one whose name does not begin with ~$",
  },
  scanned: {
    zh: "这个 PDF 是扫描件或图片，没有文字层。请导入它的 Word 原稿，或先用文字识别（OCR）软件转换",
    en: "this PDF is a scan or pictures, with no text layer. Import its Word original, or run it through text recognition (OCR) first",
  },
  garbled: {
    zh: "这个 PDF 的字体没有注明每个字是什么，复制出来是乱码。请导入它的 Word 原稿，或先用文字识别（OCR）软件转换",
    en: "this PDF's fonts do not say which characters they draw, so its text comes out garbled. Import its Word original, or run it through text recognition (OCR) first",
  },
  webPage: {
    zh: "这个 Word 文件里嵌着一份还没转换的网页。请用 Word 或 WPS 打开它，另存为 .docx，再导入",
    en: "this Word file holds a web page that is not converted yet. Open it in Word or WPS, save it as .docx, and import that",
  },
  empty: {
    zh: "文件里没有文字。如果内容都是图片，请先用文字识别（OCR）软件转换",
    en: "there is no text in this file. If it is all pictures, run it through text recognition (OCR) first",
  },
  characters: tooLong(
    `${count(DRAFT_LIMITS.characters)} 字`,
    `${count(DRAFT_LIMITS.characters)} characters`,
  ),
  lines: tooLong(`${count(DRAFT_LIMITS.lines)} 段`, `${count(DRAFT_LIMITS.lines)} paragraphs`),
  pages: tooLong(`${count(DRAFT_LIMITS.pages)} 页`, `${count(DRAFT_LIMITS.pages)} pages`),
  xmlBytes: tooLong(
    `${DRAFT_LIMITS.xmlBytes / 2 ** 20} MB 文字和格式`,
    `${DRAFT_LIMITS.xmlBytes / 2 ** 20} MB of text and formatting`,
  ),
} satisfies Record<string, Localized>;

/** `readDraft` adds the file's name. */
export const refusal = (why: keyof typeof REFUSALS) => new Fault(REFUSALS[why]);

export function checkLimit(limit: keyof typeof DRAFT_LIMITS, amount: number): void {
  if (amount > DRAFT_LIMITS[limit]) throw refusal(limit);
}
