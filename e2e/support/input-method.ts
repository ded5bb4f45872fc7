import type { Page } from "@playwright/test";

/** Drives Chromium as a pinyin input method does: its keys arrive with the code 229. */
export async function inputMethod(page: Page) {
  const session = await page.context().newCDPSession(page);
  const press = async (key: string) => {
    for (const type of ["rawKeyDown", "keyUp"] as const) {
      await session.send("Input.dispatchKeyEvent", { type, key, windowsVirtualKeyCode: 229 });
    }
  };
  return {
    press,
    /** Empty text abandons the composition. */
    async compose(text: string) {
      await press("Process");
      const caret = { selectionStart: text.length, selectionEnd: text.length };
      await session.send("Input.imeSetComposition", { text, ...caret });
    },
    commit: (text: string) => session.send("Input.insertText", { text }),
  };
}
