export { Drawer } from "./Drawer.tsx";
export { TimeBar } from "./TimeBar.tsx";
