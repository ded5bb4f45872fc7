import { Suspense } from "react";
import { onDemand } from "../../ui";
import type { JsonTextEditorProps } from "./PlainJsonEditor";

const PlainJsonEditor = onDemand(() => import("./PlainJsonEditor"));

/** Any JSON text, tied to no document. It fills a flex box, and loads Monaco when first shown. */
export function JsonTextEditor(props: JsonTextEditorProps) {
  return (
    <Suspense>
      <PlainJsonEditor {...props} />
    </Suspense>
  );
}
