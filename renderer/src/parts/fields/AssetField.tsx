import { assetFile } from "@casewright/engine/format";
import { FolderOpen } from "lucide-react";
import { useRef } from "react";
import { FileInput } from "../../ui";
import { useAssets } from "../../workbench";
import {
  type Accepting,
  endingsFor,
  importAsset,
  isAccepted,
  Preview,
  Thumbnail,
  useFileDrop,
} from "../assets";
import { type Choice, Combobox } from "../pickers";
import { BoundField, type FieldOf } from "./basic";
import { useT } from "./messages";

/** A file of the project's, or a new one that is chosen or dropped here. */
export function AssetField({ sounds, ...field }: FieldOf<string> & Accepting) {
  const { of, required } = field;
  const t = useT();
  const assets = useAssets();
  const chooser = useRef<HTMLInputElement>(null);
  const drop = useFileDrop((asset) => of.set(asset), { sounds });

  const choices = (): Choice[] => [
    {
      key: ":browse",
      label: t("browse"),
      icon: <FolderOpen size={14} />,
      run: () => chooser.current?.click(),
    },
    ...(of.isSet && !required
      ? [{ key: ":none", label: t("none"), run: () => of.set(undefined) }]
      : []),
    ...assets
      .filter(({ name }) => isAccepted(name, { sounds }))
      .map(({ name }) => ({
        key: name,
        label: name,
        icon: <Thumbnail asset={name} />,
        current: name === assetFile(of.text ?? ""),
        run: () => of.set(`assets/${name}`),
      })),
  ];

  return (
    <div {...drop}>
      <BoundField {...field} inline>
        <Combobox placeholder={t("choose")} list={() => ({ choices: choices() })}>
          {of.text ? <span className="truncate">{assetFile(of.text)}</span> : undefined}
        </Combobox>
        {of.text && <Preview asset={of.text} />}
      </BoundField>
      <FileInput
        ref={chooser}
        accept={endingsFor({ sounds }).join()}
        onPick={async (file) => {
          const asset = await importAsset(file, { sounds });
          if (asset) of.set(asset);
        }}
      />
    </div>
  );
}
