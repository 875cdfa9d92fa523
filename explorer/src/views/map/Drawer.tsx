import { LAYERS, type SetLayer } from "../../generated.ts";
import { act, log, undo } from "../../state/actions.ts";
import { ownPanel, tab } from "../../state/drawer.ts";
import { field } from "../../state/store.ts";
import { theme } from "../../state/theme.ts";
import { Ask } from "../Ask.tsx";
import { Legends } from "./Legends.tsx";
import { NoteList } from "./NoteList.tsx";

const scene = field("scene");
const BASEMAPS = { light: "Light", dark: "Dark", satellite: "Satellite", relief: "Relief" } as const;

function LayerList() {
  const { layers, basemap } = scene.value;
  return (
    <section aria-label="Layers">
      <div class="layer-list">
        {(Object.keys(LAYERS) as Array<SetLayer["layer"]>).map((layer) => (
          <label key={layer} title={LAYERS[layer].about}>
            <input
              type="checkbox"
              checked={layers.includes(layer)}
              onChange={(event) => act([{ type: "set_layer", layer, on: event.currentTarget.checked }])}
            />
            {LAYERS[layer].title}
          </label>
        ))}
      </div>
      <fieldset class="switch" aria-label="Basemap">
        {(Object.keys(BASEMAPS) as Array<keyof typeof BASEMAPS>).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === (basemap ?? theme.value)}
            onClick={() => act([{ type: "set_basemap", basemap: name }])}
          >
            {BASEMAPS[name]}
          </button>
        ))}
      </fieldset>
    </section>
  );
}

function MapLog() {
  const entries = log.value;
  return (
    <section class="map-log" aria-label="Map log">
      <header>
        <h3>Map log</h3>
        <button type="button" class="link" disabled={!entries.length} onClick={() => undo(entries.length)}>
          Undo all
        </button>
      </header>
      {!entries.length && <p class="who">Changes to the map are listed here, and can be undone.</p>}
      <ol reversed>{entries.map(({ line }, index) => <li key={`${index} ${line}`}>{line}</li>).reverse()}</ol>
    </section>
  );
}

export function Drawer() {
  const Own = ownPanel.value;
  return (
    <div class="panel drawer">
      {tab.value === "ask" && <Ask />}
      {tab.value === "layers" && <LayerList />}
      {(tab.value === "explain" || tab.value === "scout") && <NoteList of={tab.value} />}
      {tab.value === "log" && <MapLog />}
      {Own && <Own />}
      <Legends />
    </div>
  );
}
