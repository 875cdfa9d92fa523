import assert from "node:assert/strict";
import { test } from "node:test";
import { formatLink, parseLink } from "../../explorer/src/state/link.ts";

test("a link reads back as it was written", () => {
  for (const hash of [
    "#s=uk_ea/3400TH",
    "#p=51.4,-0.3&study=1&theme=dark&v=8.5/51.4155/-0.3076",
    "#s=a%26b",
    "#layers=status,rain&t=1955-08-19&focus=below&base=relief&river=1,2,3,4,Red+River&pin=1.5,-2,a%2C+%3Cb%3E",
    "#",
  ]) {
    assert.equal(formatLink(parseLink(hash)), hash);
  }
});

test("a damaged part of a link is dropped and the rest kept", () => {
  assert.deepEqual(parseLink("#p=,&v=3/200/0&study=1&layers=constructor&t=1955-02-30&pin=95,0,x&river=1,2"), {
    scene: { layers: [], date: null, focus: [], basemap: null, river: null },
    pins: [],
    place: null,
    studying: false,
    chosenTheme: null,
    camera: null,
  });
  assert.deepEqual(parseLink("#s=usgs/1&v=x").place, { gauge: "usgs/1" });
});
