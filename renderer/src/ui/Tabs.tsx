import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { RadioGroup, Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";
import "./tabs.css";

export interface Tab<Id extends string> {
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
  /** Shown at the far end of the strip. */
  actions?: ReactNode;
  className?: string;
  /** The current tab's content. */
  children?: ReactNode;
}

export function Tabs<Id extends string>(props: TabsProps<Id>) {
  const { label, value, tabs, onChange, actions, className, children } = props;
  return (
    <Radix.Root
      className={clsx(children !== undefined && "ui-tabs", className)}
      value={value}
      onValueChange={(id) => onChange(id as Id)}
    >
      <div className="toolbar">
        <Radix.List className="ui-tab-list" aria-label={label}>
          {tabs.map(({ id, label, icon: Icon, badge }) => (
            <Radix.Trigger
              key={id}
              value={id}
              className="ui-tab"
              {...(children === undefined && { "aria-controls": undefined })}
            >
              {Icon && <Icon size={14} />}
              {label}
              {badge}
            </Radix.Trigger>
          ))}
        </Radix.List>
        <span className="spacer" />
        {actions}
      </div>
      {children !== undefined && (
        <Radix.Content value={value} className="ui-tab-panel" tabIndex={undefined}>
          {children}
        </Radix.Content>
      )}
    </Radix.Root>
  );
}

interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: ReactNode; icon?: LucideIcon }[];
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string>(props: SegmentedProps<Value>) {
  return (
    <RadioGroup.Root
      className="ui-segmented"
      aria-label={props.label}
      value={props.value}
      onValueChange={(value) => props.onChange(value as Value)}
    >
      {props.options.map(({ value, label, icon: Icon }) => (
        <RadioGroup.Item key={value} value={value}>
          {Icon && <Icon size={14} />}
          {label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
