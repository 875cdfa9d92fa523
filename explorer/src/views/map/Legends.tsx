import { type FocusStatus, LAYERS, type Legend, SHEETS, STATUS_NAMES } from "../../generated.ts";
import { act, clearRiver } from "../../state/actions.ts";
import { loadSheet, type SheetName, sheets } from "../../state/sheets.ts";
import { field } from "../../state/store.ts";
import { IconButton } from "../IconButton.tsx";

const scene = field("scene");
const CLASSES = Object.keys(STATUS_NAMES) as FocusStatus["classes"];

function StatusKeys({ keys }: Legend) {
  const { focus } = scene.value;
  const toggle = (name: (typeof CLASSES)[number]) =>
    act([{ type: "focus_status", classes: CLASSES.filter((each) => focus.includes(each) !== (each === name)) }]);
  return (
    <div class={focus.length ? "keys ramp focused" : "keys ramp"}>
      {CLASSES.map((name, rank) => (
        <button
          key={name}
          type="button"
          aria-label={keys[rank]?.[0]}
          aria-pressed={focus.includes(name)}
          title="Show only this class"
          onClick={() => toggle(name)}
        >
          <i style={{ color: keys[rank]?.[1] }} />
          {keys[rank]?.[0].replace(" normal", "")}
        </button>
      ))}
    </div>
  );
}

function Keys({ shape, keys }: Legend) {
  return (
    <div class={`keys ${shape}`}>
      {keys.map(([label, color]) => (
        <span key={label}>
          <i style={{ color }} />
          {label}
        </span>
      ))}
    </div>
  );
}

function SheetLine({ name, keyed }: { name: SheetName; keyed: boolean }) {
  const { title, legend } = SHEETS[name];
  const { drawing, problem, loading } = sheets.value[name] ?? {};
  return (
    <div aria-busy={loading}>
      {keyed && drawing?.dated && legend && <Keys {...legend} />}
      <p class="who">
        <b>{[title, drawing?.dated].filter(Boolean).join(", ")}.</b>{" "}
        {drawing && `${drawing.note} ${drawing.credit && `From ${drawing.credit}.`} `}
        {loading && !drawing && !problem && "Loading…"}
        {problem && (
          <span class="problem">
            {problem}{" "}
            <button type="button" class="link" onClick={() => loadSheet(name)}>
              Try again
            </button>
          </span>
        )}
      </p>
    </div>
  );
}

export function Legends() {
  const { layers, basemap, river } = scene.value;
  return (
    <>
      {layers.map((layer) => (
        <section key={layer} class="legend" aria-label={LAYERS[layer].title}>
          <header>
            <h3 title={LAYERS[layer].about}>{LAYERS[layer].title}</h3>
            <IconButton
              icon="close"
              label={`Hide ${LAYERS[layer].title.toLowerCase()}`}
              onClick={() => act([{ type: "set_layer", layer, on: false }])}
            />
          </header>
          {layer === "status" && <StatusKeys {...(SHEETS.basins.legend as Legend)} />}
          {LAYERS[layer].sheets.map((name) => (
            <SheetLine key={name} name={name} keyed={layer !== "status"} />
          ))}
        </section>
      ))}
      {river && (
        <section class="legend" aria-label="Highlighted river">
          <header>
            <h3>{river.name}</h3>
            <IconButton icon="close" label="Clear the highlight" onClick={clearRiver} />
          </header>
          <p class="who">Its course is from {SHEETS.lines.credit}.</p>
        </section>
      )}
      {basemap && (
        <section class="legend" aria-label="Basemap">
          <SheetLine name={basemap} keyed={false} />
        </section>
      )}
    </>
  );
}
