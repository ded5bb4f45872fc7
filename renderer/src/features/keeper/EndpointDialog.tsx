import { type Endpoint, PRESETS } from "@casewright/engine/keeper";
import { useRef, useState } from "react";
import { Button, Dialog, Field, NumberInput, Segmented, TextInput } from "../../ui";
import { api, errorText, json } from "../../workbench";
import { useT } from "./messages";
import { useKeeper } from "./store";
import "./keeper.css";

type Preset = keyof typeof PRESETS;
const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
const HINTS: { [Name in Preset]?: "ollamaHint" | "llamaHint" } = {
  Ollama: "ollamaHint",
  "llama.cpp": "llamaHint",
};

interface Verdict {
  tone: "success" | "danger" | "waiting";
  text: string;
}

const close = () => useKeeper.setState({ settingUp: false });

export function EndpointDialog() {
  const t = useT();
  const stored = useKeeper((state) => state.endpoint);
  const [endpoint, setEndpoint] = useState<Endpoint>(stored ?? PRESETS.DeepSeek);
  const [key, setKey] = useState("");
  const [verdict, setVerdict] = useState<Verdict>();
  const testing = useRef<AbortController>(undefined);
  const { url, model, seconds } = endpoint;
  const preset = PRESET_NAMES.find((name) => PRESETS[name].url === url);
  const hint = preset && HINTS[preset];
  const locked = stored?.fromEnvironment;
  const body = { url, model, seconds, key: key || undefined };

  const settle = (next?: Verdict) => {
    testing.current?.abort();
    setVerdict(next);
  };
  const change = (fields: Partial<Endpoint>) => {
    setEndpoint({ ...endpoint, ...fields });
    settle();
  };
  const choose = (name: Preset | "other") => {
    change(name === "other" ? { url: "", model: "" } : PRESETS[name]);
    // A key typed for one service must not go to the next.
    setKey("");
  };
  const test = async () => {
    settle({ tone: "waiting", text: t("testing") });
    testing.current = new AbortController();
    const { signal } = testing.current;
    try {
      await api.keeper.test.$post({ json: body }, { init: { signal } });
      setVerdict({ tone: "success", text: t("works") });
    } catch (error) {
      if (!signal.aborted) setVerdict({ tone: "danger", text: errorText(error) });
    }
  };
  const store = (call: ReturnType<typeof api.keeper.endpoint.$delete>) =>
    json(call).then(
      (saved) => useKeeper.setState({ endpoint: saved, settingUp: false }),
      (error) => settle({ tone: "danger", text: errorText(error) }),
    );

  return (
    <Dialog
      title={t("keeper")}
      description={t("about")}
      onClose={close}
      footer={
        <>
          {stored && !locked && (
            <Button variant="danger" onClick={() => store(api.keeper.endpoint.$delete())}>
              {t("remove")}
            </Button>
          )}
          <span className="spacer" />
          <Button onClick={test}>{t("test")}</Button>
          {!locked && (
            <Button
              variant="primary"
              onClick={() => store(api.keeper.endpoint.$put({ json: body }))}
            >
              {t("use")}
            </Button>
          )}
        </>
      }
    >
      {locked ? (
        <p>{t("fromEnvironment")}</p>
      ) : (
        <Segmented
          label={t("service")}
          value={preset ?? "other"}
          options={[
            ...PRESET_NAMES.map((name) => ({
              value: name,
              label: name === "Qwen" ? t("qwen") : name,
            })),
            { value: "other" as const, label: t("other") },
          ]}
          onChange={choose}
        />
      )}
      <Field label={t("address")} hint={hint && t(hint)}>
        <TextInput
          value={url}
          placeholder="https://…/v1"
          disabled={locked}
          onChange={(text) => change({ url: text })}
        />
      </Field>
      <div className="keeper-pair">
        <Field label={t("model")}>
          <TextInput
            value={model}
            placeholder={t("onlyModel")}
            disabled={locked}
            onChange={(text) => change({ model: text })}
          />
        </Field>
        <Field label={t("seconds")}>
          <NumberInput
            value={seconds}
            min={1}
            max={3600}
            required
            disabled={locked}
            onChange={(value) => change({ seconds: value ?? seconds })}
          />
        </Field>
      </div>
      <Field label={t("key")} hint={t("keyHint")}>
        <TextInput
          type="password"
          data-native-undo=""
          value={key}
          disabled={locked}
          placeholder={t(stored?.hasKey && stored.url === url ? "keyKept" : "keyOptional")}
          onChange={(text) => {
            setKey(text);
            settle();
          }}
        />
      </Field>
      <p className="keeper-verdict" role="status" data-tone={verdict?.tone}>
        {verdict?.text}
      </p>
    </Dialog>
  );
}
