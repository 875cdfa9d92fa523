import assert from "node:assert/strict";
import { test } from "node:test";
import { between, dateWords } from "../../explorer/src/state/dates.ts";

test("a range steps by its first date's unit, through year ends and leap days", () => {
  assert.deepEqual(between("1975-11", "1976-01"), ["1975-11", "1975-12", "1976-01"]);
  assert.deepEqual(between("1976-02-28", "1976-02"), ["1976-02-28", "1976-02-29"]);
  assert.deepEqual(between("1976-02", "1976-03-05"), ["1976-02", "1976-03"]);
  assert.deepEqual(between("1976-02", "1950-01"), ["1976-02"]);
  assert.deepEqual(["1955-08", "1955-08-01"].map(dateWords), ["August 1955", "1 August 1955"]);
});
