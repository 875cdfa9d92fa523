import { chooseUnits, units } from "../state/units.ts";

const SYSTEMS = [
  ["si", "SI", "SI units"],
  ["us", "US", "US customary units"],
] as const;

export function UnitSwitch() {
  return (
    <fieldset class="switch" aria-label="Units">
      {SYSTEMS.map(([system, short, name]) => (
        <button
          type="button"
          key={system}
          aria-label={name}
          title={name}
          aria-pressed={units.value === system}
          onClick={() => chooseUnits(system)}
        >
          {short}
        </button>
      ))}
    </fieldset>
  );
}
