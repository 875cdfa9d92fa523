// A study of the user's table, with the position that some studies need and most files lack.
import { useState } from "preact/hooks";
import { changeTable, type TableState } from "../state/store.ts";
import { TableStudy } from "./Study.tsx";

const ANGLES = [
  ["lat", "Latitude", 90],
  ["lon", "Longitude", 180],
] as const;

export function TableStudyPane({ table: { ref, view, position } }: { table: TableState }) {
  const [editing, setEditing] = useState(false);
  const place = position ?? (view.position && { lat: view.position[0], lon: view.position[1] });
  return (
    <div class="study-pane">
      <details class="fold" open={editing} onToggle={(event) => setEditing(event.currentTarget.open)}>
        <summary>{place ? `Measured at ${place.lat}, ${place.lon}` : "Say where it was measured (optional)"}</summary>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            const typed = new FormData(event.currentTarget);
            changeTable({ position: { lat: Number(typed.get("lat")), lon: Number(typed.get("lon")) } });
            setEditing(false);
          }}
        >
          <div class="controls">
            {ANGLES.map(([name, label, most]) => (
              <label class="control" key={name}>
                {label} (°)
                <input
                  type="number"
                  name={name}
                  step="any"
                  min={-most}
                  max={most}
                  defaultValue={place?.[name]}
                  required
                />
              </label>
            ))}
          </div>
          <button type="submit" class="secondary">
            Start a study there
          </button>
        </form>
      </details>
      {(place || editing) && (
        <p class="who">A study may ask public services about this position. It never sends the table.</p>
      )}
      <TableStudy table={ref} place={place} />
    </div>
  );
}
