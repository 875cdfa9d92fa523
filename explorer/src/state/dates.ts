// The map's date is a month, 1955-08, or a day, 1955-08-19.

export const isDay = (when: string): boolean => when.length > 7;

const start = (when: string) => new Date(`${when}T00:00Z`);

export function isDate(when: string): boolean {
  return /^[12]\d{3}-\d\d(-\d\d)?$/.test(when) && Boolean(start(when).toJSON()?.startsWith(when));
}

/** So many months or days later. */
export function stepped(when: string, steps: number): string {
  const date = start(when);
  if (isDay(when)) date.setUTCDate(date.getUTCDate() + steps);
  else date.setUTCMonth(date.getUTCMonth() + steps);
  return date.toJSON().slice(0, when.length);
}

/** From the first to the last, by the first one's step. */
export function between(first: string, last: string): string[] {
  const dates = [first];
  for (let next = stepped(first, 1); next.slice(0, last.length) <= last; next = stepped(next, 1)) dates.push(next);
  return dates;
}

export function dateWords(when: string): string {
  const day = isDay(when) ? "numeric" : undefined;
  return start(when).toLocaleDateString("en-GB", { day, month: "long", year: "numeric", timeZone: "UTC" });
}

export const today = (): string => new Date().toJSON().slice(0, 10);
