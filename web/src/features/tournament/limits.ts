export const TOURNAMENT = {
  players: { min: 4, max: 64 },
  swiss_rounds: { min: 0, max: 7, usual: 3 },
  cuts: [0, 2, 4, 8, 16],
  usual_cut: 4,
  bank_seconds: { min: 30, max: 600, usual: 180 },
} as const;
