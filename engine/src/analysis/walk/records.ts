/** The one walk: with logic.ts, it knows every place where an id, a text, an asset or a skill can stand. */
import type { TableName } from "@casewright/schemas";
import { isObject } from "../../draft";
import { Cursor } from "./cursor";
import {
  walkBranches,
  walkCheck,
  walkCondition,
  walkEffects,
  walkNeed,
  walkResourceChange,
} from "./logic";
import type { Visitor } from "./visitor";

function walkKeeper(owner: Cursor): void {
  const keeper = owner.at("keeper");
  if (keeper.value === undefined) return;
  keeper.at("notes").text("keeper");
  keeper.at("secrets").each((secret) => secret.text("keeper"));
  keeper.at("enables").each((entry) => entry.text("keeper"));
  keeper.at("related").each((entry) => {
    entry.at("name").id("name");
    entry.at("name").placeholders();
  });
}

function walkLook(record: Cursor): void {
  const description = record.at("description");
  description.text("player");
  description.each((variant) => {
    walkCondition(variant.at("when"));
    variant.at("text").text("player");
  });
  record.at("image").asset();
}

function walkTake(owner: Cursor, flag: Cursor): void {
  const id = owner.at("id").string;
  if (flag.value !== true || id === undefined) return;
  flag.visitor.reference?.({
    id,
    word: "held",
    path: flag.path,
    role: "take",
    access: "write",
    on: true,
  });
}

function walkActions(owner: Cursor): void {
  let takes = false;
  owner.at("actions").each((action) => {
    action.at("verb").text("player");
    walkNeed(action);
    walkCheck(action);
    action.at("text").text("player");
    takes ||= action.at("take").value === true;
    walkTake(owner, action.at("take"));
    action.at("reveals").each((fact) => fact.id("reveal", "write", { on: true }));
    walkResourceChange(action.at("resource"));
    walkBranches(action);
    walkKeeper(action);
  });
  if (!takes) walkTake(owner, owner.at("takeable"));
}

const walkers: Record<TableName | "head", (record: Cursor) => void> = {
  head(head) {
    head.at("title").text("player");
    head.at("intro").text("player");
    head.at("start").id("start");
    head.at("clock").id("variable", "write");
  },
  investigators: (investigator) => investigator.at("name").text("player"),
  locations(location) {
    location.at("title").text("player");
    walkLook(location);
    location.at("exits").each((exit) => {
      exit.at("to").id("exit");
      exit.at("via").text("player");
      walkNeed(exit);
      walkEffects(exit.at("then"));
      walkKeeper(exit);
    });
    location.at("contents").each((item) => item.id("listed"));
    walkActions(location);
  },
  items(item) {
    item.at("name").text("player");
    walkLook(item);
    item.at("at").id("place");
    walkCondition(item.at("when"));
    item.at("contains").each((inner) => inner.id("listed"));
    walkActions(item);
  },
  npcs(person) {
    person.at("name").text("player");
    walkLook(person);
    person.at("at").id("location");
    walkActions(person);
  },
  facts(fact) {
    fact.at("name").text("player");
    fact.at("text").text("player");
    fact.at("image").asset();
  },
  switches: (record) => record.at("name").text("keeper"),
  variables: (variable) => variable.at("name").text("keeper"),
  events(event) {
    event.at("name").text("player");
    event.at("at").id("location");
    event.at("npc").id("person");
  },
  pages(page) {
    page.at("event").id("event");
    walkCondition(page.at("when"));
    page.at("at").id("location");
    walkLook(page);
    page.at("verb").text("player");
    walkEffects(page.at("then"));
  },
  procedures(procedure) {
    procedure.at("name").text("keeper");
    walkEffects(procedure.at("then"));
  },
  rules(rule) {
    rule.at("name").text("keeper");
    walkCondition(rule.at("when"));
    walkEffects(rule.at("then"));
  },
  beats(beat) {
    beat.at("title").text("keeper");
    beat.at("ready_when").text("keeper");
    for (const field of ["ready", "done", "fail"]) walkCondition(beat.at(field));
    walkEffects(beat.at("done_then"));
  },
  endings(ending) {
    ending.at("title").text("player");
    ending.at("text").text("player");
    walkCondition(ending.at("when"));
  },
};

/** For the head, `record` is the scenario, and its tables and layout are left out. */
export function walkRecord(table: TableName | "head", record: unknown, visitor: Visitor): void {
  const cursor = new Cursor(visitor, record);
  walkers[table](cursor);
  walkKeeper(cursor);
}

/** Paths start at the scenario. */
export function walkLayout(scenario: unknown, visitor: Visitor): void {
  const { value, path } = new Cursor(visitor, scenario).at("layout").at("locations");
  for (const id of isObject(value) ? Object.keys(value) : []) {
    visitor.reference?.({ id, path: [...path, id], role: "layout", access: "mention" });
  }
}

export function walkWalkthrough(walkthrough: unknown, visitor: Visitor): void {
  const cursor = new Cursor(visitor, walkthrough);
  cursor.at("investigator").id("investigator");
  cursor.at("steps").each((step) => {
    const isCheck = step.at("do").value === "check";
    step.at("to").id("exit");
    step.at("target").id(isCheck ? "name" : "target");
    step.at("who").id("name");
    // These repeat the scenario's own words, placeholders and all.
    for (const field of ["via", "action", "who", "target"]) step.at(field).placeholders();
    step.at("choose").each((answer) => answer.placeholders());
    walkCondition(step.at("expect"));
    step.at("ending").id("ending");
  });
}
