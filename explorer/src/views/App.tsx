import { boot, restartIfFailed } from "../engine/engine.ts";
import { visit } from "../state/ask.ts";
import { showsDrawer, showsTimeBar } from "../state/drawer.ts";
import { field } from "../state/store.ts";
import { showMyData } from "../state/table.ts";
import { theme, toggleTheme } from "../state/theme.ts";
import { AskMap } from "./AskMap.tsx";
import { IconButton } from "./IconButton.tsx";
import { MyData } from "./MyData.tsx";
import { MapTools, OnFirstUse } from "./map/MapTools.tsx";
import { ModelButton } from "./model/ModelButton.tsx";
import { PlacePanel } from "./PlacePanel.tsx";
import { UnitSwitch } from "./UnitSwitch.tsx";

const SUGGESTED = ["uk_ea/3400TH", "usgs/01013500", "usgs/01463500", "hubeau/F700000103"];
const [place, asked, gauges, mapProblem] = [field("place"), field("asked"), field("gauges"), field("mapProblem")];

function BootStatus() {
  const now = boot.value;
  if (now.phase === "ready") return null;
  if (now.phase === "failed") {
    return (
      <p class="notice" role="alert">
        {now.message}{" "}
        <button type="button" class="link" onClick={restartIfFailed}>
          Try again
        </button>
      </p>
    );
  }
  return (
    <label class="boot" title="Starting Python">
      <span class="unseen">Starting Python</span>
      <progress value={Math.max(now.share, 0.04)} />
    </label>
  );
}

function Welcome() {
  return (
    <section class="panel welcome" aria-label="Getting started">
      <h2>A flood study you can check</h2>
      <p>Open a gauge to see its record, then ask for a design flood. Everything is computed in this tab.</p>
      <ul class="links">
        {SUGGESTED.flatMap((id) => gauges.value.filter((gauge) => gauge.id === id)).map(({ id, name, years }) => (
          <li key={id}>
            <button type="button" onClick={() => visit(id)}>
              {name} <span>{years?.join("–")}</span>
            </button>
          </li>
        ))}
      </ul>
      <button type="button" class="secondary" onClick={() => showMyData(true)}>
        Bring your own record
      </button>
      <p class="key">
        <span>
          <i class="recorded" /> In the offline pack
        </span>
        <span>
          <i /> Other gauges
        </span>
      </p>
    </section>
  );
}

export function App() {
  const dark = theme.value === "dark";
  return (
    <>
      <div class={place.value ? "corner beside" : "corner"}>
        <section class="panel top" aria-label="Search">
          <div class="brand">
            <img src="app/icon.svg" alt="" />
            <h1>AquaScope</h1>
            <BootStatus />
            <UnitSwitch />
            <ModelButton />
            <IconButton icon="table" label="My data" onClick={() => showMyData(true)} />
            <IconButton
              icon={dark ? "sun" : "moon"}
              label={dark ? "Use the light theme" : "Use the dark theme"}
              onClick={toggleTheme}
            />
          </div>
          <AskMap />
          <MapTools />
          {mapProblem.value && (
            <p class="notice" role="alert">
              {mapProblem.value}
            </p>
          )}
        </section>
        {showsDrawer.value ? (
          <OnFirstUse view="Drawer" />
        ) : (
          !place.value && !asked.value && !showsTimeBar.value && <Welcome />
        )}
      </div>
      {showsTimeBar.value && <OnFirstUse view="TimeBar" />}
      {place.value && <PlacePanel place={place.value} />}
      <MyData />
    </>
  );
}
