import { useId } from "preact/hooks";
import type { Entry, FormField } from "../generated.ts";
import { attachCopy } from "../state/table.ts";
import { units } from "../state/units.ts";

interface Props {
  field: FormField;
  entry?: Entry;
  onEnter: (text: string) => void;
}

function Input({ field, entry, onEnter, ...named }: Props & { id: string; "aria-describedby"?: string }) {
  // Python rewrites an entry that was typed in other units.
  const value = !entry || entry.units === units.value ? (entry?.text ?? "") : field.value;
  if (field.control === "choice") {
    return (
      <select {...named} required={field.required} value={value} onChange={(e) => onEnter(e.currentTarget.value)}>
        <option value="">
          {field.required ? "Choose…" : field.default ? `${field.default} (default)` : "Automatic"}
        </option>
        {field.alternatives.map(([option, label]) => (
          <option key={option} value={option}>
            {label}
          </option>
        ))}
      </select>
    );
  }
  if (field.control === "file" && value) {
    return (
      <button {...named} type="button" class="secondary" onClick={() => onEnter("")}>
        File added. Remove it
      </button>
    );
  }
  if (field.control === "file") {
    const add = async (file?: File) => file && onEnter(await attachCopy(file));
    return <input {...named} type="file" onChange={(e) => add(e.currentTarget.files?.[0])} />;
  }
  return (
    <input
      {...named}
      type={field.control as "text"}
      step="any"
      autocomplete="off"
      required={field.required}
      placeholder={field.default}
      value={value}
      onInput={(e) => onEnter(e.currentTarget.value)}
    />
  );
}

export function FormControl(props: Props) {
  const id = useId();
  const { label, unit, help } = props.field;
  return (
    <div class="control">
      <label for={id}>{unit ? `${label} (${unit})` : label}</label>
      <Input {...props} id={id} aria-describedby={help ? `${id}-help` : undefined} />
      {help && (
        <p id={`${id}-help`} class="who">
          {help}
        </p>
      )}
    </div>
  );
}
