import { type Exchange, isToolError, type Message } from "@casewright/engine/keeper";
import { type ReactNode, useState } from "react";
import { useLanguage } from "../../i18n";
import { Badge, KeeperOnly } from "../../ui";
import { useT } from "./messages";

const callText = ({ name, input }: { name: string; input: unknown }) =>
  `${name} ${typeof input === "string" ? input : JSON.stringify(input)}`;

function messageText(message: Message): string {
  if (message.role === "user") return message.text;
  if (message.role === "tool") return `← ${message.text}`;
  return [message.text, ...message.calls.map((call) => `→ ${callText(call)}`)].join("\n").trim();
}

/** Long text is not put in the page until it is asked for. */
function Folded({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}

export function ExchangeView({ exchange }: { exchange: Exchange }) {
  const t = useT();
  const language = useLanguage();
  const { request, reply, fault, results } = exchange;
  const { input = "?", output = "?" } = reply?.tokens ?? {};
  const wrote = [reply?.reasoning, reply?.text].filter(Boolean).join("\n\n");
  const seen = (
    <>
      <h4>{t("saw")}</h4>
      <pre>{[request.system, ...request.messages.map(messageText)].join("\n\n")}</pre>
      {wrote && <h4>{t("wrote")}</h4>}
      {wrote && <pre>{wrote}</pre>}
    </>
  );
  return (
    <div className="keeper-exchange">
      <Folded
        summary={
          <>
            <b>{t(request.role)}</b>
            <span className="truncate muted">{fault ? fault.cause[language] : reply?.text}</span>
            {fault && <Badge tone="danger">{t("failed")}</Badge>}
            {reply && <span className="muted">{t("tokens", { input, output })}</span>}
          </>
        }
      >
        {request.role === "referee" ? <KeeperOnly>{seen}</KeeperOnly> : seen}
      </Folded>
      {[...results.entries()].map(([position, result]) => (
        <Folded
          key={position}
          summary={
            <>
              <code className="truncate">{callText(result.call)}</code>
              <Badge tone={isToolError(result) ? "warning" : undefined}>{t(result.kind)}</Badge>
            </>
          }
        >
          <KeeperOnly>
            <pre>{result.text}</pre>
          </KeeperOnly>
        </Folded>
      ))}
    </div>
  );
}
