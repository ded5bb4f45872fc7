import { TriangleAlert } from "lucide-react";
import { type ComponentType, type ReactNode, useEffect } from "react";
import { ErrorBoundary, type FallbackProps, getErrorMessage } from "react-error-boundary";
import { Button, EmptyState, IconButton } from "../../ui";
import { onEdit, onNavigate } from "../../workbench";
import { useT } from "./messages";
import "./crashed.css";

/** What broke a part may be gone after the next edit, or with another selection. */
function useRetry(retry: () => void) {
  useEffect(() => onEdit(() => retry()), [retry]);
  useEffect(() => onNavigate(() => retry()), [retry]);
}

function Crashed({ error, resetErrorBoundary }: FallbackProps) {
  const t = useT();
  useRetry(resetErrorBoundary);
  return (
    <div className="crashed" role="alert">
      <EmptyState
        icon={TriangleAlert}
        title={t("crashed")}
        action={<Button onClick={resetErrorBoundary}>{t("retry")}</Button>}
      >
        {t("crashedHint")}
        <details>
          <summary>{t("details")}</summary>
          <code>{getErrorMessage(error)}</code>
        </details>
      </EmptyState>
    </div>
  );
}

function CrashedItem({ error, resetErrorBoundary }: FallbackProps) {
  const t = useT();
  useRetry(resetErrorBoundary);
  const label = `${t("crashed")} (${getErrorMessage(error)})`;
  return <IconButton size="sm" icon={TriangleAlert} label={label} onClick={resetErrorBoundary} />;
}

/** Keeps a crash to the part inside. `small` fits in a bar. */
export function Boundary({ small, children }: { small?: boolean; children: ReactNode }) {
  return (
    <ErrorBoundary FallbackComponent={small ? CrashedItem : Crashed}>{children}</ErrorBoundary>
  );
}

export function Items<Props>({ of, ...props }: { of: readonly ComponentType<Props>[] } & Props) {
  return [...of.entries()].map(([position, Item]) => (
    <Boundary key={position} small>
      <Item {...(props as Props & object)} />
    </Boundary>
  ));
}
