// Line icons on a 16 px grid.

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  agent: `M4.5 5h7a2 2 0 0 1 2 2v4.5a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM8 5V2.5M6 8.5v1.2M10 8.5v1.2`,
  back: "M13 8H3M7.5 3.5 3 8l4.5 4.5",
  blocked: `${ring(8, 8, 5.75)}M4 4l8 8`,
  check: "M3.5 8.5l3 3 6-7",
  chromium: `${ring(8, 8, 5.75)}${ring(8, 8, 2.2)}M8 5.8h5.2M9.9 9.1l-2.6 4.5M6.1 9.1 3.5 4.6`,
  clock: `${ring(8, 8, 5.75)}M8 4.8V8l2.2 1.4`,
  code: "M5.5 4.5 2 8l3.5 3.5M10.5 4.5 14 8l-3.5 3.5",
  fit: "M2.5 3v10M13.5 3v10M5 8h6M6.7 6 4.7 8l2 2M9.3 6l2 2-2 2",
  whole:
    "M2.5 6V3.5a1 1 0 0 1 1-1H6M10 2.5h2.5a1 1 0 0 1 1 1V6M13.5 10v2.5a1 1 0 0 1-1 1H10M6 13.5H3.5a1 1 0 0 1-1-1V10M5.5 6.2h5v3.6h-5z",
  page: "M4.5 2h4.7l3.3 3.3V13a1 1 0 0 1-1 1h-7a1 1 0 0 1-1-1V3a1 1 0 0 1 1-1zM9 2v3.5h3.5",
  print: "M4.5 5.5v-3h7v3M4.5 11.5h-2v-6h11v6h-2M4.5 9.5h7v4h-7z",
  star: "m8 2.3 1.8 3.7 4 .6-2.9 2.8.7 4L8 11.5l-3.6 1.9.7-4-2.9-2.8 4-.6z",
  close: "M4 4l8 8M12 4l-8 8",
  copy: "M7 6h5.5a1 1 0 0 1 1 1v5.5a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1zM3.5 10a1 1 0 0 1-1-1V3.5a1 1 0 0 1 1-1H9a1 1 0 0 1 1 1",
  down: "M4 6l4 4 4-4",
  download: "M8 2.5v8M4.5 7.2 8 10.7l3.5-3.5M3 13.5h10",
  flag: "M4 14V2.5M4 3h8.5l-2 3 2 3H4",
  folder: "M2 4.5a1 1 0 0 1 1-1h3.2l1.6 1.8H13a1 1 0 0 1 1 1V12a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1z",
  forward: "M3 8h10M8.5 3.5 13 8l-4.5 4.5",
  globe: `${ring(8, 8, 5.75)}M2.25 8h11.5M8 2.25c-3.2 3.2-3.2 8.3 0 11.5 3.2-3.2 3.2-8.3 0-11.5`,
  info: `${ring(8, 8, 5.75)}M8 7.5v3.2M8 5.2v.1`,
  list: "M6 4h7.5M6 8h7.5M6 12h7.5M2.7 4h.1M2.7 8h.1M2.7 12h.1",
  lock: "M4.5 7h7a1 1 0 0 1 1 1v4.5a1 1 0 0 1-1 1h-7a1 1 0 0 1-1-1V8a1 1 0 0 1 1-1zM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
  minus: "M3.5 8h9",
  more: `${ring(8, 3.25, 0.5)}${ring(8, 8, 0.5)}${ring(8, 12.75, 0.5)}`,
  outside: "M6.5 3.5h-3a1 1 0 0 0-1 1v8a1 1 0 0 0 1 1h8a1 1 0 0 0 1-1v-3M9.5 2.5h4v4M13.5 2.5l-6 6",
  person: `${ring(8, 5, 2.5)}M3 13.5c.4-2.4 2.3-3.6 5-3.6s4.6 1.2 5 3.6`,
  pick: "M5.5 13H4a1.5 1.5 0 0 1-1.5-1.5V4A1.5 1.5 0 0 1 4 2.5h7.5A1.5 1.5 0 0 1 13 4v1.5M7.5 7.5l6.5 2.4-2.9 1.2L9.9 14z",
  pin: "M5.5 2.5h5M6.3 2.5v4L4 9.8h8L9.7 6.5v-4M8 9.8V14",
  plus: "M8 3.5v9M3.5 8h9",
  reload: "M13 8.6a5.1 5.1 0 1 1-1.4-4.2L13.2 6M13.3 2.7V6H10",
  search: `${ring(7, 7, 4.25)}M10.2 10.2l3.3 3.3`,
  settings: `M2.5 5h6M12 5h1.5M2.5 11H4M7.5 11h6${ring(10.25, 5, 1.75)}${ring(5.75, 11, 1.75)}`,
  stop: "M5.6 2.25h4.8l3.35 3.35v4.8l-3.35 3.35H5.6L2.25 10.4V5.6zM6.2 6.2h3.6v3.6H6.2z",
  undo: "M5.5 3 2.7 5.8l2.8 2.8M3 5.8h6.6a3.6 3.6 0 0 1 0 7.2H6",
  unplugged: "M6.3 4.7 7.6 3.4a3.5 3.5 0 0 1 5 5l-1.3 1.3M9.7 11.3l-1.3 1.3a3.5 3.5 0 0 1-5-5l1.3-1.3M2.5 2.5l11 11",
  up: "M4 10l4-4 4 4",
  warning: "M8 2.5 14 13H2zM8 6.7v2.8M8 11.2v.1",
  window:
    "M3.5 3h9A1.5 1.5 0 0 1 14 4.5v7a1.5 1.5 0 0 1-1.5 1.5h-9A1.5 1.5 0 0 1 2 11.5v-7A1.5 1.5 0 0 1 3.5 3zM2 6.2h12",
};

export type IconName = keyof typeof PATHS;

/** Without `label` it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" role="img" aria-hidden={!label} aria-label={label}>
      <path d={PATHS[name]} />
    </svg>
  );
}

/** It moves only when `part` does, so a load that never ends costs nothing. */
export function ProgressRing({ part }: { part: number }) {
  return (
    <svg class="icon progress-ring" viewBox="0 0 16 16" aria-hidden="true">
      <circle cx="8" cy="8" r="5.5" opacity="0.25" />
      <circle cx="8" cy="8" r="5.5" pathLength="1" stroke-dasharray={`${Math.max(part, 0.15)} 1`} />
    </svg>
  );
}
