import type { LucideIcon } from "lucide-react";
import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";
import "./tabs.css";

interface Tab<Id extends string> {
  id: Id;
  label: ReactNode;
  icon?: LucideIcon;
  badge?: ReactNode;
}

interface TabsProps<Id extends string> {
  label: string;
  value: Id;
  tabs: readonly Tab<Id>[];
  onChange: (id: Id) => void;
  /** Shown just after the last tab. */
  more?: ReactNode;
  /** Shown at the far end of the strip. */
  actions?: ReactNode;
  /** The current tab's content. */
  children: ReactNode;
}

export function Tabs<Id extends string>(props: TabsProps<Id>) {
  const { label, value, tabs, onChange, more, actions, children } = props;
  return (
    <Radix.Root className="ui-tabs" value={value} onValueChange={(id) => onChange(id as Id)}>
      <div className="toolbar">
        <Radix.List className="ui-tab-list" aria-label={label}>
          {tabs.map(({ id, label, icon: Icon, badge }) => (
            <Radix.Trigger key={id} value={id} className="ui-tab">
              {Icon && <Icon size={14} />}
              {label}
              {badge}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {more}
        <span className="spacer" />
        {actions}
      </div>
      <Radix.Content value={value} className="ui-tab-panel" tabIndex={undefined}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
