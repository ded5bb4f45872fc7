/// <reference types="vite/client" />
/** Adobe's tables, by which a Chinese font that a PDF only names says which characters it draws. */
const MAPS = import.meta.glob<string>(
  "/node_modules/pdfjs-dist/cmaps/{Adobe-{GB1,CNS1,Japan1}-UCS2,{GB,B5,ET,HKscs}*,Uni{GB,CNS,JIS}-{UCS2,UTF16}-?}.bcmap",
  { query: "?url&inline", import: "default", eager: true, exhaustive: true },
);

export function characterMap(name: string): Uint8Array {
  const address = MAPS[`/node_modules/pdfjs-dist/cmaps/${name}`];
  if (!address) throw new Error(`No table ${name}`);
  return new Uint8Array(Buffer.from(address.slice(address.indexOf(",") + 1), "base64"));
}
