import { beforeAll, expect, test } from "vitest";
import { commandRecipes } from "../../src/parts/logic/commands/forms";
import { openings } from "../../src/parts/logic/composer/suggestions";
import { conditionRecipes } from "../../src/parts/logic/conditions/forms";
import { scorer } from "../../src/parts/pickers/match";
import { loadDocument } from "../../src/workbench";

beforeAll(() =>
  loadDocument({
    walkthroughs: {},
    scenario: {
      format: 1,
      id: "garden",
      title: "花园",
      start: "yard",
      locations: [{ id: "yard", title: "花园" }],
      items: [
        { id: "spade", name: "铁锹" },
        { id: "lamp", name: "Oil lamp" },
      ],
      variables: [{ id: "minutes", name: "时间" }],
    },
  }),
);

/** What Enter would write. */
function first(recipes, text) {
  const written = [];
  const matcher = (query) => scorer(query, () => []);
  const begin = (recipe, [answer]) => written.push(answer ? recipe.make(answer) : recipe.label.zh);
  openings(recipes(undefined), text, matcher, begin)[0]?.run();
  return written[0];
}

test.each([
  ["侦查", { check: { skill: "侦查" } }],
  ["侦查检定", { check: { skill: "侦查" } }],
  ["检定 侦察", { check: { skill: "侦查" } }],
  ["Spot Hidden check", { check: { skill: "侦查" } }],
  ["获得铁锹", "spade:held"],
  ["得到了铁锹", "spade:held"],
  ["获得道具 铁锹", "spade:held"],
  ["失去铁锹", { unset: "spade:held" }],
  ["lose the oil lamp", { unset: "lamp:held" }],
  ["前往花园", { move: { who: "pc", to: "yard" } }],
  ["检定", "技能检定"],
  ["理智", "理智检定"],
  ["获得铁锹之后，你松了口气。", undefined],
  ["getoil", undefined],
])("the command %s", (text, command) => {
  expect(first(commandRecipes, text)).toEqual(command);
});

test.each([
  ["时间", { variable: { id: "minutes", gte: 1 } }],
  ["时钟", "变量比较"],
  ["没有铁锹", { not: "spade:held" }],
  ["has oil lamp", "lamp:held"],
])("the condition %s", (text, condition) => {
  expect(first(conditionRecipes, text)).toEqual(condition);
});
