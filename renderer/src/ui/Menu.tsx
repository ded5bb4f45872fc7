import { Check, ChevronRight, type LucideIcon } from "lucide-react";
import { ContextMenu as Context, DropdownMenu as Dropdown } from "radix-ui";
import type { ReactElement } from "react";
import { createPortal } from "react-dom";
import { useReturnFocus } from "./focus";
import { Kbd } from "./Kbd";
import type { Keys } from "./keys";
import "./overlays.css";

export interface Command {
  label: string;
  run: () => unknown;
  icon?: LucideIcon;
  keys?: Keys;
  enabled?: () => boolean;
  danger?: boolean;
  checked?: boolean;
}

export type MenuItem =
  Command | { label: string; icon?: LucideIcon; items: readonly MenuItem[] } | "separator";

/** A function is called when the menu opens. */
type Items = readonly MenuItem[] | (() => readonly MenuItem[]);

const CONTENT = { className: "ui-floating ui-menu", collisionPadding: 8, loop: true };

/** Leaves the focus where the chosen command put it, such as in a field to rename. */
function keepMovedFocus(event: Event) {
  if (document.activeElement !== document.body) event.preventDefault();
}

function Entries({ items, kit }: { items: Items; kit: typeof Dropdown | typeof Context }) {
  const { Item, Portal, Separator, Sub, SubContent, SubTrigger } = kit;
  const entries = typeof items === "function" ? items() : items;
  return [...entries.entries()].map(([position, item]) => {
    if (item === "separator") return <Separator key={position} />;
    const Icon = "checked" in item && item.checked ? Check : item.icon;
    const face = (
      <>
        {Icon ? <Icon size={15} /> : <span />}
        <span className="truncate">{item.label}</span>
      </>
    );
    return "items" in item ? (
      <Sub key={position}>
        <SubTrigger className="ui-menu-item">
          {face}
          <ChevronRight size={14} />
        </SubTrigger>
        <Portal>
          <SubContent {...CONTENT}>
            <Entries items={item.items} kit={kit} />
          </SubContent>
        </Portal>
      </Sub>
    ) : (
      <Item
        key={position}
        className="ui-menu-item"
        data-tone={item.danger ? "danger" : undefined}
        disabled={item.enabled?.() === false}
        onSelect={() => item.run()}
        {...(item.checked !== undefined && {
          role: "menuitemcheckbox",
          "aria-checked": item.checked,
        })}
      >
        {face}
        {item.keys && <Kbd keys={item.keys} />}
      </Item>
    );
  });
}

interface MenuProps {
  trigger: ReactElement;
  items: Items;
  align?: "start" | "end";
}

export function Menu({ trigger, items, align = "start" }: MenuProps) {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{trigger}</Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content
          {...CONTENT}
          align={align}
          sideOffset={4}
          onCloseAutoFocus={keepMovedFocus}
        >
          <Entries items={items} kit={Dropdown} />
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}

export function ContextMenu({ items, children }: { items: Items; children: ReactElement }) {
  return (
    <Context.Root modal={false}>
      <Context.Trigger asChild>{children}</Context.Trigger>
      <Context.Portal>
        <Context.Content {...CONTENT} onCloseAutoFocus={keepMovedFocus}>
          <Entries items={items} kit={Context} />
        </Context.Content>
      </Context.Portal>
    </Context.Root>
  );
}

interface MenuAtProps {
  /** In the window's coordinates. */
  point: { x: number; y: number };
  items: Items;
  onClose: () => void;
}

/** A menu that is open for as long as it is rendered. */
export function MenuAt({ point, items, onClose }: MenuAtProps) {
  const returnFocus = useReturnFocus();
  return createPortal(
    <Dropdown.Root open modal={false} onOpenChange={onClose}>
      <Dropdown.Trigger asChild>
        <span aria-hidden style={{ position: "fixed", left: point.x, top: point.y }} />
      </Dropdown.Trigger>
      <Dropdown.Content
        {...CONTENT}
        align="start"
        aria-labelledby={undefined}
        onCloseAutoFocus={returnFocus}
      >
        <Entries items={items} kit={Dropdown} />
      </Dropdown.Content>
    </Dropdown.Root>,
    document.body,
  );
}
