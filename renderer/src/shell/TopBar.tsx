import { ChevronDown, Play, Search } from "lucide-react";
import { Tabs } from "radix-ui";
import { useEffect } from "react";
import { getLanguage, useLanguage } from "../i18n";
import { Items, MoreTabs, preferenceMenus, useOffered } from "../parts/window";
import { Button, IconButton, Kbd, Logo, Menu, type MenuItem } from "../ui";
import {
  ACTION_GROUPS,
  type Action,
  contributed,
  currentActions,
  keysOfView,
  runAction,
  showView,
  textField,
  useDocument,
  useSidePane,
  useView,
} from "../workbench";
import { useT } from "./messages";
import { paneProps } from "./pane-focus";
import { togglePlaytest, useHistoryActions } from "./WindowActions";

function mainMenu(): MenuItem[] {
  const actions = currentActions();
  const inGroup = (group: Action["group"]) => actions.filter((action) => action.group === group);
  const submenus = (["create", "edit", "go", "view", "play"] as const).map((group) => ({
    label: ACTION_GROUPS[group][getLanguage()],
    items: inGroup(group),
  }));
  return [
    ...inGroup("project"),
    "separator",
    ...submenus.filter(({ items }) => items.length > 0),
    "separator",
    ...preferenceMenus(),
    ...inGroup("help"),
  ];
}

function ProjectMenu() {
  const t = useT();
  const title = useDocument(({ scenario }) => textField(scenario, "title")) || t("untitled");
  useEffect(() => {
    document.title = `${title} – Casewright`;
    return () => {
      document.title = "Casewright";
    };
  }, [title]);
  return (
    <Menu
      items={mainMenu}
      trigger={
        <Button variant="ghost" className="project-menu" aria-label={`${t("menu")}: ${title}`}>
          <Logo />
          <span className="truncate">{title}</span>
          <ChevronDown size={14} />
        </Button>
      }
    />
  );
}

function HistoryButtons() {
  return (
    <div className="button-group">
      {useHistoryActions().map(({ id, icon, label, keys, enabled, run }) => (
        <IconButton key={id} {...{ icon, label, keys }} disabled={!enabled()} onClick={run} />
      ))}
    </div>
  );
}

export function TopBar() {
  const t = useT();
  const language = useLanguage();
  const playing = useSidePane() === "playtest";
  const current = useView();
  const [views, others] = useOffered(
    contributed("views"),
    contributed("views").find(({ id }) => id === current),
    ({ used }, scenario) => used?.(scenario) ?? true,
  );
  return (
    <header className="top-bar" {...paneProps("Casewright")}>
      <h1 className="visually-hidden">Casewright</h1>
      <ProjectMenu />
      <Tabs.List className="view-tabs" aria-label={t("views")} data-main-control>
        {views.map((view) => (
          <Tabs.Trigger
            key={view.id}
            value={view.id}
            data-tip={view.title[language]}
            data-tip-keys={keysOfView(view)[0]}
          >
            <view.icon size={15} />
            <span>{view.title[language]}</span>
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <MoreTabs
        label={t("moreViews")}
        items={others.map((view) => ({
          label: view.title[language],
          icon: view.icon,
          keys: keysOfView(view),
          run: () => showView(view.id),
        }))}
      />
      <span className="spacer" />
      <HistoryButtons />
      <Button className="search-button" icon={Search} onClick={() => runAction("palette")}>
        <span className="truncate">{t("search")}</span>
        <Kbd keys="mod+k" />
      </Button>
      <Button
        variant="primary"
        icon={Play}
        aria-expanded={playing}
        data-tip={t("toggle", { name: t("playtest") })}
        data-tip-keys="f5"
        onClick={togglePlaytest}
      >
        {t("playtest")}
      </Button>
      <Items of={contributed("topBar")} />
    </header>
  );
}
