// Words typed into the map that are another role's.
import { effect } from "@preact/signals";
import type { HandOver } from "../generated.ts";
import { roles } from "./actions.ts";
import { placeKey } from "./link.ts";
import { field, state } from "./store.ts";
import { placeSubject, say, showStudy } from "./study.ts";
import { showMyData, showTab } from "./table.ts";
import { whatIfAt } from "./what-if-door.ts";

const card = field("card");

/** Gives the reason, if the role cannot take the words. */
export function handOver({ role, words = "" }: HandOver): string {
  const { place, table } = state.peek();
  if (role === "review")
    return String(roles.review?.(words) ?? "No model is open. Drop a HEC-RAS, UGRID or MODFLOW result on the map.");
  if (role !== "what_if" && role !== "study") roles[role]?.(words);
  else if (place) {
    showStudy(role === "study");
    if (role === "what_if") whatIfAt.value = { place: placeKey(place), words };
    else tellStudy(placeKey(place), words);
  } else if (role === "what_if" && table && !table.view.questions.length) {
    whatIfAt.value = { place: "table", words };
    showTab("what-if");
    showMyData(true);
  } else return "That needs a river. Open a gauge or click the map, then ask again.";
  return "";
}

/** The card may still be on its way. */
function tellStudy(key: string, words: string): void {
  effect(function (this: { dispose: () => void }) {
    const now = card.value;
    if (now?.status === "loading") return;
    this.dispose();
    if (now?.status === "ready" && placeKey(state.peek().place) === key) void say(placeSubject(now.value), words);
  });
}
