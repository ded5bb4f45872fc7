import type { Ref } from "react";

interface FileInputProps {
  /** Clicking it opens the system's file dialog. */
  ref: Ref<HTMLInputElement>;
  accept: string;
  onPick: (file: File) => void;
}

export const FileInput = ({ onPick, ...input }: FileInputProps) => (
  <input
    {...input}
    type="file"
    hidden
    onChange={({ target }) => {
      const [file] = target.files ?? [];
      // Or picking the same file again would be no change.
      target.value = "";
      if (file) onPick(file);
    }}
  />
);
