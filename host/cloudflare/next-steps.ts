import type { Vars } from "../settings.ts";

/** The end of a deploy: the address, and whatever the settings in `file` still lack. */
export function nextSteps(url: string, vars: Vars, file: string): string {
  const has = (pattern: RegExp): boolean =>
    Object.entries(vars).some(([name, value]) => value && pattern.test(name));
  const at = (path: string): string => new URL(path, url).href;
  const steps: [done: boolean, text: string][] = [
    [
      has(/^ADMIN_TOKEN$/),
      `Status and moderation at ${at("/admin")}\n  ADMIN_TOKEN, of 24 or more random characters`,
    ],
    [
      has(/_CLIENT_ID$/),
      `Sign-in with Kakao, Google, GitHub, Discord or 42\n  such as GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET, from an app whose callback is\n  ${at("/api/auth/google/callback")}`,
    ],
    [
      has(/^(CLOUDFLARE_TURN_KEY_ID|TURN_URLS)$/),
      "Video on networks that need a relay\n  CLOUDFLARE_TURN_KEY_ID and CLOUDFLARE_TURN_API_TOKEN, from a TURN key made in the dashboard",
    ],
    [
      has(/^SITE_CONTACT$/),
      "Your site's name, and whom players can write to\n  SITE_NAME and SITE_CONTACT",
    ],
    [
      has(/^PUBLIC_URL$/),
      "Your own domain\n  PUBLIC_URL, once you have added the domain to the Worker in the dashboard",
    ],
  ];
  const left = steps.filter(([done]) => !done).map(([, text]) => `- ${text}`);
  const intro = `To set up next, put any of these in ${file} as NAME=value, and deploy again:`;
  return ["", `Facecard is live at ${url}`, ...(left.length > 0 ? ["", intro, ...left] : [])].join(
    "\n",
  );
}
