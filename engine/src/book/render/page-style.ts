/** In millimetres: A4. */
export const PAPER = { width: 210, height: 297, margin: 20 };

const TEXT = { width: PAPER.width - 2 * PAPER.margin, height: PAPER.height - 2 * PAPER.margin };

/**
 * Under the class `paged`, the text flows through columns of the size of a printed page, side by side.
 * A browser breaks columns as it breaks pages, so the editor can show them and number the contents.
 * It repeats a table's head in a column only if told not to break that.
 */
export const STYLE = `
@page { size: A4; margin: ${PAPER.margin}mm; @bottom-center { content: counter(page); font: 9pt sans-serif; color: #666 } }
:root { color-scheme: light; print-color-adjust: exact; -webkit-print-color-adjust: exact;
  --accent: #6b1f1a; --sans: "Segoe UI", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif }
body { max-width: ${TEXT.width}mm; margin: 0 auto; color: #1d1d1f; background: #fff; overflow-wrap: anywhere; text-rendering: geometricPrecision;
  font: 14px/23px Georgia, "Noto Serif CJK SC", "Source Han Serif SC", "Songti SC", SimSun, serif }
:lang(zh) body { font-family: "Noto Serif CJK SC", "Source Han Serif SC", "Songti SC", SimSun, serif }
@media screen { :root:not(.paged) body { padding: 32px 20px } }
.new-page { break-before: page }
.paged body { width: ${TEXT.width}mm; height: ${TEXT.height}mm; margin: ${PAPER.margin}mm; columns: ${TEXT.width}mm; column-gap: ${2 * PAPER.margin}mm; column-fill: auto }
.paged .new-page { break-before: column }
h1, h2, h3, h4, h5, th, b, header p, nav, .stats { font-family: var(--sans) }
b { font-weight: 600 }
h2, h3, h4, h5, .lead { break-after: avoid }
h2, h3, h4, h5 { break-inside: avoid }
header { margin: 24px 0 32px; text-align: center; color: #555 }
h1 { margin: 0 0 12px; font-size: 40px; line-height: 52px; color: var(--accent) }
.cover { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 8px; box-sizing: border-box;
  height: ${TEXT.height - 1}mm; margin: 0; padding: 16mm; border: 5px double var(--accent); background: #faf6ee; overflow: hidden }
.cover h1 { font-family: inherit; font-size: 64px; line-height: 80px }
.cover h1:lang(zh) { padding-left: .2em; letter-spacing: .2em }
header.cover img { min-height: 0; max-height: 120mm; margin: 0 0 10mm; object-fit: contain }
.cover hr { width: 24mm; margin: 8mm 0; border-color: var(--accent) }
.cover .line { max-width: 110mm; font-family: inherit; color: #3a3632 }
h2 { margin: 36px 0 14px; padding-bottom: 5px; border-bottom: 2px solid; font-size: 24px; line-height: 32px; color: var(--accent) }
h2.new-page, h3.new-page { margin-top: 0 }
h3 { margin: 28px 0 10px; padding-bottom: 3px; border-bottom: 1px solid #ccc; font-size: 18px; line-height: 26px; color: var(--accent) }
h4 { margin: 18px 0 6px; font-size: 15px; color: #5a3a22 }
h5 { margin: 12px 0 4px; font-size: 14px }
h4 small { margin-right: 4px; padding: 1px 6px; border-radius: 3px; background: #efebe3; font-size: 11px; font-weight: normal; vertical-align: 1px }
h3 small { font-size: inherit }
p { margin: 6px 0; white-space: pre-line }
.bullet + p:not(.bullet) { margin-top: 10px }
a { color: inherit; text-decoration: none }
nav { columns: 2; column-gap: 10mm; font-size: 13px; line-height: 22px }
nav a { display: flex; gap: 4px; margin-left: 14px; break-inside: avoid }
nav a.chapter { margin: 6px 0 0; font-weight: 600 }
nav a::before { content: ""; order: 1; flex: 1; margin-bottom: 7px }
nav a::after { content: attr(data-page); order: 2; flex: none; width: 32px; text-align: right }
nav a[data-page]::before { margin-right: -16px; border-bottom: 1px dotted #999 }
.bullet { display: list-item; break-inside: avoid; margin: 3px 0 3px calc(20px * (var(--depth) + 1)) }
.bullet:not([style="--depth:0"]) { list-style: circle }
.bullet[data-number] { list-style: none }
.bullet[data-number]::before { content: attr(data-number) "."; display: inline-block; min-width: 20px; margin-left: -20px }
i, .read { color: #1c4670; font-style: normal }
.read, .keeper, .quote, .stats, .handout { margin: 9px 0; padding: 3px 13px; box-decoration-break: clone; -webkit-box-decoration-break: clone }
.short { break-inside: avoid }
.read + .keeper.short, .read + p:has(+ h3) { break-before: avoid }
.read { border: 1px solid #8fa6bd; background: #f3f7fb }
.keeper { border-left: 3px solid #6a3fb0; background: #f4effc; font-size: 13px; line-height: 21px }
.quote { border-left: 3px solid #c9c4ba; color: #444 }
.stats { padding-block: 5px; border-block: 2px solid var(--accent); background: #faf6ee; font-size: 13px; line-height: 21px }
.stats p { margin: 1px 0; white-space: pre-wrap; tab-size: 32mm }
.handout { padding: 16px 26px; border: 1px solid #cbbd9f; background: #fbf6e9; font: 16px/29px KaiTi, "Kaiti SC", STKaiti, Georgia, "Noto Serif CJK SC", serif }
table { width: 100%; margin: 10px 0; border-spacing: 0; table-layout: fixed; font-size: 13px; line-height: 20px }
th, td { padding: 4px 7px; border-bottom: 1px solid #d8d3c9; text-align: left; vertical-align: top; white-space: pre-line }
th { border-bottom-color: var(--accent); background: #efebe3 }
table:not(:has(thead)) tr:first-child td { border-top: 1px solid #d8d3c9 }
.facts td:first-child { background: #faf6ee }
table.cards tr td { padding: 12px 14px; border: 1px dashed #999 }
tr, thead { break-inside: avoid }
pre { margin: 6px 0; padding: 7px 11px; background: #f3f2ee; font-size: 12px; line-height: 18px; white-space: pre-wrap; break-inside: avoid }
hr { margin: 14px 30%; border: 0; border-top: 1px solid #c9c4ba }
img { display: block; max-width: 100%; max-height: 80mm; margin: 10px auto }
img.large { max-height: 160mm }
img.map { max-height: 215mm }
`;

/** The cover has no page number. */
export const COVER_STYLE = "@page :first { @bottom-center { content: none } }";
