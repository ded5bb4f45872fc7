import { Fault } from "../../src/files";

/** Each referee request takes the next of `rounds`: a list of `[tool, input]`, or "fail". */
export function scriptedModel(rounds, narrate = () => "夜深了。") {
  const requests = [];
  const model = async (request, onText) => {
    requests.push(request);
    const reply = { text: "", reasoning: "", calls: [], tokens: { input: 10, output: 1 } };
    const next = request.role === "referee" ? (rounds.shift() ?? []) : narrate();
    if (next === "fail") throw new Fault({ zh: "断了", en: "cut" });
    if (typeof next === "string") {
      onText(next);
      return { ...reply, text: next };
    }
    const calls = next.map(([name, input], at) => ({ id: `call${at}`, name, input }));
    return { ...reply, text: "⟦referee⟧", reasoning: "⟦referee⟧", calls };
  };
  return { model, requests };
}
