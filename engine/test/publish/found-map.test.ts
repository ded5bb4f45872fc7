import { compile, startGame, viewOf } from "@casewright/engine";
import { closeRanks } from "@casewright/engine/map";
import { foundMap, playerScenario, withExitsInSight } from "@casewright/engine/publish";
import fc from "fast-check";
import { expect, test } from "vitest";

const place = (id, ...exits) => ({
  id,
  title: id.toUpperCase(),
  exits: exits.map((exit) => ({ via: "door", ...(exit.to ? exit : { to: exit }) })),
});

/** A secret room lies between the hall and the yard, and a lever in the yard opens it. */
const house = (yardAt) => ({
  format: 1,
  id: "house",
  title: "House",
  start: "hall",
  investigators: [{ id: "me", name: "Me", hp: 5, san: 50 }],
  switches: [{ id: "lever", name: "Lever" }],
  locations: [
    place("secret", "hall"),
    place(
      "hall",
      "yard",
      { to: "secret", need: ["lever"] },
      { to: "attic", need: ["lever"], refusal: "Locked." },
    ),
    { ...place("yard", "hall", "well"), actions: [{ verb: "pull", then: ["lever"] }] },
    place("attic"),
    place("well"),
  ],
  layout: {
    locations: {
      hall: { x: 0, y: 0 },
      attic: { x: 0, y: -200 },
      secret: { x: 300, y: 0 },
      yard: { x: yardAt, y: 0 },
      well: { x: yardAt, y: 900 },
    },
  },
});

function mapAfter(scenario, ...commands) {
  const game = startGame(compile(playerScenario(scenario)));
  let seen = [];
  for (const command of commands) {
    seen = withExitsInSight(seen, viewOf(game));
    expect(game.play(command).ok).toBe(true);
  }
  return foundMap(game, viewOf(game), seen);
}

const go = (to) => ({ do: "go", to });
const pull = { do: "act", target: "yard", action: "pull" };
const drawn = ({ places }) =>
  Object.fromEntries(places.map(({ name, cell }) => [name, `${cell.x},${cell.y}`]));

test("the map has where the player has been and what they saw from there, with no gap for the rest", () => {
  const map = mapAfter(house(600));
  expect(drawn(map)).toEqual({ HALL: "0,0", YARD: "1,0" });
  expect(map.places.map(({ visited, command }) => [visited, command?.to])).toEqual([
    [true, undefined],
    [false, "yard"],
  ]);
  expect(mapAfter(house(2400))).toEqual(map);
});

test("a door that opens elsewhere is not drawn until it is seen", () => {
  expect(drawn(mapAfter(house(600), go("yard"), pull))).not.toHaveProperty("SECRET");
  expect(drawn(mapAfter(house(600), go("yard"), pull, go("hall")))).toMatchObject({
    SECRET: "1,1",
    YARD: "2,1",
  });
});

test("a way is drawn one way until its other end has been seen", () => {
  const { places, links } = mapAfter(house(600), go("yard"), go("well"));
  const ways = links.map(
    ({ from, to, bothWays }) => `${places[from].name} ${bothWays ? "↔" : "→"} ${places[to].name}`,
  );
  expect(ways.sort()).toEqual(["HALL ↔ YARD", "YARD → WELL"]);
});

test("every place gets a cell of its own, and left stays left", () => {
  const coordinate = fc.integer({ min: -600, max: 600 });
  fc.assert(
    fc.property(fc.array(fc.record({ x: coordinate, y: coordinate })), (points) => {
      const cells = closeRanks(points);
      expect(new Set(cells.map(({ x, y }) => `${x} ${y}`)).size).toBe(points.length);
      for (const [a, first] of points.entries()) {
        for (const [b, second] of points.entries()) {
          if (first.x < second.x) expect(cells[a].x).toBeLessThanOrEqual(cells[b].x);
        }
      }
    }),
    { seed: 1 },
  );
});
