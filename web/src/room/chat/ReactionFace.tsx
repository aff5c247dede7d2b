import type { Reaction } from "../../protocol";

/** Drawn rather than emoji, which differ from phone to phone. */
const faces: Record<Reaction, { lines: string; solid?: string; accent?: [string, string] }> = {
  smile: { lines: "M11 11v3M21 11v3M10 20q6 6 12 0" },
  laugh: { lines: "m8 10 5 2.5L8 14M24 10l-5 2.5 5 1.5", solid: "M8 18h16a8 8 0 0 1-16 0" },
  wow: { lines: "M11 12v2M21 12v2M8 8q3-2 5-1M24 8q-3-2-5-1", solid: "M16 18a4 5 0 1 0 .01 0" },
  think: { lines: "M12 13v2M22 13v2M8 10h6M19 8q3-3 6 0M12 23l9-2" },
  cry: {
    lines: "M8 13q3 2 5-1M24 13q-3 2-5-1M11 24q5-5 10 0",
    accent: ["M25 15c-6 8 6 8 0 0M7 15c-6 8 6 8 0 0", "#2f7fe0"],
  },
  clap: {
    lines: "M11 20q5 5 10 0",
    accent: [
      "m10 7 2 3.5 4 1.5-4 1.5-2 3.5-2-3.5L4 12l4-1.5zM22 7l2 3.5 4 1.5-4 1.5-2 3.5-2-3.5-4-1.5 4-1.5z",
      "#c62839",
    ],
  },
};

export const reactions = Object.keys(faces) as Reaction[];

export function ReactionFace({ reaction }: { reaction: Reaction }) {
  const { lines, solid, accent } = faces[reaction];
  return (
    <svg viewBox="0 0 32 32" width="32" height="32" aria-hidden="true">
      <circle cx="16" cy="16" r="15.5" fill="#f5c451" />
      <path d={lines} fill="none" stroke="#3a2a05" stroke-width="2.2" stroke-linecap="round" />
      {solid && <path d={solid} fill="#3a2a05" />}
      {accent && <path d={accent[0]} fill={accent[1]} />}
    </svg>
  );
}
