const PATHS = {
  alert: "M12 4 3 20h18zM12 10v4.5M12 17.2v.1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14",
  phone: "M7 3h10v18H7zM11 18h2",
  share: "M12 15V4M8 7.5 12 4l4 3.5M5 12v8h14v-8",
  shield: "M12 3 5 6v6c0 4.5 3 7.5 7 9 4-1.5 7-4.5 7-9V6zM9 12l2.2 2.2L15 10",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
  book: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5v13",
  bulb: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-2.5-3.5-6a6 6 0 0 1 12 0c0 3.5-3.5 4-3.5 6z",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  first: "M7 5.5v13M17 5.5 10.5 12l6.5 6.5",
  last: "M17 5.5v13M7 5.5l6.5 6.5L7 18.5",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  keyboard: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
  star: "m12 3.5 2.6 5.5 5.9.8-4.3 4.2 1 6-5.2-2.9L6.8 20l1-6-4.3-4.2 5.9-.8z",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14",
  back: "M14.5 5.5 8 12l6.5 6.5",
  chart: "M4 4v16h16M8 9l3.5 4 3-2 4.5 5",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5 20 20",
  target: "M12 20a8 8 0 1 0 0-16 8 8 0 0 0 0 16zM12 15.5a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6z",
  close: "m6 6 12 12M18 6 6 18",
  computer: "M4 5h16v11H4zM9 20h6M12 16v4",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  down: "m7 10 5 5 5-5",
  domino: "M3 7h18v10H3zM12 7v10",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  flip: "M8 20V5M4.5 8.5 8 5l3.5 3.5M16 4v15M12.5 15.5 16 19l3.5-3.5",
  forward: "m5 6 6 6-6 6M13 6l6 6-6 6",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  people:
    "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM3 19c0-6 12-6 12 0M16 5.3a3 3 0 0 1 0 5.4M18 14.8c2 .7 3 2.2 3 4.2",
  plus: "M12 5v14M5 12h14",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
