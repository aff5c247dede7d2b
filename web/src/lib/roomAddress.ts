export interface RoomAddress {
  code: string;
  invite: string | null;
}

export function roomPath({ code, invite }: { code: string; invite?: string | null }): string {
  return `/r/${code}${invite ? `?invite=${encodeURIComponent(invite)}` : ""}`;
}

export const tournamentPath = (id: string): string => `/t/${encodeURIComponent(id)}`;

/** Reads a code as people type it (` 0427 `, `04 27`, `０４２７`), or an invite link within any text. */
export function readRoomCode(typed: string): RoomAddress | null {
  const text = typed.normalize("NFKC");
  const link = /\/r\/(\d{4,})\/?(?:\?(?:\S*&)?invite=([\w-]+))?/.exec(text);
  if (link?.[1]) return { code: link[1], invite: link[2] ?? null };
  // A messenger may take the end of the sentence into a link.
  const code = text.replace(/[\s\p{Cf}\p{Pd}#]/gu, "").replace(/\p{P}+$/u, "");
  return /^\d{4,12}$/.test(code) ? { code, invite: null } : null;
}
