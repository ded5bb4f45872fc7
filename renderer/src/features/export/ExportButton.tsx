import { Share } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui";
import { useActions } from "../../workbench";
import { ExportDialog } from "./ExportDialog";
import { useT } from "./messages";

export default function ExportButton() {
  const t = useT();
  const [open, setOpen] = useState(false);
  const run = () => setOpen(true);
  useActions([
    {
      id: "project.export",
      group: "project",
      label: t("exportAction"),
      icon: Share,
      keys: "mod+shift+e",
      run,
    },
  ]);
  return (
    <>
      <Button icon={Share} onClick={run}>
        {t("export")}
      </Button>
      {open && <ExportDialog onClose={() => setOpen(false)} />}
    </>
  );
}
