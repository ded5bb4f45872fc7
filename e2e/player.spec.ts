import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { casewright, expect, inRepository, test } from "./support";

const SAMPLE = inRepository("sample-projects/the-dead-letter-office");

test.use({ viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true });

/** Exports a project and opens the file. `trouble` collects errors, and any request but for the file. */
async function openGame(page: Page, project: string, scratch: string) {
  const file = join(scratch, "游戏.html");
  expect(
    casewright(["export", project, "--to", "html", "--seconds", "0", "--out", file]).status,
  ).toBe(0);
  const address = pathToFileURL(file).href;
  const trouble: string[] = [];
  page.on("request", (request) => request.url() === address || trouble.push(request.url()));
  page.on("pageerror", ({ message }) => trouble.push(message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  await page.goto(address);

  const button = (name: string) => page.getByRole("button", { name }).last();
  const tap = async (...names: string[]) => {
    for (const name of names) await button(name).tap();
  };
  const download = async () => {
    const arrived = page.waitForEvent("download");
    await tap("Download a save");
    return readFileSync(await (await arrived).path(), "utf8");
  };
  const load = (text: string) =>
    page.locator("input[type=file]").setInputFiles({
      name: "save.json",
      mimeType: "application/json",
      buffer: Buffer.from(text),
    });
  return { trouble, button, tap, download, load };
}

async function expectFit(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}

test("the exported game is played to a win on a phone, offline, across a reload", async ({
  page,
  scratch,
}) => {
  await page.context().setOffline(true);
  const { trouble, tap, download, load, button } = await openGame(page, SAMPLE, scratch);
  const map = page.locator(".player-map button");
  await page.getByRole("radio", { name: "Sam Okafor" }).check();
  await expectFit(page);

  await tap("Begin", "Go through the pockets", "Map");
  await expect(map).toHaveText(["Porter's Lodge", "Sorting Hall"]);
  await tap("Go to Sorting Hall", "Read the envelopes", "frosted door");
  await tap("Ask about the letters", "Shade the page", "frosted door", "iron stairs");
  await tap("Lever it", "take Rubber stamp", "iron stairs", "goods lift", "mail train");
  await tap("Ask for Edith back");
  await expectFit(page);
  await tap("Stamp her label");
  const story = await page.getByRole("log").innerText();

  await page.reload();
  await tap("Continue");
  await expect(page.getByRole("dialog", { name: "The story so far" })).toContainText(
    "Rubber stamp",
  );
  await tap("Play on", "Notes");
  await expect(page.getByRole("region", { name: /Notes/ })).toContainText("last seen at");
  await expect(page.getByRole("log")).toHaveText(story, { useInnerText: true });
  await expect(page.locator(".play-status")).toContainText("Sam Okafor");
  await tap("Map");
  await expect(map).toHaveCount(6);
  await tap("Menu");
  const save = await download();
  await page.getByRole("radio", { name: "Old paper" }).check();
  await tap("Close");
  await page.getByRole("textbox", { name: "Surname of sender?" }).fill("gault");
  await tap("Answer");
  await expect(page.locator(".play-ending")).toContainText("A winning endReturn to Sender");
  await expectFit(page);
  await tap("Close the case");
  await expect(page.locator(".player-tally")).toContainText(
    /Clues found\d+ \/ \d+.*Endings reached1 \/ /,
  );
  await expectFit(page);

  await test.step("a save file brings back its moment, here and in the terminal", async () => {
    await tap("Play again");
    await load(save);
    await tap("Play on");
    await expect(button("Answer")).toBeVisible();
    const [file, script] = [join(scratch, "save.json"), join(scratch, "steps.json")];
    writeFileSync(file, save);
    writeFileSync(script, JSON.stringify({ name: "none", steps: [] }));
    const { view } = casewright([
      "play",
      SAMPLE,
      "--load",
      file,
      "--walkthrough",
      script,
      "--json",
    ]).json;
    expect(view.question.kind).toBe("ask");
  });

  await test.step("a bad save is refused, and costs nothing", async () => {
    const sound = JSON.parse(save);
    await tap("Menu", "Title screen");
    for (const [bad, message] of [
      ["{", "not a save file"],
      [{ ...sound, scenario: "Another", scenario_id: "another" }, 'belongs to "Another"'],
      [{ ...sound, events: [{ id: 1, type: "say", text: { a: 1 } }] }, "damaged"],
      [{ ...sound, format: 99 }, "newer version"],
      [{ ...sound, state: [] }, "damaged"],
    ]) {
      await load(typeof bad === "string" ? bad : JSON.stringify(bad));
      await expect(page.getByRole("alert")).toContainText(message);
    }
    await tap("Begin a new game", "Cancel");
    await expect(button("Continue")).toContainText("The Last Office");
  });

  await test.step("each game has its own dice, and a window left behind follows", async () => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await tap("Begin a new game", "Give it up", "Menu");
    const first = JSON.parse(await download());
    await tap("Title screen", "Begin a new game", "Menu");
    expect(JSON.parse(await download()).dice).not.toEqual(first.dice);
    await expect(other.getByRole("button", { name: "Continue" })).toContainText("Porter's Lodge");
  });
  expect(trouble).toEqual([]);
});

test("a double tap does not answer a question that has not been seen", async ({
  page,
  scratch,
}) => {
  const project = join(scratch, "door.json");
  const choice = (...labels) => ({ choice: labels.map((label) => ({ label })) });
  const actions = [{ verb: "Knock", then: [choice("Go in", "Leave"), choice("Shoot", "Speak")] }];
  writeFileSync(
    project,
    JSON.stringify({
      format: 1,
      id: "door",
      title: "Door",
      start: "step",
      investigators: [{ id: "me", name: "Me", hp: 9, san: 50 }],
      locations: [{ id: "step", title: "Step", actions }],
    }),
  );
  await page.clock.install();
  const { tap, button } = await openGame(page, project, scratch);
  await tap("Begin", "Knock");
  await button("Go in").tap({ trial: true });
  // However slow the machine, the second tap then comes at once.
  await page.clock.pauseAt(Date.now() + 60_000);
  await tap("Go in");
  await button("Shoot").tap({ force: true });
  await page.clock.resume();
  await tap("Speak");
  await expect(page.getByRole("log")).not.toContainText("Shoot");
});

test("authors' text stays text, assets work, and a browser with no storage still plays", async ({
  page,
  scratch,
}) => {
  const text = "</title></script><!--<script>$&$`<img src=x onerror=alert(1)>";
  const project = join(scratch, "project");
  mkdirSync(join(project, "assets"), { recursive: true });
  writeFileSync(
    join(project, "assets/$& a.svg"),
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><!-- </script> --></svg>',
  );
  // 840 samples of silence, at 8,000 a second.
  const header =
    "524946466c03000057415645666d74201000000001000100401f0000401f0000010008006461746148030000";
  const silence = Buffer.concat([Buffer.from(header, "hex"), Buffer.alloc(840, 128)]);
  writeFileSync(join(project, "assets/bell.wav"), silence);
  const actions = [{ verb: "Ring", text, then: [{ show: "assets/bell.wav" }] }];
  writeFileSync(
    join(project, "scenario.json"),
    JSON.stringify({
      format: 1,
      id: "text",
      title: text,
      author: text,
      start: "room",
      investigators: [{ id: "me", name: text, hp: 9, san: 50 }],
      locations: [{ id: "room", title: text, image: "$& a.svg", sound: "bell.wav", actions }],
    }),
  );
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  const { trouble, tap, download, load } = await openGame(page, project, scratch);
  await expect(page).toHaveTitle(text);
  await tap("Begin", "Ring");
  await expect(page.locator(".play-line .play-prose")).toHaveText(text);
  await expect(page.locator("img")).toHaveJSProperty("naturalWidth", 90);
  await tap("Enlarge the picture");
  await expect(page.getByRole("dialog").locator("img")).toHaveJSProperty("clientWidth", 351);
  await tap("Close");
  await expect(page.locator("audio")).toHaveJSProperty("duration", 0.105);
  await expect(page.getByRole("button", { name: "Background sound", pressed: true })).toBeVisible();
  await expect(page.getByRole("status")).toContainText("not keeping your game");

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  const save = await download();
  await page.reload();
  await load(save);
  await expect(page.locator(".play-line .play-prose")).toHaveText(text);
  expect(trouble).toEqual([]);
  await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /^default-src 'none'/);
});
