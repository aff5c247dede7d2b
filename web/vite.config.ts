import { defineConfig } from "vite";
import { faceModel } from "./face-model.ts";
import { inlineHead } from "./inline-head.ts";

// The oldest browsers that docs/frontend.md promises.
const target = ["safari16", "ios16", "chrome111", "firefox121"];

/** The modules that draw each first screen. The page's head fetches them, with all that they import. */
const screens = {
  home: ["app/home.tsx"],
  signIn: ["app/signIn.tsx"],
  lobby: ["app/lobby.tsx"],
  room: ["app/lobby.tsx", "app/room.tsx"],
  tournament: ["app/tournament.tsx", "app/night.tsx"],
  tournamentGreeting: ["app/tournament.tsx", "app/signIn.tsx"],
  daily: ["features/daily/DailyPage.tsx"],
};

// Left alone, a room is twenty small files, and on a slow network their round trips cost the most.
// A module goes to the first group that names it or needs it. So what two screens share is named
// before either, or one would load all of the other. tests/browser/entrances notices that.
const groups = Object.entries({
  index: [
    "main",
    "lib/(sockets|numbers|roomAddress)",
    "ui/(Field|Dialog|Confirm|PrivacyLink|useHangulEnter|useTick|card)",
    "games/options",
    "room/(open|lobby/HouseRuleTag)",
  ],
  common: ["ui/(useLoaded|useTask|LoadError|Card)", "app/Unreachable", "features/daily/entrance"],
  talk: [
    "room/(room|topBar|frameTexts|store/requests|feel/Countdown)",
    "room/(chat/(ChatBox|reactions)|lobby/(Invite|lobby|forfeit))",
    "features/social/safety/silence",
  ],
  table: ["table/(Felt|Progress)"],
  lobby: ["app/lobby"],
  signIn: ["app/signIn"],
  solo: ["features/(ladder/(texts|character)|learn/GuideButton|kept/paths)"],
  home: ["app/home"],
  sockets: ["features/social/match/hallSocket"],
  live: [
    "room/(store/socket|feel/(screen|sounds)|result/Crown)",
    "features/social/safety/blocksInRoom",
  ],
  tournament: ["app/tournament", "features/tournament/(board|bracket|standings)"],
  night: ["app/night"],
  poker: ["games/indian-poker/(PokerTable|progress)"],
  daily: ["features/daily/DailyPage", "games/indian-poker/puzzles"],
  form: ["games/SettingsForm"],
  shared: [
    "ui/(list|useIsNew)",
    "games/parts",
    "room/Question",
    "features/(social/match/(texts|search)|kept/(texts|Removal))",
  ],
  room: ["app/room", "room/(RoomMenu|lobby/SettingsDialog)", "games/.+/(gameplay|dealCheck)"],
  ending: ["features/tournament/page/Ending"],
  rules: ["games/.+/Rules"],
  picture: ["features/picture/(Picture|Podium)Dialog"],
  account: ["features/account/(AccountPage|Banned|Onboarding)"],
}).map(([name, modules]) => ({
  name,
  test: new RegExp(`/src/(${modules.join("|")})\\.(tsx?|css)$`),
}));

export default defineConfig({
  root: import.meta.dirname,
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  plugins: [inlineHead(screens, target)],
  worker: { plugins: () => [faceModel()] },
  build: {
    target,
    // The Content-Security-Policy admits no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
});
