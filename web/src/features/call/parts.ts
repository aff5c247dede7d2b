// The call's lazily loaded part.

import "./call.css";
import "./face.css";

export { Banners } from "./Banners";
export { Call } from "./call";
export { PeerMenu } from "./PeerMenu";
export { SeatFace } from "./SeatFace";
export { Tools } from "./Tools";
