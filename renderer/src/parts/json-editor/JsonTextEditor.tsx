import { lazy, Suspense } from "react";
import type { JsonTextEditorProps } from "./PlainJsonEditor";

const PlainJsonEditor = lazy(() => import("./PlainJsonEditor"));

/** Any JSON text, tied to no document. It fills a flex box, and loads Monaco when first shown. */
export function JsonTextEditor(props: JsonTextEditorProps) {
  return (
    <Suspense>
      <PlainJsonEditor {...props} />
    </Suspense>
  );
}
