// The call's lazily loaded part.

import "./call.css";
import "./face.css";

export { Banners } from "./Banners";
export { Call } from "./call";
export { PeerMenu } from "./PeerMenu";
export { AllowPictures, WhoIsPictured } from "./PictureConsent";
export { AllowScreen } from "./ScreenConsent";
export { SeatFace } from "./SeatFace";
export { takeStill } from "./still";
export { Tools } from "./Tools";
