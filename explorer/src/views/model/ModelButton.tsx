import { signal } from "@preact/signals";
import { choosingModel } from "../../model/chosen.ts";
import { IconButton } from "../IconButton.tsx";

const loaded = signal<typeof import("./ModelChooser.tsx") | null>(null);

async function open(): Promise<void> {
  loaded.value = await import("./ModelChooser.tsx");
  choosingModel.value = true;
}

export function ModelButton() {
  const Chooser = loaded.value?.ModelChooser;
  return (
    <>
      <IconButton icon="model" label="Model" onClick={open} />
      {Chooser && choosingModel.value && <Chooser />}
    </>
  );
}
