import { FilePen } from "lucide-react";
import { useState } from "react";
import { JsonTextEditor } from "../../parts/json-editor/JsonTextEditor";
import { Button, Dialog, Menu } from "../../ui";
import { useDocument } from "../../workbench";
import { type Draft, draftsKey, replaceDraft, sameTarget, targetOf, useDrafts } from "./drafts";
import { useT } from "./messages";
import type { Target } from "./text/target";

interface DraftsMenuProps {
  shown: Target;
  onShow: (target: Target) => void;
}

/** The unfinished texts other than the one on screen. */
export function DraftsMenu({ shown, onShow }: DraftsMenuProps) {
  const t = useT();
  const scenario = useDocument((project) => project.scenario);
  const [orphan, setOrphan] = useState<Draft>();
  const others = useDrafts()
    .map((draft) => ({ draft, target: targetOf(scenario, draft) }))
    .filter(({ target }) => !sameTarget(target, shown));
  if (others.length === 0) return null;

  function discard() {
    replaceDraft(draftsKey(), orphan, undefined);
    setOrphan(undefined);
  }

  return (
    <>
      <Menu
        align="end"
        trigger={<Button icon={FilePen}>{t("drafts", { count: others.length })}</Button>}
        items={others.map(({ draft, target }) => ({
          label: draft.name,
          run: () => (target ? onShow(target) : setOrphan(draft)),
        }))}
      />
      {orphan && (
        <Dialog
          size="lg"
          title={t("orphanTitle", { name: orphan.name })}
          description={t("orphanHint")}
          onClose={() => setOrphan(undefined)}
          footer={
            <Button variant="danger" onClick={discard}>
              {t("discard")}
            </Button>
          }
        >
          <div className="source-orphan">
            <JsonTextEditor label={orphan.name} value={orphan.text} />
          </div>
        </Dialog>
      )}
    </>
  );
}
