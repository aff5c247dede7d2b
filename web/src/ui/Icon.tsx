const paths = {
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 13 4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  next: "m9 5 7 7-7 7",
  back: "m15 5-7 7 7 7",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  menu: "M4 7h16M4 12h16M4 17h16",
  send: "M12 19V5M6 11l6-6 6 6",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v1M14 20h1M19 19h1v1h-1z",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 1 0 .01 0",
  host: "m3 12 9-8 9 8M6 10v10h12V10M12 20v-5",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  people: "M9 4a3.5 3.5 0 1 0 .01 0M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15q3 2 3 5",
  smile: "M12 3a9 9 0 1 0 .01 0M9 9v1M15 9v1M8 14q4 4 8 0",
  muted: "M4 9v6h4l5 4V5L8 9zM17 10l4 4M21 10l-4 4",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  info: "M12 3a9 9 0 1 0 .01 0M12 11v5M12 8v.01",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4.5 6M17 6h4q0 5-4.5 6M12 15v5M8 20h8",
  pause: "M9 5v14M15 5v14",
  spade: "M12 3C2 11 4 19 12 15c8 4 10-4 0-12M12 15v6",
};

export type IconName = keyof typeof paths;

/** A line drawing on a 24-unit grid: one of ours by `name`, or a feature's own `path`. */
export function Icon(props: { name: IconName } | { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"name" in props ? paths[props.name] : props.path} />
    </svg>
  );
}
