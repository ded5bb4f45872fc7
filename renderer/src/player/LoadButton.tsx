import { FolderOpen } from "lucide-react";
import { useRef } from "react";
import { t } from "./edition";
import { loadFile } from "./store";

export function LoadButton({ onPicked }: { onPicked?: () => void }) {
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
          if (file) await loadFile(file);
          // Or picking the same file again would be no change.
          picker.value = "";
          onPicked?.();
        }}
      />
    </>
  );
}
