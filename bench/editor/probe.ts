/** The stopwatch inside the page. It is sent there as text, so it can use nothing from outside itself. */
export function installProbe() {
  const probe = {
    /** The latest stopwatch's result. */
    pending: Promise.resolve(0),
    recording: new AbortController(),
    frames: [] as number[],

    /** Resolves to the time at which the first frame that passes the test has been painted. */
    async painted(test: () => unknown): Promise<number> {
      do await new Promise(requestAnimationFrame);
      while (!test());
      // Style, layout and paint follow the frame's callbacks, ahead of any other task.
      return scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
    },

    look(selector: string): string {
      return [...document.querySelectorAll<HTMLInputElement>(selector)]
        .map((element) => `${element.value || element.textContent} ${element.style.transform}`)
        .join();
    },

    /** Times the next key, from the moment the browser received it to the paint that changes these elements. */
    timeKey(selector: string): void {
      const before = probe.look(selector);
      const listening = new AbortController();
      probe.pending = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`${selector} did not change`)), 60_000);
        addEventListener(
          "keydown",
          async ({ key, timeStamp }) => {
            if (key === "Control" || key === "Meta") return;
            listening.abort();
            resolve((await probe.painted(() => probe.look(selector) !== before)) - timeStamp);
          },
          { capture: true, signal: listening.signal },
        );
      });
    },

    /** Tasks of under 50 ms are not reported by the browser. */
    longestTask: 0,
    latestInput: 0,
    watchTasks(): void {
      for (const type of ["pointerdown", "keydown", "input", "change", "focus"])
        addEventListener(
          type,
          ({ timeStamp }) => (probe.latestInput = timeStamp),
          type !== "focus",
        );
      new PerformanceObserver((tasks) => {
        for (const { duration } of tasks.getEntries())
          probe.longestTask = Math.max(probe.longestTask, duration);
      }).observe({ type: "longtask" });
    },

    /** Times the last input before these elements change and show that text, to that paint. */
    timeResult(selector: string, text: string): void {
      const before = probe.look(selector);
      probe.longestTask = 0;
      probe.pending = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`${selector} did not show ${text}`)), 60_000);
        probe
          .painted(() => {
            const now = probe.look(selector);
            return now !== before && now !== "" && now.includes(text);
          })
          .then((at) => resolve(at - probe.latestInput));
      });
    },

    /** Records how long each frame lasts. Frames without such an event had nothing to do, and are left out. */
    async recordFrames(eventType: string): Promise<void> {
      probe.frames = [];
      probe.recording = new AbortController();
      const { signal } = probe.recording;
      let [heard, began] = [false, 0];
      addEventListener(eventType, () => (heard = true), { capture: true, passive: true, signal });
      while (!signal.aborted) {
        const now = await new Promise(requestAnimationFrame);
        if (began) probe.frames.push(now - began);
        [heard, began] = [false, heard ? now : 0];
      }
    },

    async stopRecording(): Promise<number[]> {
      await probe.painted(() => true);
      probe.recording.abort();
      return probe.frames;
    },
  };
  Object.assign(window, { probe });
  return probe;
}

declare global {
  const probe: ReturnType<typeof installProbe>;
}
