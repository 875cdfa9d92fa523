import { stopModel } from "../model/adapter.ts";
import { chosen } from "../model/chosen.ts";

/** Says whose reading this is: the rules', or a model's pick. */
export function Who({ line, consulting }: { line: string; consulting: boolean }) {
  if (!consulting) return <p class="who">{line}</p>;
  return (
    <p class="who">
      Read by the rules. Asking {chosen.value.adapter?.name ?? "the model"} about the rest…{" "}
      <button type="button" class="link" aria-label="Stop the model" onClick={stopModel}>
        Stop
      </button>
    </p>
  );
}
