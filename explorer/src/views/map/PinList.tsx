import type { AddPin } from "../../generated.ts";
import { openPin } from "../../state/drawer.ts";

/** Numbered as on the map. With `inFull`, each also shows its text and source. */
export function PinList({ pins, inFull = false }: { pins: readonly AddPin[]; inFull?: boolean }) {
  return (
    <ol>
      {pins.map((pin, index) => (
        <li key={pin.text}>
          <button
            type="button"
            aria-pressed={openPin.value === pin}
            onClick={() => {
              openPin.value = pin;
            }}
          >
            <span class={`note-number ${pin.tone}`}>{index + 1}</span>
            <b>{pin.title}</b>
            {inFull && <span>{pin.text}</span>}
            {inFull && <small>{pin.source}</small>}
          </button>
        </li>
      ))}
    </ol>
  );
}
