import { CircleAlert, CircleCheck, Info, X } from "lucide-react";
import { Toast } from "radix-ui";
import { create } from "zustand";
import type { Tone } from "./Badge";
import { Button, IconButton } from "./Button";
import { useT } from "./messages";
import "./overlays.css";

interface ToastOptions {
  tone?: Tone;
  action?: { label: string; run: () => void };
}

const MOST_SHOWN = 3;
const useToasts = create<{ toasts: (ToastOptions & { id: number; text: string })[] }>(() => ({
  toasts: [],
}));
let lastId = 0;

export function toast(text: string, options?: ToastOptions) {
  useToasts.setState(({ toasts }) => {
    const others = toasts.filter((shown) => shown.text !== text);
    return { toasts: [...others, { ...options, text, id: ++lastId }].slice(-MOST_SHOWN) };
  });
}

/** For one that has stopped being true. */
export const withdrawToast = (text: string) =>
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.text !== text) }));

const dismiss = (id: number) =>
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.id !== id) }));

export function Toasts() {
  const t = useT();
  const { toasts } = useToasts();
  return (
    <Toast.Provider label={t("notices")}>
      {toasts.map(({ id, text, tone = "neutral", action }) => {
        const isTrouble = tone === "danger" || tone === "warning";
        const Icon = isTrouble ? CircleAlert : tone === "success" ? CircleCheck : Info;
        return (
          <Toast.Root
            key={id}
            className="ui-floating ui-toast"
            data-tone={tone}
            duration={isTrouble || action ? 9000 : 4000}
            onOpenChange={() => dismiss(id)}
          >
            <Icon size={16} />
            <Toast.Description>{text}</Toast.Description>
            {action && (
              <Toast.Close asChild>
                <Button size="sm" onClick={action.run}>
                  {action.label}
                </Button>
              </Toast.Close>
            )}
            <Toast.Close asChild>
              <IconButton size="sm" icon={X} label={t("close")} />
            </Toast.Close>
          </Toast.Root>
        );
      })}
      <Toast.Viewport className="ui-toasts" label={t("notices")} hotkey={[]} />
    </Toast.Provider>
  );
}
