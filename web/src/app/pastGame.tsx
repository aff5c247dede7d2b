import { PastDealMark } from "../features/fair/PastDealMark";
import { GamePage } from "../features/history/GamePage";
import type { PageProps } from "../lib/router";

export function PastGamePage({ params }: PageProps) {
  return <GamePage params={params} DealMark={PastDealMark} />;
}
