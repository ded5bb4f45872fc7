import { plainText, type Sentence } from "@casewright/engine/prose";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type MenuItem, Section } from "../../ui";
import { useSelection } from "../../workbench";
import {
  anchor,
  type Cursor,
  EntryMenu,
  Problems,
  pathFrom,
  useEntryKeys,
  useOpenOnReveal,
  usePaths,
} from "../fields";
import { ProblemMark } from "../problems";
import "./forms.css";

interface CardsProps<Entry> {
  of: Cursor<Entry[]>;
  title: string;
  /** The entry's fields: a problem with any other is shown on the card itself. */
  shape: object;
  summary(entry: Cursor<Entry>): { name: string; detail: Sentence };
  menu?(entry: Cursor<Entry>, index: number): MenuItem[];
  /** The control that adds an entry. */
  adder: ReactNode;
  /** Shown while there is no entry. */
  empty: string;
  /** Stands under the entries. */
  footer?: ReactNode;
  children(entry: Cursor<Entry>): ReactNode;
}

/** Exits or actions: a line for each, of which one at a time opens into its form. */
export function Cards<Entry>(props: CardsProps<Entry>) {
  const { of, title, shape, summary, menu, adder, empty, footer, children } = props;
  const [selected] = pathFrom(of, useSelection()) ?? [];
  const pathTo = (index: typeof selected) => (index === undefined || index === -1 ? [] : [[index]]);
  const [opened, setOpened] = usePaths(of.value, pathTo(selected));
  const open = opened[0]?.[0];
  const setOpen = (index: typeof selected) => setOpened(pathTo(index));
  const keys = useEntryKeys(of.list);
  const [followed, setFollowed] = useState(selected);
  if (selected !== followed) {
    setFollowed(selected);
    setOpen(selected);
  }
  useOpenOnReveal([of], ([index]) => setOpen(index));

  return (
    <Section title={title} count={of.list.length} actions={adder} {...anchor(of)}>
      <Problems at={of.at} except={(rest) => rest.length > 0} />
      {of.list.length === 0 && <p className="ui-field-note">{empty}</p>}
      {[...of.entries().entries()].map(([index, entry]) => {
        const { name, detail } = summary(entry);
        const isOpen = open === index;
        return (
          <div key={keys[index]} className="card" {...anchor(entry)}>
            <div className="card-head">
              <button
                type="button"
                aria-expanded={isOpen}
                onClick={() => setOpen(isOpen ? undefined : index)}
              >
                <ChevronRight size={14} />
                <b className="truncate">{name}</b>
                <span className="muted truncate">{plainText(detail)}</span>
              </button>
              <ProblemMark {...entry.at} />
              <EntryMenu
                list={of}
                {...{ index, name }}
                extra={menu?.(entry, index)}
                onMoved={(to) => setOpen(isOpen ? to : undefined)}
              />
            </div>
            {isOpen && (
              <div className="form">
                <Problems at={entry.at} except={([field]) => String(field) in shape} />
                {children(entry)}
              </div>
            )}
          </div>
        );
      })}
      {footer}
    </Section>
  );
}
