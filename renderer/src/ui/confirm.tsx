import type { ReactNode } from "react";
import { create } from "zustand";
import { Button } from "./Button";
import { CancelButton, Dialog } from "./Dialog";

interface Question {
  title: string;
  body?: ReactNode;
  confirmLabel: string;
  danger?: boolean;
}

const useQueue = create<{ queue: (Question & { resolve: (yes: boolean) => void })[] }>(() => ({
  queue: [],
}));

export const confirm = (question: Question) =>
  new Promise<boolean>((resolve) =>
    useQueue.setState(({ queue }) => ({ queue: [...queue, { ...question, resolve }] })),
  );

export function Confirmations() {
  const question = useQueue(({ queue }) => queue[0]);
  if (!question) return null;
  const answer = (yes: boolean) => {
    useQueue.setState(({ queue }) => ({ queue: queue.slice(1) }));
    question.resolve(yes);
  };
  return (
    <Dialog
      size="sm"
      title={question.title}
      onClose={() => answer(false)}
      footer={
        <>
          <CancelButton onClick={() => answer(false)} />
          <Button
            autoFocus
            variant={question.danger ? "danger" : "primary"}
            onClick={() => answer(true)}
          >
            {question.confirmLabel}
          </Button>
        </>
      }
    >
      {question.body}
    </Dialog>
  );
}
