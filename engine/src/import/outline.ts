/** Nests the headings, and decides from their company which are scenes and which are people. */
import { addTo } from "../collections";
import { type Heading, WEIGHT } from "./headings";
import { fold } from "./label";
import { isAdvice, isDetail, isEvent, isForKeeper, isSentence, isThing, type Part } from "./words";

export interface Node extends Heading {
  parent?: Node;
  /** The table of the section that it opens. Without one, it is a heading within the prose. */
  opens?: "chapters" | "locations" | "npcs" | "endings";
  /** The line of the next heading. */
  end: number;
}

/** What the prose between two lines holds. */
export interface Evidence {
  rolls(from: number, to: number): number;
  text(from: number, to: number): string;
}

const isNumbered = ({ form, tag }: Heading) => tag !== undefined || /[1一①A]/.test(form);

/** Whether its looks alone put `above` over `heading`. */
function outranks(above: Heading, heading: Heading): boolean {
  if (above.level && heading.level) return above.level < heading.level;
  if (above.level || heading.level) return !heading.level && above.size >= heading.size - 1;
  return above.size > heading.size + 0.4;
}

/** How many of the open headings stay open over this one. */
function depthOf(open: readonly Node[], heading: Heading): number {
  const under = open.findLastIndex((above) => outranks(above, heading)) + 1;
  if (heading.level) return under;
  const alike = open.map((above) => above.form === heading.form && !above.level);
  if (isNumbered(heading) && heading.number !== 1) {
    const follows = open.findLastIndex(
      ({ number = 0 }, at) => alike[at] && number + 1 === heading.number,
    );
    const sibling = follows < 0 ? alike.lastIndexOf(true) : follows;
    if (sibling >= 0 && (follows >= 0 || sibling >= under)) return sibling;
  }
  const isPart = heading.topic === "part";
  if (isPart && !isNumbered(heading)) return under;
  const peer = open.findLastIndex(
    (above, at) =>
      at >= under &&
      (heading.weight === WEIGHT.large
        ? heading.number !== 1 && above.size > heading.size - 0.4
        : alike[at] && above.weight === heading.weight && (above.topic === "part") === isPart),
  );
  if (peer >= 0 && (heading.number !== 1 || open[peer]?.number !== 1)) return peer;
  // A new look goes under the last heading, unless that one is plainly slighter.
  const slighter = open.findIndex(
    (above, at) =>
      at >= under &&
      (outranks(heading, above) ||
        (above.weight < heading.weight && above.topic !== "part" && !isNumbered(above))),
  );
  return slighter < 0 ? open.length : slighter;
}

function nest(headings: readonly Heading[], lineCount: number): Node[] {
  const times = new Map<string, Heading[]>();
  for (const heading of headings) addTo(times, heading.name, heading);
  const open: Node[] = [];
  let hasPlace = false;
  return headings.map((heading, index) => {
    const node: Node = { ...heading, end: headings[index + 1]?.line ?? lineCount };
    // `KP信息` or `线索` under scene after scene is no part of the module, and nor is a person's `背景`.
    const isRecurring = (times.get(heading.name)?.length ?? 0) > 1;
    const isInPerson = open.at(-1)?.topic === "person" || headings[index - 1]?.topic === "person";
    const name = fold(heading.name);
    const isAside = (hasPlace && isForKeeper(name)) || (isInPerson && isDetail(name));
    if (node.topic === "part" && !node.isCertain && (isRecurring || isAside))
      Object.assign(node, { topic: "minor", part: undefined });
    hasPlace ||= node.topic === "place";
    if (node.weight === WEIGHT.inline) return Object.assign(node, { parent: open.at(-1) });
    const depth = depthOf(open, node);
    // An author who forgets to format one numbered heading still means it as the others.
    const before = open[depth];
    if (
      before?.form === node.form &&
      isNumbered(node) &&
      !node.level &&
      before.weight > node.weight
    )
      Object.assign(node, { size: before.size, weight: before.weight });
    open.length = Math.min(depth, DEEPEST);
    node.parent = open.at(-1);
    open.push(node);
    return node;
  });
}

const DEEPEST = 12;

export const ancestorsOf = (node: Node): Node[] =>
  node.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];

const partOver = (node: Node) => ancestorsOf(node).find(({ topic }) => topic === "part");
const DESCRIBES: (Part | undefined)[] = ["background", "matter", "people", "endings"];
const isStrong = (node: Node) => node.weight >= WEIGHT.large || isNumbered(node);

function isScene(node: Node, evidence: Evidence): boolean {
  if (node.isCertain || (node.tag === "scene" && node.number)) return true;
  const over = partOver(node);
  const isInline = node.weight === WEIGHT.inline;
  if (
    isInline &&
    node.parent &&
    ["handout", "person", "ending"].includes(node.parent.topic) &&
    node.parent.end === node.line
  )
    return (
      node.parent.topic === "handout" &&
      (node.form !== "" || evidence.rolls(node.line, node.end) > 0)
    );
  const text = evidence.text(node.line, node.end);
  // A module's facts: `地点：江南小镇`.
  if (
    node.tag === "scene" &&
    (!over || DESCRIBES.includes(over.part)) &&
    !evidence.rolls(node.line, node.end)
  )
    return /^[^\n]*\n[^\n：:]{30}/.test(text);
  if (!over)
    return !isInline || node.parent !== undefined || evidence.rolls(node.line, node.end) > 0;
  if (!DESCRIBES.includes(over.part)) return true;
  const isPlayed = evidence.rolls(node.line, node.end) > 0;
  if (over.part === "people" || over.part === "endings") return isPlayed && !outranks(over, node);
  if (isInline) return isPlayed;
  return isPlayed || !outranks(over, node) || /调查员|你们/.test(fold(text.slice(0, 400)));
}

function groupsOf(nodes: readonly Node[]): Node[][] {
  const groups = new Map<string, Node[]>();
  for (const node of nodes) {
    const look =
      node.level ?? (node.weight === WEIGHT.large ? node.size : `${node.form} ${node.weight}`);
    if (node.weight !== WEIGHT.inline) addTo(groups, `${node.parent?.line} ${look}`, node);
  }
  return [...groups.values()];
}

/** Headings whose own words say nothing are what most of their siblings are. */
function followSiblings(group: Node[], evidence: Evidence): void {
  const [first] = group as [Node];
  const part = partOver(first)?.part;
  const count = (test: (node: Node) => boolean) => group.filter(test).length;
  const scenes = count(({ opens }) => opens === "locations");
  // The slighter their looks, the more of them must be scenes. Bare short lines have nothing in common.
  const share = isStrong(first) ? 0.5 : first.weight > WEIGHT.bare ? 0.6 : 2;
  const isOfScenes =
    (first.parent?.part === "places" && first.weight > WEIGHT.bare) ||
    (scenes >= 2 && scenes >= share * count(({ topic }) => topic !== "part"));
  const isDirect = first.parent?.topic === "part" || count(({ topic }) => topic === "person") > 0;
  for (const node of group) {
    if (node.opens || node.isCertain || !["unknown", "minor", "place"].includes(node.topic))
      continue;
    const name = fold(node.name);
    const isSection =
      isDirect && node.weight > WEIGHT.bare && !isDetail(name) && node.end > node.line + 1;
    const isSpell = /消耗|施法|cost/i.test(fold(evidence.text(node.line, node.line + 3)));
    const isNamed = !isSentence(name) && !isEvent(name) && !isThing(name) && !isSpell;
    const isVisit =
      ![isSentence, isAdvice, isThing, isDetail].some((is) => is(name)) &&
      evidence.rolls(node.line, node.end) > 0;
    if (isSection && part === "people" && isNamed) node.opens = "npcs";
    else if (
      isSection &&
      part === "endings" &&
      (isStrong(node) || group.length > 1) &&
      !/奖励|结算|后记|说明|条件|回复|恢复|成长/.test(name)
    )
      node.opens = "endings";
    else if (isOfScenes && (node.topic === "unknown" || isVisit) && !DESCRIBES.includes(part))
      node.opens = "locations";
  }
}

/** An act or an event that calls for rolls, and is neither in a scene nor has one, is played as one. */
function stageTheRest(nodes: readonly Node[], evidence: Evidence): void {
  const scenes = nodes.filter(({ opens }) => opens === "locations");
  const hasScene = new Set(scenes.flatMap(ancestorsOf));
  const isShort = scenes.length < 2;
  const ends = new Map<Node, number>();
  for (const node of nodes)
    for (const above of [node, ...ancestorsOf(node)]) ends.set(above, node.end);
  for (const node of nodes) {
    if (node.opens || node.isCertain || hasScene.has(node)) continue;
    if (ancestorsOf(node).some(({ opens }) => opens) || DESCRIBES.includes(partOver(node)?.part))
      continue;
    const rolls = evidence.rolls(
      node.line,
      isShort && node.topic === "part" ? node.end : (ends.get(node) ?? 0),
    );
    const isUnit = node.topic === "unknown" || (node.tag === "act" && node.topic === "minor");
    const mayBe = isShort
      ? node.weight > WEIGHT.bare &&
        (isUnit || ["minor", "time"].includes(node.topic) || node.part === "play")
      : isUnit && isStrong(node);
    if (mayBe && (rolls > 0 || (isShort && node.tag === "act"))) node.opens = "locations";
  }
}

/** Any other heading begins a chapter, unless it belongs to the section that is open. */
function openChapters(nodes: readonly Node[]): void {
  let section: Node | undefined;
  for (const node of nodes) {
    const above = ancestorsOf(node);
    const isWithin = above.some(
      (one) => one.opens && (one.opens !== "chapters" || one === section),
    );
    const isApart = node.topic === "part" || (node.topic === "time" && node.weight > WEIGHT.bare);
    const isMajor =
      node.weight >= WEIGHT.large ||
      (isNumbered(node) &&
        node.weight > WEIGHT.inline &&
        (!!node.tag || /^一/.test(node.form) || !above.length));
    const isListed = node.part === "people" || node.part === "endings";
    const isFree =
      !isWithin || (isListed && above.every(({ opens }) => !opens || opens === "chapters"));
    if (!node.opens && (node.isCertain ? node.topic === "part" : isFree && (isApart || isMajor)))
      node.opens = "chapters";
    if (node.opens) section = node;
  }
}

export function outlineOf(
  headings: readonly Heading[],
  lineCount: number,
  evidence: Evidence,
): Node[] {
  const nodes = nest(headings, lineCount);
  for (const node of nodes) {
    if (node.topic === "place" && isScene(node, evidence)) node.opens = "locations";
    if (node.topic === "person") node.opens = "npcs";
    if (node.topic === "ending") node.opens = "endings";
  }
  for (const group of groupsOf(nodes)) followSiblings(group, evidence);
  stageTheRest(nodes, evidence);
  openChapters(nodes);
  return nodes;
}
