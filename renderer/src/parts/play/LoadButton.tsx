import { FolderOpen } from "lucide-react";
import { useRef } from "react";
import { usePlay } from "./context";

const LARGEST_SAVE = 64 * 2 ** 20;

/** A file that cannot be read, or is too large for a save, gives no text. */
export function LoadButton({ onText }: { onText: (text: string) => void }) {
  const { t } = usePlay();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="play-button" onClick={() => input.current?.click()}>
        <FolderOpen size={16} />
        {t("load")}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={async ({ currentTarget: picker }) => {
          const [file] = picker.files ?? [];
          if (file) onText(file.size > LARGEST_SAVE ? "" : await file.text().catch(() => ""));
          // Or picking the same file again would be no change.
          picker.value = "";
        }}
      />
    </>
  );
}
