import { useState } from "preact/hooks";
import type { FlyTo } from "../generated.ts";
import { askMap, choose, dismissAnswer, lookingUp, settle } from "../state/ask.ts";
import { listProblem } from "../state/in-view.ts";
import { closeSuggestions, prepareSearch, suggest, suggestions } from "../state/search.ts";
import { field } from "../state/store.ts";
import { IconButton } from "./IconButton.tsx";
import { Who } from "./Who.tsx";

const asked = field("asked");
const keyOf = (place: FlyTo) => `${place.gauge}${place.name}${place.box}`;

function Reading() {
  const now = asked.value;
  if (!now) return null;
  if (now.status === "loading") return <p class="who">Reading…</p>;
  if (now.status === "failed") return <p class="notice">{now.message}</p>;
  const { answer, consulting } = now.value;
  return (
    <div class="reading">
      <p>{answer.line}</p>
      <IconButton icon="close" label="Dismiss" onClick={dismissAnswer} />
      {answer.choices.length > 0 && (
        <ul class="links" aria-label="Other matches">
          {answer.choices.map((place) => (
            <li key={keyOf(place)}>
              <button type="button" onClick={() => settle(place)}>
                {place.name} <span>{place.detail}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <Who line={answer.who} consulting={consulting} />
      {lookingUp.value && <p class="who">{lookingUp.value}</p>}
    </div>
  );
}

/** A combobox: the arrow keys pick a suggestion, and Enter with none picked asks the map. */
export function AskMap() {
  const [words, setWords] = useState("");
  const [picked, setPicked] = useState<FlyTo | null>(null);
  const offered = suggestions.value;
  const active = offered.findIndex((place) => picked && keyOf(place) === keyOf(picked));

  const close = () => {
    closeSuggestions();
    setPicked(null);
  };
  const take = (place: FlyTo) => {
    close();
    setWords(place.name);
    choose(place);
  };
  const type = (text: string) => {
    setWords(text);
    setPicked(null);
    dismissAnswer();
    void suggest(text);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const place = offered[active];
    if (place) return take(place);
    close();
    if (words.trim()) void askMap(words);
  };
  const steer = (event: KeyboardEvent) => {
    if (event.key === "Escape") close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (!offered.length) void suggest(words);
    // One step past either end is back in the box.
    const next = ((active + 1 + step + offered.length + 1) % (offered.length + 1)) - 1;
    setPicked(offered[next] ?? null);
    document.getElementById(`suggestion-${next}`)?.scrollIntoView({ block: "nearest" });
  };

  return (
    <>
      <form class="field" onSubmit={submit}>
        <input
          aria-label="Ask the map"
          role="combobox"
          aria-autocomplete="list"
          aria-controls="suggestions"
          aria-expanded={offered.length > 0}
          aria-activedescendant={active < 0 ? undefined : `suggestion-${active}`}
          placeholder="Search or ask: Thames near Kingston"
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
          value={words}
          onFocus={prepareSearch}
          onBlur={close}
          onKeyDown={steer}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <IconButton icon="send" label="Go" />
      </form>
      <div id="suggestions" class="suggestions" role="listbox" aria-label="Suggestions" hidden={!offered.length}>
        {offered.map((place, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are the box's, which keeps the focus
          <div
            key={keyOf(place)}
            id={`suggestion-${index}`}
            class={place.gauge ? "is-gauge" : undefined}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => take(place)}
          >
            {place.name} <span>{place.detail}</span>
          </div>
        ))}
      </div>
      <div role="status" aria-label="The map's answer">
        <Reading />
      </div>
      {listProblem.value && <p class="who">{listProblem.value}</p>}
    </>
  );
}
