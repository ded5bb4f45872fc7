import type { About } from "@casewright/schemas";
import { defineMessages } from "../../../i18n";
import { BoundField, type Cursor, More, TextField } from "../../../parts/fields";
import { TextArea } from "../../../ui";

const { useT } = defineMessages({
  about: { zh: "模组信息", en: "Module facts" },
  summary: { zh: "简介", en: "Summary" },
  summaryHint: {
    zh: "印在封面上，玩家也看得到，请不要剧透",
    en: "For the cover. Players see it, so give nothing away",
  },
  era: { zh: "时代与地点", en: "Setting" },
  eraHint: { zh: "1920 年代，上海", en: "1920s London" },
  hours: { zh: "时长", en: "Length" },
  hoursHint: { zh: "约 4 小时", en: "About 4 hours" },
  skills: { zh: "推荐技能", en: "Useful skills" },
  skillsHint: { zh: "侦查、聆听、图书馆使用", en: "Spot Hidden, Listen, Library Use" },
  warnings: { zh: "内容提示", en: "Warnings" },
  warningsHint: { zh: "开团前该让玩家知道的", en: "What players should know of first" },
  terms: { zh: "使用条款", en: "Terms" },
  termsHint: { zh: "可以开团和做成视频，请署名", en: "Free to run and stream, with credit" },
});

const LINES = ["era", "hours", "skills", "warnings", "terms"] as const;

/** The facts that module sites ask for. The book and the handouts print them. */
export function AboutFields({ of }: { of: Cursor<About> }) {
  const t = useT();
  const summary = of.key("summary");
  return (
    <More fields={[of]} label={t("about")}>
      <BoundField of={summary} label={t("summary")}>
        <TextArea
          value={summary.text ?? ""}
          placeholder={t("summaryHint")}
          onChange={(text) => summary.type(text || undefined)}
        />
      </BoundField>
      {LINES.map((key) => (
        <TextField key={key} of={of.key(key)} label={t(key)} placeholder={t(`${key}Hint`)} />
      ))}
    </More>
  );
}
