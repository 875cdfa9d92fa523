const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  play: "M8.5 5.5v13l10-6.5z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  undo: "M9 5L4 10l5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H11",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  model: "M7 7h10v10H7zM10 3.5V7M14 3.5V7M10 17v3.5M14 17v3.5M3.5 10H7M3.5 14H7M17 10h3.5M17 14h3.5",
  send: "M5 12h14M13 6l6 6-6 6",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
};

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  disabled?: boolean;
  /** Without one, the button submits its form. */
  onClick?: () => void;
}

export function IconButton({ icon, label, disabled, onClick }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`icon ${icon}`}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
