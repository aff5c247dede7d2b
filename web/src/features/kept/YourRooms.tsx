import { useEffect } from "preact/hooks";
import { api } from "../../lib/api";
import type { KeptListing } from "../../protocol";
import { LoadError } from "../../ui/LoadError";
import { lazy } from "../../ui/lazy";
import { useLoaded } from "../../ui/useLoaded";
import { LIST_PATH } from "./paths";

const KeptList = lazy(async () => (await import("./KeptList")).KeptList);

/** The kept rooms that the player belongs to, for the main page. */
export function YourRooms() {
  const rooms = useLoaded(LIST_PATH, () => api<KeptListing[]>("GET", LIST_PATH));
  // Someone who has just shared the link comes back to see who has followed it.
  useEffect(() => {
    const refresh = (): void => void (document.hidden || rooms.retry());
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);
  if (!rooms.value?.length) return <LoadError of={rooms} />;
  return <KeptList rooms={rooms.value} onRemoved={rooms.retry} />;
}
