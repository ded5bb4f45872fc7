import { Keyboard, Search, TextSearch } from "lucide-react";
import { useState } from "react";
import { isMac } from "../../ui";
import { useActions } from "../../workbench";
import { FindReplace, useFindForm } from "./FindReplace";
import { useT } from "./messages";
import { Palette } from "./Palette";
import { ShortcutSheet } from "./ShortcutSheet";
import "./search.css";

export default function SearchDialogs() {
  const t = useT();
  const [open, setOpen] = useState<"palette" | "find" | "shortcuts">();
  const close = () => setOpen(undefined);
  const find = (query: string | undefined) => {
    if (query) useFindForm.setState({ query, replacement: undefined });
    setOpen("find");
  };

  useActions([
    {
      id: "palette",
      group: "go",
      label: t("palette"),
      icon: Search,
      keys: ["mod+k", "mod+p"],
      run: () => setOpen("palette"),
    },
    {
      id: "findReplace",
      group: "edit",
      label: t("findReplace"),
      icon: TextSearch,
      keys: isMac() ? ["mod+shift+h", "mod+shift+f"] : ["mod+h", "mod+shift+f"],
      run: () => find(getSelection()?.toString()),
    },
    {
      id: "shortcuts",
      group: "help",
      label: t("shortcuts"),
      icon: Keyboard,
      keys: ["mod+/", "f1"],
      run: () => setOpen("shortcuts"),
    },
  ]);

  if (open === "palette") return <Palette onClose={close} onFind={find} />;
  if (open === "find") return <FindReplace onClose={close} />;
  return open === "shortcuts" && <ShortcutSheet onClose={close} />;
}
