import type { AddPin } from "../../generated.ts";
import { act, removePin } from "../../state/actions.ts";
import { openPin } from "../../state/drawer.ts";
import { IconButton } from "../IconButton.tsx";

const close = () => {
  openPin.value = null;
};

export function PinCard({ pin }: { pin: AddPin }) {
  const { lat, lon, gauge, title } = pin;
  const open = () => {
    close();
    act([{ type: "fly_to", name: gauge ?? title, detail: "point", box: [lon, lat, lon, lat], gauge }]);
  };
  return (
    <section class="pin-words" aria-label="Pin" onKeyDown={(event) => event.key === "Escape" && close()}>
      <header>
        <h3 tabIndex={-1}>{title}</h3>
        <IconButton icon="close" label="Close the pin's card" onClick={close} />
      </header>
      {pin.text && <p>{pin.text}</p>}
      {pin.source && <p class="who">{pin.source}</p>}
      <footer>
        <button type="button" class="link" onClick={open}>
          {gauge ? "Open the gauge" : "Open this place"}
        </button>
        {"group" in pin && (
          <button type="button" class="link" onClick={() => removePin(pin)}>
            Remove the pin
          </button>
        )}
      </footer>
    </section>
  );
}
