const camera = "M3 7h12v10H3zM15 11l6-3.5v9L15 13";
const microphone = "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3";
const slash = "M3 3l18 18";

export const deviceIcons = {
  camera: { on: camera, off: camera + slash },
  microphone: { on: microphone, off: microphone + slash },
};
