import { useEffect, useState } from "preact/hooks";
import { quick } from "../../engine/engine.ts";
import type { ModelProvider } from "../../generated.ts";
import { keyedModel } from "../../model/keyed.ts";
import { problem, switchTo } from "../../model/loading.ts";
import { failure } from "../../state/store.ts";

function report(error: unknown): void {
  problem.value = failure(error).message;
}

/** A key's first letters only suggest a provider. The button names the one that it will go to. */
export function KeyForm({ done }: { done: () => void }) {
  const [providers, setProviders] = useState<ModelProvider[]>([]);
  const [key, setKey] = useState("");
  const [named, setNamed] = useState("");
  useEffect(() => void quick({ type: "ListProviders" }).then(setProviders, report), []);
  const suggested = providers
    .filter(({ prefix }) => prefix && key.startsWith(prefix))
    .sort((a, b) => b.prefix.length - a.prefix.length)[0];
  const provider = providers.find(({ id }) => id === named) ?? suggested;

  const submit = async (event: Event) => {
    event.preventDefault();
    const given = new FormData(event.currentTarget as HTMLFormElement);
    const text = (name: string) => String(given.get(name) ?? "");
    const choice = { provider: provider?.id ?? "", model: text("model"), base_url: text("url"), max_usd: +text("usd") };
    try {
      switchTo(
        { kind: "key", adapter: await keyedModel(choice, key) },
        given.has("keep") ? { choice, key } : undefined,
      );
      done();
    } catch (error) {
      report(error);
    }
  };
  return (
    <form onSubmit={submit}>
      <label>
        Key
        <input type="password" autocomplete="off" required onInput={(e) => setKey(e.currentTarget.value.trim())} />
      </label>
      <label>
        Provider
        <select required value={provider?.id ?? ""} onChange={(e) => setNamed(e.currentTarget.value)}>
          <option value="">Choose…</option>
          {providers.map(({ id, name, address }) => (
            <option key={id} value={id}>
              {address ? name : "Other (OpenAI-compatible)"}
            </option>
          ))}
        </select>
      </label>
      {provider && !provider.address && (
        <label class="wide">
          Base URL
          <input name="url" type="url" required />
        </label>
      )}
      <label>
        Model name
        <input name="model" placeholder={provider?.model} required={!provider?.model} />
      </label>
      <label>
        Spend at most, USD
        <input name="usd" type="number" min="0" step="any" defaultValue="1" required />
      </label>
      <label class="wide tick">
        <input name="keep" type="checkbox" /> Keep the key through reloads, until this tab closes
      </label>
      <button type="submit" class="primary wide">
        {provider ? `Use it with ${provider.address ? provider.name : "that address"}` : "Use it"}
      </button>
    </form>
  );
}
