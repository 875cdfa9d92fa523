// Lends proj4 to Python, which has no pyproj in the browser. It is fetched when a model's results first need it.
import proj4 from "proj4";
import type { PyBuffer } from "pyodide/ffi";

/** Turns pairs of x and y into longitude and latitude, in place. False if the system cannot be used. */
export function toDegrees(crs: string, pairs: PyBuffer): boolean {
  const buffer = pairs.getBuffer("f64");
  try {
    const [data, converter] = [buffer.data as Float64Array, proj4(crs, "WGS84")];
    for (let at = 0; at < data.length; at += 2) {
      const { x, y } = converter.forward({ x: data[at] as number, y: data[at + 1] as number });
      data[at] = x;
      data[at + 1] = y;
    }
    return true;
  } catch {
    return false;
  } finally {
    buffer.release();
  }
}
